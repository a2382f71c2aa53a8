import { compareText, groupBy, sum } from '../../common/collections.ts';
import { seededRandom, shuffled } from '../../common/random.ts';
import type { Meaning } from '../../language/delexicalise.ts';
import { inputKey } from '../../model/triple.ts';

export interface ProbeEntry extends Meaning {
  texts: string[];
}

/** `texts` are the pairs that were drawn, and `references` all that the corpus has for the input. */
export interface SampledEntry extends ProbeEntry {
  references: string[];
}

export const PARTS = ['train', 'dev', 'test'] as const;
export type Part = (typeof PARTS)[number];
const SHARES: Record<Part, number> = { train: 3, dev: 1, test: 1 };

export const countPairs = (entries: readonly ProbeEntry[]): number =>
  sum(entries.map(({ texts }) => texts.length));

/** One entry for each input of a category, in an order that does not depend on the files'. */
function distinctEntries(entries: readonly ProbeEntry[]): ProbeEntry[] {
  return [...groupBy(entries, ({ category, triples }) => `${category}\n${inputKey(triples)}`)]
    .sort(([a], [b]) => compareText(a, b))
    .map(([, same]) => ({ ...same[0], texts: same.flatMap(({ texts }) => texts).sort(compareText) }));
}

/** Draws equally from each category; what a small one lacks is shared among the others. */
export function drawPairs(entries: readonly ProbeEntry[], pairs: number, seed: number): SampledEntry[] {
  const random = seededRandom(seed);
  const categories = [...groupBy(distinctEntries(entries), ({ category }) => category).values()].sort(
    (a, b) => countPairs(a) - countPairs(b),
  );
  const drawn: SampledEntry[] = [];
  let left = pairs;
  for (const [index, category] of categories.entries()) {
    let quota = Math.ceil(left / (categories.length - index));
    for (const entry of shuffled(category, random)) {
      if (!quota) break;
      const texts = shuffled(entry.texts, random).slice(0, quota);
      drawn.push({ ...entry, texts, references: entry.texts });
      quota -= texts.length;
      left -= texts.length;
    }
  }
  return drawn;
}

/** Draws whole inputs, and splits each category 3:1:1 by pairs. An input is in one part, whatever its categories. */
export function samplePairs(
  entries: readonly ProbeEntry[],
  pairs: number,
  seed: number,
): Record<Part, SampledEntry[]> {
  const parts: Record<Part, SampledEntry[]> = { train: [], dev: [], test: [] };
  const counts: Record<Part, number> = { train: 0, dev: 0, test: 0 };
  for (const same of groupBy(drawPairs(entries, pairs, seed), ({ triples }) => inputKey(triples)).values()) {
    const size = countPairs(same);
    // Half of the input counts, or the test and dev parts would each start a whole input ahead.
    const fullness = (part: Part): number => (counts[part] + size / 2) / SHARES[part];
    const part = PARTS.reduce((emptiest, other) => (fullness(other) < fullness(emptiest) ? other : emptiest));
    parts[part].push(...same);
    counts[part] += size;
  }
  return parts;
}
