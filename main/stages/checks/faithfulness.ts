// How likely it is, by the rules alone, that a text says all of its input and nothing else. Each doubt multiplies the
// score by its own factor. The factors are round numbers that rank the doubts; they are no calibrated probabilities.
import { KIND_WORDS } from '../../language/english.ts';
import { isAlphabetic } from '../../language/language.ts';
import { isWordFor } from '../../language/relation.ts';
import type { Token } from '../../language/tokens.ts';
import type { Subject } from './validators/validator.ts';

export interface Doubts {
  /** Triples. */
  missing: number;
  unchecked: number;
  unworded: number;
  /** The shares of names that are left out, summed over the terms. */
  partial: number;
  /** Faults that change what is said: a negation, an exchange, an added name or number. */
  faults: number;
  /** Content words that nothing in the input accounts for, and content words that come again. Both allow for the input's size. */
  spare: number;
  repeated: number;
}

export const FACTORS: Record<keyof Doubts, number> = {
  missing: 0.4,
  unchecked: 0.7,
  unworded: 0.96,
  partial: 0.45,
  faults: 0.45,
  spare: 0.9,
  repeated: 0.96,
};

const freeTokens = ({ tokens, matching }: Subject): Token[] =>
  tokens.filter(({ word }, at) => !matching.named[at] && !word.isFunctionWord);

/** The content words that nothing in the input accounts for. */
export function spareTokens(subject: Subject, free = freeTokens(subject)): Token[] {
  const { prepared, language, dataWords } = subject;
  return free.filter(
    ({ word }) =>
      !dataWords.has(word.key) &&
      !KIND_WORDS.has(word.key) &&
      !prepared.triples.some(({ cues }) => isWordFor(cues.relation, word, language.english)),
  );
}

export function doubtsOf(subject: Subject, faults: number): Doubts {
  const { tokens, language, matching, prepared } = subject;
  const free = freeTokens(subject);
  const doubts = { missing: 0, unchecked: 0, unworded: 0, partial: 0, faults, spare: 0, repeated: 0 };
  const isWorded = (at: number): boolean =>
    free.some(({ word }) => isWordFor(prepared.triples[at].cues.relation, word, language.english));
  const namesNothing = isAlphabetic(language) && matching.terms.every(({ mentions }) => !mentions.length);
  matching.triples.forEach(({ state }, at) => {
    if (state === 'missing' || namesNothing) doubts.missing++;
    else if (state === 'not-checked') doubts.unchecked++;
    else if (!isWorded(at)) doubts.unworded++;
  });
  for (const { own } of matching.terms) doubts.partial += 1 - (own[0]?.score ?? 1);
  const size = Math.sqrt(prepared.triples.length || 1);
  // Only English words can be told from the data's.
  if (language.english) {
    doubts.spare = spareTokens(subject, free).length / size;
    const content = tokens.flatMap(({ word }) => (word.isFunctionWord ? [] : word.key));
    doubts.repeated = (content.length - new Set(content).size) / size;
  }
  return doubts;
}

export function faithfulnessOf(doubts: Doubts): number {
  let score = 1;
  for (const doubt of Object.keys(FACTORS) as (keyof Doubts)[]) score *= FACTORS[doubt] ** doubts[doubt];
  return Number(score.toPrecision(4));
}
