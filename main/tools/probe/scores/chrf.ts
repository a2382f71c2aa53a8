/** chrF2 (Popović 2015), and chrF++, which adds word n-grams. A tally has three numbers for each order. */
import { sum } from '../../../common/collections.ts';
import { type Counts, ngramCounts, type Segment, splitAtSpaces, sumTallies, type Tally } from './ngrams.ts';

const CHARACTER_ORDERS = 6;
const WORD_ORDERS = 2;
/** Recall weighs twice as much as precision. */
const BETA = 2;
const PUNCTUATION = /[!-/:-@[-`{-~]/;

/** At most one mark is cut from a word: its last, or else its first. */
function withoutMark(word: string): string[] {
  if (word.length === 1) return [word];
  if (PUNCTUATION.test(word.slice(-1))) return [word.slice(0, -1), word.slice(-1)];
  return PUNCTUATION.test(word[0]) ? [word[0], word.slice(1)] : [word];
}

function countsOf(text: string): Counts[] {
  const words = splitAtSpaces(text);
  return [
    ...ngramCounts([...words.join('')], CHARACTER_ORDERS),
    ...ngramCounts(words.flatMap(withoutMark), WORD_ORDERS),
  ];
}

function orderTally(output: Counts, reference: Counts): Tally {
  let [total, matches] = [0, 0];
  for (const [ngram, count] of output) {
    total += count;
    matches += Math.min(count, reference.get(ngram) ?? 0);
  }
  // An output is not charged for an order that the reference is too short to have.
  return [reference.size ? total : 0, sum(reference.values()), matches];
}

/** From 0 to 100. */
export function chrfOf(tally: Tally): number {
  let [precision, recall, orders] = [0, 0, 0];
  for (let at = 0; at < tally.length; at += 3) {
    if (!tally[at] || !tally[at + 1]) continue;
    precision += tally[at + 2] / tally[at];
    recall += tally[at + 2] / tally[at + 1];
    orders++;
  }
  if (!precision) return 0;
  [precision, recall] = [precision / orders, recall / orders];
  return 100 * (((1 + BETA ** 2) * precision * recall) / (BETA ** 2 * precision + recall));
}

const best = (tallies: Tally[]): Tally =>
  tallies.reduce((kept, other) => (chrfOf(other) > chrfOf(kept) ? other : kept));

/** Tallies outputs, each against the one of these references that suits it best. */
export function chrfTallier(
  references: readonly string[],
): (output: string) => { chrf: Tally; chrfpp: Tally } {
  const referenceCounts = references.map(countsOf);
  return (output) => {
    const counts = countsOf(output);
    const tallies = referenceCounts.map((own) =>
      own.flatMap((each, order) => orderTally(counts[order], each)),
    );
    return {
      chrf: best(tallies.map((tally) => tally.slice(0, 3 * CHARACTER_ORDERS))),
      chrfpp: best(tallies),
    };
  };
}

export function chrf(segments: readonly Segment<string>[]): number {
  return chrfOf(sumTallies(segments.map(({ output, references }) => chrfTallier(references)(output).chrf)));
}
