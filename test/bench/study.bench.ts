// 100,000 simulated ratings on five criteria: analysing them from a file and in a project, and handing out tasks.
import { randomNormal } from 'd3-random';
import { median } from '../../main/common/collections.ts';
import { seededRandom } from '../../main/common/random.ts';
import { PRESETS } from '../../main/tools/study/presets.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { espalierJson, testProject } from '../support/project.ts';
import { corpusFile } from '../systems/lab.ts';
import { figure, timed } from './measure.ts';

const [SYSTEMS, INPUTS, PANEL, RATERS] = [20, 1250, 4, 500];
const { questions } = PRESETS['webnlg-2020'];
const noise = randomNormal.source(seededRandom(1))(0, 15);

const rows = [['system', 'input', 'rater', ...questions.map(({ name }) => name)]];
for (let system = 0; system < SYSTEMS; system++)
  for (let input = 0; input < INPUTS; input++)
    for (let seat = 0; seat < PANEL; seat++) {
      const rater = (7 * system + PANEL * input + seat) % RATERS;
      const score = () => Math.round(Math.max(0, Math.min(100, 40 + 2 * system + (rater % 20) + noise())));
      rows.push([`S${system}`, `Id${input + 1}`, `R${rater}`, ...questions.map(score)]);
    }
const path = scratchFile('ratings.csv', rows.join('\n'));

const fromFile = await timed(() => espalierJson('study', 'analyse', path));
figure('ratings', fromFile.result.counts.ratings, '', { atLeast: 100_000 });
figure('study analyse', fromFile.seconds, 's', { atMost: 5 });

const entries = Array.from({ length: INPUTS }, (_, at) => ({
  category: `C${at % 10}`,
  triples: [[`Mill_${at}`, 'opened', `${1700 + (at % 300)}`]],
  texts: [`Mill ${at} was opened in ${1700 + (at % 300)}.`],
}));
const project = testProject();
const corpus = corpusFile(entries);
for (let system = 0; system < SYSTEMS; system++) {
  const outputs = entries.map(({ texts }, at) => texts[0].slice(0, 12 + system + (at % 5)));
  await project.call('systems.add', { corpus, name: `S${system}`, outputs });
}
const design = { inputs: INPUTS, raters: PANEL + 1 };
const created = await timed(() => project.call('studies.create', { name: 'Big', questions, design }));
figure(`start a study of ${created.result.cost.items} items`, created.seconds, 's');
figure(
  'import the ratings',
  (await timed(() => project.call('studies.import', { path, study: 'Big' }))).seconds,
  's',
);

const results = () => timed(() => espalierJson('study', 'results', project.path, 'Big'));
figure('study results, scoring the outputs first', (await results()).seconds, 's');
figure('study results', (await results()).seconds, 's', { atMost: 5 });

const people = Array.from({ length: 10 }, (_, at) => `Evaluator ${at}`);
const packets = { task: 'study', people, size: 200, out: scratchFolder() };
figure('ten packets of 200 tasks', (await timed(() => project.call('packets.make', packets))).seconds, 's');

const turns = [];
for (let turn = 0; turn < 30; turn++) {
  const { seconds } = await timed(async () => {
    const [task] = (await project.call('studies.next', { study: 'Big' })).tasks;
    await project.call('studies.answer', {
      ...task,
      answers: Object.fromEntries(questions.map(({ name }) => [name, 50])),
    });
  });
  turns.push(1000 * seconds);
}
figure('get a task and answer it, median', median(turns), 'ms', { atMost: 250 });
