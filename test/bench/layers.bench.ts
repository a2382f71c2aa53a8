// How good suggested layers are, whether enriched WebNLG survives a round trip, and how long all of v2 takes.
import { isDeepStrictEqual } from 'node:util';
import { readSource } from '../../main/corpus/source.ts';
import { referencesIn } from '../../main/formats/enriched.ts';
import { suggestMarks } from '../../main/stages/annotate/suggest/suggest.ts';
import { scratchFolder, sharedData } from '../support/files.ts';
import { testProject } from '../support/project.ts';
import { scoreLayers } from './layers-quality.ts';
import { figure, peakMegabytes, timed } from './measure.ts';

async function quality(name, folder, hasTargets) {
  const { entries } = await readSource(sharedData(folder));
  const scores = scoreLayers(entries, ({ triples, category }, { text }) =>
    suggestMarks({ wording: text, triples, category, language: 'en' }),
  );
  const target = hasTargets ? { atLeast: 0.9 } : {};
  for (const kind of ['references', 'pronouns'])
    for (const [measure, value] of Object.entries(scores[kind]))
      figure(
        `${name}, ${kind}, ${measure}`,
        value,
        '',
        kind === 'references' && measure === 'f1' ? target : {},
      );
  figure(`${name}, of ${scores.triples} triples, in the right sentence`, scores.inRightSentence, '', target);
  figure(`${name}, doubted references that are wrong`, scores.wrongIfDoubted);
  figure(`${name}, other references that are wrong`, scores.wrongIfSure);
}

await quality('dev', 'webnlg-enriched-dev', true);
await quality('held out', 'webnlg-enriched', false);

const enriched = testProject();
const [dev, out] = [sharedData('webnlg-enriched-dev'), scratchFolder()];
const { layers } = await enriched.call('corpus.import', { sources: [dev] });
await enriched.call('corpus.export', { format: 'webnlg-enriched', out });
const [before, after] = [(await readSource(dev)).entries, (await readSource(out)).entries];
const given = before.flatMap(({ texts }) =>
  texts.flatMap(({ enrichment }) => (enrichment ? referencesIn(enrichment) : [])),
);
figure(`references and triples left unaligned, beside ${given.length} references`, layers.unaligned);
const changed = before.filter((entry, at) => !isDeepStrictEqual(entry, after[at]));
figure('entries that a round trip changed', changed.length, '', { atMost: 0 });

const project = testProject();
await project.call('corpus.import', { sources: [sharedData('webnlg-v2')] });

async function time(name, operation, input, atMost) {
  const { result, seconds } = await timed(() => project.call(operation, input));
  figure(name, seconds, 's', { atMost });
  return result;
}

figure('texts', (await time('suggest for all of v2', 'layers.suggest', {}, 60)).texts);
const { tasks } = await time('the next task', 'layers.next', {}, 0.1);
await time('confirm it', 'layers.confirm', tasks[0], 0.1);
await time('count the waiting work', 'layers.waiting', {}, 0.1);
await time('accept all', 'layers.suggest', { accept: true }, 60);
await time('the next task, where none is left', 'layers.next', {}, 0.1);
await time('a concordance of all pronouns', 'layers.concordance', { label: 'pronoun' });
figure('peak memory', peakMegabytes(), 'MB');
