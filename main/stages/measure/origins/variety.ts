/** The variety of several groups of texts, in samples of one size: half of what the smallest group has. */
import { getOrAdd, sum } from '../../../common/collections.ts';
import type { Report } from '../../../common/progress.ts';
import type { Random } from '../../../common/random.ts';
import { plainTerm } from '../../../model/triple.ts';
import { wordsOf } from '../text/diversity.ts';
import { propertyWordings, type TextOfInput } from '../wordings.ts';
import { type Estimate, varietyOf } from './estimates.ts';

const MOST_WORDS = 10_000;
/** A sample of one has one wording, whoever wrote it. */
const LEAST_OF_A_PROPERTY = 2;
const MOST_OF_A_PROPERTY = 50;

function numberer(): (item: string) => number {
  const numbers = new Map<string, number>();
  return (item) => getOrAdd(numbers, item, () => numbers.size);
}

/** The words of the input's own names and values are left out, or the measure would be one of the data. */
export function wordVariety(groups: readonly TextOfInput[][], random: Random): (Estimate | null)[] {
  const numberOf = numberer();
  const numbered = groups.map((texts) =>
    texts.map(({ text, triples }) => {
      const given = new Set(
        triples.flatMap(([subject, , object]) => wordsOf(`${plainTerm(subject)} ${plainTerm(object)}`)),
      );
      return wordsOf(text)
        .filter((word) => !given.has(word))
        .map(numberOf);
    }),
  );
  const size = Math.min(MOST_WORDS, ...numbered.map((texts) => sum(texts.map(({ length }) => length)) >> 1));
  return numbered.map((texts) => varietyOf(size ? [{ texts, size }] : [], random));
}

/** Every group is sampled for the same properties, equally often each. */
export function wordingVariety(
  groups: readonly TextOfInput[][],
  random: Random,
  report: Report,
): (Estimate | null)[] {
  const numberOf = numberer();
  const byProperty = groups.map((texts) => {
    const found = new Map<string, number[][]>();
    for (const [done, text] of texts.entries()) {
      report({ message: 'Finding wordings', done, total: texts.length });
      for (const [property, wording] of propertyWordings(text))
        getOrAdd(found, property, () => []).push([numberOf(wording)]);
    }
    return found;
  });
  const sizes = [...(byProperty[0]?.keys() ?? [])]
    .map((property) => ({
      property,
      size: Math.min(
        MOST_OF_A_PROPERTY,
        ...byProperty.map((found) => (found.get(property)?.length ?? 0) >> 1),
      ),
    }))
    .filter(({ size }) => size >= LEAST_OF_A_PROPERTY);
  return byProperty.map((found) =>
    varietyOf(
      sizes.map(({ property, size }) => ({ texts: found.get(property) ?? [], size })),
      random,
    ),
  );
}
