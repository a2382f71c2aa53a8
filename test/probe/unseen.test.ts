import fc from 'fast-check';
import { expect, it } from 'vitest';
import { countPairs } from '../../main/tools/probe/sample.ts';
import { epochTables, resultTable } from '../../main/tools/probe/tables.ts';
import { factsOf, sampleUnseen } from '../../main/tools/probe/unseen-split.ts';
import { scratchFolder } from '../support/files.ts';
import { espalierJson, testProject } from '../support/project.ts';
import { corpusFile } from '../systems/lab.ts';
import { bridgesFile, innsFile } from './corpora.ts';

process.env.ESPALIER_HOME = scratchFolder();
const entry = (category, objects) => ({
  category,
  triples: objects.map((object) => ['s', 'p', `${object}`]),
  texts: ['a', 'b'],
});

it('puts no triple in two parts, and accounts for every pair', () => {
  const inputs = fc.array(
    fc.tuple(fc.constantFrom('A', 'B'), fc.uniqueArray(fc.nat(40), { minLength: 1, maxLength: 3 })),
    { minLength: 5, maxLength: 60 },
  );
  fc.assert(
    fc.property(inputs, fc.nat(100), (drawn, seed) => {
      const entries = drawn.map(([category, objects]) => entry(category, objects));
      const { parts, lost } = sampleUnseen(entries, countPairs(entries), seed);
      const facts = Object.values(parts).flatMap((part) => [...new Set(part.flatMap(factsOf))]);
      expect(new Set(facts).size).toBe(facts.length);
      expect(countPairs(Object.values(parts).flat()) + lost).toBe(countPairs(entries));
    }),
    { seed: 1 },
  );
});

it('loses only the links at which it cuts a chain of inputs', () => {
  const chain = Array.from({ length: 100 }, (_, at) => entry('A', [at, at + 1]));
  const { parts, lost } = sampleUnseen(chain, 200, 1);
  expect([countPairs(parts.test), countPairs(parts.dev)]).toEqual([40, 40]);
  expect(lost).toBeGreaterThan(0);
  expect(lost).toBeLessThanOrEqual(8);
});

it('takes a name, a slot and a value for an act’s triple', () => {
  const of = (...slots) =>
    factsOf({ isAct: true, triples: slots.map((slot) => ['inform', ...slot.split('=')]) });
  expect(of('area=east', 'name=Fern', 'food=thai', 'name=Elm', 'food=thai')).toEqual([
    'fern | area | east',
    'fern | food | thai',
    'elm | food | thai',
  ]);
  expect(of('area=east')).toEqual([]);
});

it('trains on equally many pairs, whatever each corpus lost', async () => {
  const chain = Array.from({ length: 65 }, (_, at) => ({
    ...entry('A', [at, at + 1]),
    texts: [`text ${at}`],
  }));
  const request = {
    sources: [corpusFile(chain), innsFile()],
    split: 'unseen',
    modes: ['full'],
    estimate: false,
  };
  const [linked, apart] = (await testProject().call('probe.plan', request)).runs;
  expect([linked.seenShare, apart.seenShare, apart.pairsLost]).toEqual([0, 0, 0]);
  expect(linked.pairsLost).toBeGreaterThan(0);
  expect(apart.pairs.train).toBe(linked.pairs.train);
});

it('gives intervals over seeds, and the figures after each epoch', () => {
  const result = espalierJson(
    'probe',
    bridgesFile(),
    ...'--split unseen --seeds 2 --epochs 2 --delexicalisation full'.split(' '),
  );
  expect(result.runs.map(({ seed }) => seed)).toEqual([1, 2]);
  for (const { byEpoch, bestEpoch, perplexity, bleu } of result.runs) {
    expect(byEpoch[1].perplexity).toBeLessThan(byEpoch[0].perplexity);
    expect(byEpoch[bestEpoch - 1]).toMatchObject({ perplexity, bleu });
  }
  const [a, b] = result.runs.map(({ perplexity }) => perplexity);
  const { mean, interval } = result.summary[0].perplexity;
  // Student's t with one degree of freedom.
  expect((interval[1] - mean) / (Math.abs(a - b) / 2)).toBeCloseTo(12.706, 2);
  expect(resultTable(result).rows[2][1].shown).toBe(
    `${mean.toFixed(2)} ± ${(interval[1] - mean).toFixed(2)}`,
  );
  expect(epochTables(result)[0].rows).toHaveLength(2);
});
