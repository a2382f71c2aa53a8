// The words that say each property: its own words near the object, or else the words that lead up to the object.
import { COPULAS, keysOf, PREPOSITIONS } from '../../../language/word-lists.ts';
import type { Reading, Run } from './reading.ts';
import { cuesIn, type Placement } from './sentences.ts';

const JOINERS = keysOf('and but while whilst which who that where whose also und et y и');
const AUXILIARIES = new Set([...COPULAS, ...keysOf('has have had can be wurde wird')]);
const MOST_LINKING_WORDS = 5;

export interface Worded extends Run {
  triple: number;
}

const isJoined = (reading: Reading, token: number): boolean => /^[\s-]*$/.test(reading.gapBefore(token));

/** The cue with the cues beside it, an auxiliary before and a preposition after: "was born in". */
function aroundCue(reading: Reading, cue: number, cues: readonly number[]): Run {
  let [first, last] = [cue, cue];
  const continues = (token: number, gapAt: number, keys: ReadonlySet<string>): boolean =>
    reading.isFree(token) &&
    isJoined(reading, gapAt) &&
    (cues.includes(token) || keys.has(reading.key(token)));
  while (continues(first - 1, first, AUXILIARIES)) first--;
  while (!PREPOSITIONS.has(reading.key(last)) && continues(last + 1, last + 1, PREPOSITIONS)) last++;
  return { first, last };
}

function leadingTo(reading: Reading, token: number, sentence: Run): Run | undefined {
  let first = token;
  while (
    first > sentence.first &&
    token - first < MOST_LINKING_WORDS &&
    reading.isFree(first - 1) &&
    isJoined(reading, first) &&
    !JOINERS.has(reading.key(first - 1))
  )
    first--;
  return first < token ? { first, last: token - 1 } : undefined;
}

export function findWordings(
  reading: Reading,
  sentences: readonly Run[],
  placements: readonly Placement[],
): Worded[] {
  return reading.input.triples.flatMap(({ subject, object }, triple) => {
    const sentence = sentences[placements[triple].sentence];
    if (!sentence) return [];
    const held = reading.within(sentence);
    const [named, value] = [subject, object].map((term) => held.find((reference) => reference.term === term));
    const cues = cuesIn(reading, triple, sentence);
    // English puts most wordings before their object, so one after it must be nearer to win.
    const distance = (cue: number): number =>
      !value ? cue : cue < value.first ? value.first - cue : 1.5 * (cue - value.last);
    const [cue] = cues.toSorted((a, b) => distance(a) - distance(b));
    const later = value && named && named.first > value.first ? named : value;
    const run =
      cue === undefined ? later && leadingTo(reading, later.first, sentence) : aroundCue(reading, cue, cues);
    return run ? { ...run, triple } : [];
  });
}
