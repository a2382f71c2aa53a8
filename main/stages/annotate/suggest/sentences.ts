// Sentence bounds, and which triples each sentence says.
import { isWordFor } from '../../../language/relation.ts';
import { keysOf } from '../../../language/word-lists.ts';
import type { Reading, Run } from './reading.ts';

const ABBREVIATIONS = keysOf('mr mrs ms dr prof st mt jr sr no nr vs etc approx ca inc ltd co corp abbr bzw');

function opensSentence(reading: Reading, at: number): boolean {
  const gap = reading.gapBefore(at);
  if (/[!?。！？؟।\n]/.test(gap)) return true;
  if (!gap.includes('.') || /\..*[,;:]/.test(gap)) return false;
  const [{ word: previous }, { word }] = reading.parsed.tokens.slice(at - 1, at + 1);
  if (word.capitalised && word.isFunctionWord && word.key.length > 1) return true;
  const isCased = word.key.toUpperCase() !== word.key;
  const isOrdinal = previous.isNumber && previous.key.length < 3 && reading.parsed.language.code === 'de';
  const isDotted = reading.parsed.text[reading.parsed.tokens[at - 1].end - 2] === '.';
  const isShort = previous.key.length === 1 || ABBREVIATIONS.has(previous.key) || isDotted || isOrdinal;
  if (!isShort) return /\s/.test(gap) || word.capitalised;
  // After "F.C." a new sentence shows by the name that opens it.
  return Boolean(reading.owners[at - 1] && reading.owners[at]) && (word.capitalised || !isCased);
}

/** No sentence ends inside a name. */
export function splitSentences(reading: Reading): Run[] {
  const sentences: Run[] = [];
  for (const at of reading.parsed.tokens.keys()) {
    const isInName = reading.owners[at] && reading.owners[at] === reading.owners[at - 1];
    if (at === 0 || (!isInName && opensSentence(reading, at))) sentences.push({ first: at, last: at });
    else sentences[sentences.length - 1].last = at;
  }
  return sentences;
}

/** The free tokens of a run that may word a triple's property. */
export function cuesIn(reading: Reading, triple: number, { first, last }: Run): number[] {
  const { tokens, language } = reading.parsed;
  const { relation, related } = reading.input.triples[triple].cues;
  const cues: number[] = [];
  for (let at = first; at <= last; at++) {
    const { word } = tokens[at];
    if (!reading.isFree(at) || word.isFunctionWord) continue;
    if (isWordFor(relation, word, language.english) || related.has(word.stem)) cues.push(at);
  }
  return cues;
}

export interface Placement {
  /** -1 where no sentence seems to say the triple. */
  sentence: number;
  isSure: boolean;
  /** The token by which a sentence's triples are ordered. */
  at: number;
}

const EVIDENCE = { object: 4, objectByPronoun: 2, subject: 2, cue: 1.5, soleUse: 1 };

/** A triple goes to the sentence that has most of its object, its subject and its property's words. */
export function placeTriples(reading: Reading, sentences: readonly Run[]): Placement[] {
  const { triples } = reading.input;
  const held = sentences.map((sentence) => reading.within(sentence));
  return triples.map(({ subject, object }, triple) => {
    const scored = sentences.map((run, sentence) => {
      const [subjects, objects] = [subject, object].map((term) =>
        held[sentence].filter((r) => r.term === term),
      );
      const cues = cuesIn(reading, triple, run);
      const isNamed = objects.some(({ form }) => form === 'name');
      const score =
        (isNamed ? EVIDENCE.object : objects.length ? EVIDENCE.objectByPronoun : 0) +
        (subjects.length ? EVIDENCE.subject : 0) +
        (cues.length ? EVIDENCE.cue : 0);
      const ends = [subjects[0]?.first ?? 0, objects[0]?.first ?? cues[0] ?? run.last];
      return { sentence, score, at: Math.max(...ends) + Math.min(...ends) / (run.last + 2) };
    });
    const [best, second] = scored.sort((a, b) => b.score - a.score || a.sentence - b.sentence);
    if (!best?.score) return { sentence: -1, isSure: false, at: 0 };
    const isClear = !second || best.score - second.score >= EVIDENCE.cue;
    return { sentence: best.sentence, at: best.at, isSure: isClear && best.score >= EVIDENCE.object };
  });
}
