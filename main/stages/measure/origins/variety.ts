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

/** A group's texts, as the numbers of their words and of their wordings of each property. */
export interface Material {
  words: number[][];
  wordings: Map<string, number[][]>;
}

/** The words of the input's own names and values are left out, or the measure would be one of the data. */
export function materialOf(texts: readonly TextOfInput[], report: Report): Material {
  const numberOf = numberer();
  const wordings: Material['wordings'] = new Map();
  const words = texts.map((source, done) => {
    report({ message: 'Finding wordings', done, total: texts.length });
    for (const [property, wording] of propertyWordings(source))
      getOrAdd(wordings, property, () => []).push([numberOf(wording)]);
    const given = new Set(
      source.triples.flatMap(([subject, , object]) => wordsOf(`${plainTerm(subject)} ${plainTerm(object)}`)),
    );
    return wordsOf(source.text)
      .filter((word) => !given.has(word))
      .map(numberOf);
  });
  return { words, wordings };
}

/** For wordings, every group is sampled for the same properties, equally often each. */
export function varieties(
  groups: readonly Material[],
  random: Random,
): Record<keyof Material, Estimate | null>[] {
  const size = Math.min(
    MOST_WORDS,
    ...groups.map(({ words }) => sum(words.map(({ length }) => length)) >> 1),
  );
  const shared = [...(groups[0]?.wordings.keys() ?? [])]
    .map((property) => ({
      property,
      size: Math.min(
        MOST_OF_A_PROPERTY,
        ...groups.map(({ wordings }) => (wordings.get(property)?.length ?? 0) >> 1),
      ),
    }))
    .filter((each) => each.size >= LEAST_OF_A_PROPERTY);
  return groups.map(({ words, wordings }) => ({
    words: varietyOf(size ? [{ texts: words, size }] : [], random),
    wordings: varietyOf(
      shared.map((each) => ({ texts: wordings.get(each.property) ?? [], size: each.size })),
      random,
    ),
  }));
}
