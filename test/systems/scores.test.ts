import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { silent } from '../../main/common/progress.ts';
import { corpusMetrics, metricsOf, tallyOutputs } from '../../main/tools/systems/metrics.ts';
import { differenceTable } from '../../main/tools/systems/tables.ts';
import { terTallier } from '../../main/tools/systems/ter.ts';
import { wordModel } from '../meaning/toy-models.ts';
import { innsFile, places } from '../probe/corpora.ts';
import { scratchFolder } from '../support/files.ts';
import { testProject } from '../support/project.ts';
import { clipped, corpusFile, entries, projectWithSystems } from './lab.ts';

it('counts a shifted phrase as one edit', () => {
  const edits = (output, ...references) => terTallier(references)(output);
  expect(edits('in 1931 the Bridge opened', 'the bridge opened in 1931')).toEqual([1, 5]);
  expect(edits('', 'a b', 'a b c d')).toEqual([2, 3]);
});

it('equals sacreBLEU 2.6.0 on a corpus and on one text', () => {
  const segments = [
    [
      'In 1931, the (old) Orla Bridge was opened by Ada Venn.',
      'Ada Venn opened the old Orla Bridge in 1931.',
      'The Orla Bridge was opened in 1931, by Ada Venn.',
    ],
    ['Мост «Орла»\u0085открыт', 'Мост «Орла» был открыт в 1931 году.'],
    ['', 'Ada Venn leads Orla.'],
  ];
  const inputs = segments.map(([, ...references]) => ({ references, isAct: true }));
  const [tallies] = tallyOutputs(inputs, 'en', [segments.map(([output]) => output)], silent);
  const figures = ({ bleu, chrf, chrfpp, ter }) => [bleu, chrf, chrfpp, ter].map((value) => value.toFixed(6));
  expect(figures(corpusMetrics(tallies))).toEqual(['25.439002', '52.828399', '51.422075', '48.780488']);
  expect(figures(metricsOf(tallies[1], true))).toEqual(['11.898417', '45.248195', '41.476951', '57.142857']);
});

it('splits the scores, and pairs the resamples', async () => {
  const { call } = await projectWithSystems();
  await call('systems.add', { name: 'Twin', outputs: clipped });
  await call('systems.markSeen', { training: corpusFile(entries.slice(0, 1)) });
  const scores = await call('systems.scores', { baseline: 'clip' });
  const [copy, clip, twin] = scores.systems;
  expect(scores.signatures.bleu).toBe('nrefs:var|case:mixed|eff:no|tok:13a|smooth:exp|version:2.6.0');
  expect(clip.intervals.chrf[0] < clip.chrf && clip.chrf < clip.intervals.chrf[1]).toBe(true);
  // Unpaired resamples would give equal outputs an interval of some width.
  expect(twin.differences.chrf).toEqual({ value: 0, interval: [0, 0] });
  expect(copy.differences.ter.interval[1]).toBeLessThan(0);
  expect(differenceTable(scores).rows.map((row) => row[1].shown.endsWith('*'))).toEqual([true, false]);
  expect(scores.groups.map(({ name, inputs }) => `${name} ${inputs}`).join()).toBe(
    '1 6,2 6,Bridge 6,Mill 6,seen 1,unseen 11',
  );
  expect(scores.groups[4].systems[0].intervals.bleu).toBeNull();

  const mills = testProject();
  const isMill = (_, at) => entries[at].category === 'Mill';
  await mills.call('systems.add', {
    corpus: corpusFile(entries.filter(isMill)),
    name: 'Clip',
    outputs: clipped.filter(isMill),
  });
  const [{ bleu, ter, intervals }] = (await mills.call('systems.scores')).systems;
  expect(scores.groups[3].systems[1]).toMatchObject({ bleu, ter, intervals: { bleu: intervals.bleu } });
});

it('sets outputs side by side, and exports them and their scores', async () => {
  const [{ call }, folder] = [await projectWithSystems(), scratchFolder()];
  expect((await call('systems.outputsAt', { position: 1 })).outputs[0]).toEqual({
    system: 'Clip',
    text: clipped[1],
    metrics: null,
  });
  const { inputs } = await call('systems.outputs', { inputs: ['id2'] });
  expect(inputs).toEqual([await call('systems.outputsAt', { position: 1 })]);
  await call('systems.outputs', { out: join(folder, 'all.tsv') });
  expect(readFileSync(join(folder, 'all.tsv'), 'utf8')).toContain(`Clip\t${clipped[0]}\t`);
  const out = {
    path: join(folder, 'a.tex'),
    format: 'latex',
    only: ['ter-by-size', 'bleu'],
    rename: [['copy', 'Ours']],
  };
  await call('systems.scores', { out });
  expect(readFileSync(out.path, 'utf8')).toMatch(/tok:tercom.*Ours & 0\.0 .*\{Ours\};/s);
});

it('gives dialogue acts no faithfulness', async () => {
  const { call } = testProject();
  await call('systems.add', {
    corpus: innsFile(),
    name: 'A',
    outputs: [...places.map((place) => `the ${place} inn`), 'goodbye'],
  });
  const [{ chrf, faithfulness, intervals }] = (await call('systems.scores', { by: [] })).systems;
  expect([chrf > 0, faithfulness, intervals.faithfulness]).toEqual([true, null, null]);
});

it('takes faithfulness from the installed model when asked, and keeps the two apart', async () => {
  vi.stubEnv('ESPALIER_HOME', scratchFolder());
  const { call } = await projectWithSystems();
  const scores = async (meaning) => (await call('systems.scores', { meaning, by: [] })).systems;
  await expect(scores(true)).rejects.toThrow(/No model is installed/);
  await call('model.add', { folder: wordModel() });
  const [byRules, byModel] = [await scores(false), await scores(true)];
  expect(byModel[1].faithfulness).not.toBe(byRules[1].faithfulness);
  expect(byModel[0].faithfulness).toBeGreaterThan(byModel[1].faithfulness);
  expect(byModel[1].ter).toBe(byRules[1].ter);
  expect([await scores(false), await scores(true)]).toEqual([byRules, byModel]);
  vi.unstubAllEnvs();
});
