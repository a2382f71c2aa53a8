import { call } from '../../main/api/perform.ts';
import { sharedData } from '../support/files.ts';
import { testProject } from '../support/project.ts';
import { figure, timed } from './measure.ts';

/** The means over the 16 systems of what sacreBLEU 2.6.0 gives each. */
const SACREBLEU = { bleu: 43.4109553147, chrf: 65.69685967173, chrfpp: 63.12402262133, ter: 55.70451147993 };

const { session } = testProject();
const study = (name: string): string => sharedData('study-2020', name);
await call(session, 'systems.import', { corpus: study('inputs.xml'), paths: [study('outputs')] });
const first = await timed(() => call(session, 'systems.scores', {}));
for (const [metric, expected] of Object.entries(SACREBLEU)) {
  const mean = first.result.systems.reduce((total, system) => total + system[metric], 0) / 16;
  figure(`${metric}, distance from sacreBLEU`, Math.abs(mean - expected), '', { atMost: 1e-9 });
}
figure('16 systems on 100 inputs, first scoring', first.seconds, 's', { atMost: 10 });
figure('the same again', (await timed(() => call(session, 'systems.scores', {}))).seconds, 's', {
  atMost: 4,
});

// Each system gives an input's first reference with its sentences or clauses in another order.
const set = await call(session, 'systems.addSet', { corpus: sharedData('webnlg-v2') });
const { inputs } = await call(session, 'systems.inputs', { set: set.id });
for (const turn of [1, 2, 3, 4]) {
  const outputs = inputs.map(({ references: [text] }) => {
    const clauses = text.split(/(?<=[,.]) | (?=and )/);
    return [...clauses.slice(turn), ...clauses.slice(0, turn)].join(' ').replaceAll(' the ', ' a ');
  });
  await call(session, 'systems.add', { set: set.id, name: `Turn ${turn}`, outputs });
}
const large = await timed(() => call(session, 'systems.scores', { set: set.id }));
figure(`4 systems on ${set.inputs} inputs, first scoring`, large.seconds, 's', { atMost: 30 });
const one = await timed(() => call(session, 'systems.outputsAt', { set: set.id, position: set.inputs - 1 }));
figure('one input side by side', one.seconds * 1000, 'ms', { atMost: 100 });
