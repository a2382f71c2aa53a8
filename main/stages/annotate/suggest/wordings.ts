// The words that say each property. They are sought in the phrases beside its object and its subject.
import { COPULAS, keysOf, PREPOSITIONS } from '../../../language/word-lists.ts';
import type { Doubt } from '../../../model/layers.ts';
import type { Reading, Referring, Run } from './reading.ts';
import { cuesIn, type Placement } from './sentences.ts';

const JOINERS = keysOf('and but while whilst which who that where whose also und et y и');
const AUXILIARIES = new Set([...COPULAS, ...keysOf('has have had can be wurde wird')]);
const MOST_LINKING_WORDS = 5;

export interface Worded extends Run {
  triple: number;
  doubt?: Doubt;
}

const isJoined = (reading: Reading, token: number): boolean => /^[\s-]*$/.test(reading.gapBefore(token));

/** The free words before or after a reference, up to a comma, a conjunction or another reference. */
function phraseBeside(reading: Reading, reference: Referring | undefined, step: 1 | -1): Run | undefined {
  if (!reference) return undefined;
  const from = step > 0 ? reference.last : reference.first;
  let to = from;
  while (
    reading.isFree(to + step) &&
    isJoined(reading, step > 0 ? to + 1 : to) &&
    !JOINERS.has(reading.key(to + step))
  )
    to += step;
  if (to === from) return undefined;
  return step > 0 ? { first: from + 1, last: to } : { first: to, last: from - 1 };
}

/** From the first cue to the last, with an auxiliary before and a preposition after: "was born in". */
function aroundCues(reading: Reading, cues: readonly number[]): Run {
  let [first, last] = [cues[0], cues[cues.length - 1]];
  const continues = (token: number, gapAt: number, keys: ReadonlySet<string>): boolean =>
    reading.isFree(token) && isJoined(reading, gapAt) && keys.has(reading.key(token));
  while (continues(first - 1, first, AUXILIARIES)) first--;
  if (continues(last + 1, last + 1, PREPOSITIONS)) last++;
  return { first, last };
}

function wordingOf(reading: Reading, triple: number, sentence: Run): Omit<Worded, 'triple'> | undefined {
  const { subject, object, cues: own } = reading.input.triples[triple];
  const held = reading.within(sentence);
  const [named, value] = [subject, object].map((term) => held.find((reference) => reference.term === term));
  const lead = phraseBeside(reading, value, -1);
  const isOwn = (cue: number): boolean => own.relation.stems.has(reading.parsed.tokens[cue].word.stem);
  const opensValue = (phrase: Run): boolean =>
    reading.input.triples.some(
      (other) =>
        other.subject === subject &&
        other.object !== object &&
        other.object === reading.owners[phrase.last + 1]?.term,
    );
  const others = [
    phraseBeside(reading, value, 1),
    phraseBeside(reading, named, -1),
    phraseBeside(reading, named, 1),
  ];
  for (const phrase of [lead, ...others]) {
    if (!phrase) continue;
    // A phrase that leads to another of the subject's values is that triple's, but for this property's own words.
    const cues = cuesIn(reading, triple, phrase).filter(
      (cue) => phrase === lead || isOwn(cue) || !opensValue(phrase),
    );
    if (cues.length) return aroundCues(reading, cues);
  }
  const linking = value && named && named.first > value.first ? phraseBeside(reading, named, -1) : lead;
  if (linking)
    return { first: Math.max(linking.first, linking.last + 1 - MOST_LINKING_WORDS), last: linking.last };
  const far = cuesIn(reading, triple, sentence).slice(0, 1);
  return far.length ? { ...aroundCues(reading, far), doubt: 'distant' } : undefined;
}

export function findWordings(
  reading: Reading,
  sentences: readonly Run[],
  placements: readonly Placement[],
): Worded[] {
  const worded: Worded[] = [];
  const { triples } = reading.input;
  for (const [triple, { sentence }] of placements.entries()) {
    const run = sentence >= 0 && wordingOf(reading, triple, sentences[sentence]);
    if (run) worded.push({ ...run, triple });
  }
  // In "contains A and B", the words before A say both.
  const isListed = (one: Worded, other: Worded): boolean =>
    triples[one.triple].property === triples[other.triple].property &&
    placements[one.triple].sentence === placements[other.triple].sentence;
  return worded.map((one) => {
    const sure = one.doubt && worded.find((other) => !other.doubt && isListed(one, other));
    return sure ? { ...sure, triple: one.triple } : one;
  });
}
