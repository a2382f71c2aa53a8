import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { textOrigins } from '../../db/origin/tables.ts';
import { seededRandom } from '../../main/common/random.ts';
import { addEntry } from '../../main/corpus/entries.ts';
import { giveRuling } from '../../main/corpus/rulings.ts';
import { addText } from '../../main/corpus/texts.ts';
import { medianOf, varietyOf } from '../../main/stages/measure/origins/estimates.ts';
import { originFindings, originTable } from '../../main/stages/measure/origins/report.ts';
import { scratchFolder } from '../support/files.ts';
import { espalierJson, testProject } from '../support/project.ts';

const VERBS = [
  'opened in',
  'was finished in',
  'dates from',
  'has stood since',
  'took its first traffic in',
  'came about in',
];

test('drafting is shown to save time and to lose variety, at equal sample sizes', async () => {
  const project = testProject();
  project.edit((db) => {
    for (let n = 0; n < 60; n++) {
      const [name, year] = [`Orla${n} Bridge`, 1900 + n];
      const triples = [[name.replace(' ', '_'), 'openingYear', String(year)]];
      const { id: entry } = addEntry(db, {
        category: 'Bridge',
        originals: [triples],
        base: triples,
        origin: 'selected',
        provenance: null,
      });
      db.derive();
      const own = addText(db, { entry, text: `${name} ${VERBS[n % 6]} ${year}.`, seconds: 30 + (n % 11) });
      giveRuling(db, own.id, n % 10 ? 'accepted' : 'rejected', '');
      if (n >= 30) continue;
      const { id } = addText(db, { entry, text: `${name} was opened in ${year}.`, seconds: 10 + (n % 5) });
      db.put(textOrigins, {
        id,
        words: `${name} was ${n % 3 ? 'opened' : 'built'} in ${year}.`,
        model: 'tiny',
        sent: false,
      });
      if (n < 20) giveRuling(db, id, n % 10 ? 'accepted' : 'rejected', '');
    }
  });
  const comparison = await project.call('measure.origins');
  const [person, edited] = comparison.origins;
  expect(person).toMatchObject({
    origin: 'person',
    texts: 60,
    seconds: { value: 34.5 },
    accepted: { value: 0.9, of: 60 },
    changed: null,
  });
  expect(edited).toMatchObject({
    texts: 30,
    seconds: { value: 12 },
    accepted: { value: 0.9, of: 20 },
    words: { value: 3, of: 45 },
    wordings: { value: 1, of: 15 },
  });
  expect(edited.changed.value).toBeCloseTo(1 / 7 / 3, 3);
  expect(edited.untouched.value).toBeCloseTo(2 / 3);
  // Fifteen draws from six wordings, ten of each, miss one of them with a chance of C(50,15) / C(60,15).
  expect(person.wordings.value).toBeCloseTo(6 * (1 - 0.0423), 0);
  expect([person.words.of, person.wordings.of]).toEqual([45, 15]);
  expect(originFindings(comparison)[0].lines).toEqual([
    expect.stringMatching(/^They take 22\.5 \(.*\) seconds less per triple/),
    expect.stringContaining('fewer distinct words among 45'),
    expect.stringContaining('fewer distinct wordings of 15 triples'),
    'No clear difference in: acceptance.',
  ]);
  expect(originTable(comparison).rows[3][1].shown).toBe('90.0 (79.9 to 95.3)');
  expect((await project.call('measure.origins', { sameInputs: true })).origins[0].texts).toBe(30);
  const out = join(scratchFolder(), 'origins.md');
  espalierJson(
    'origin',
    'compare',
    project.path,
    '--same-inputs',
    '--out',
    out,
    '--rename',
    'post-edited=PE',
  );
  expect(readFileSync(out, 'utf8')).toMatch(
    /Only inputs with texts of several.*seconds less per triple.*\| +PE \|.*\| Texts +\| +30 \| +30 \|/s,
  );
  expect((await testProject().call('measure.origins')).origins).toEqual([]);
});

test('the intervals of a median and of variety hold the true value about 95 times in 100', () => {
  const random = seededRandom(1);
  const holds = ({ interval: [low, high] }, truth) => low <= truth && truth <= high;
  // Each text has three of 80 equally likely words.
  const text = () => Array.from({ length: 3 }, () => Math.floor(random() * 80));
  const truth = 80 * (1 - (79 / 80) ** 60);
  const trials = Array.from({ length: 200 }, (_, trial) => [
    holds(medianOf(Array.from({ length: 25 }, random)), 0.5),
    holds(
      varietyOf([{ texts: Array.from({ length: trial % 2 ? 40 : 200 }, text), size: 60 }], random),
      truth,
    ),
  ]);
  for (const at of [0, 1]) expect(trials.filter((trial) => trial[at]).length).toBeGreaterThan(180);
});
