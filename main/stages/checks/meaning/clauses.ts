import type { Span } from '../../../language/model.ts';

const SENTENCES = new Intl.Segmenter('und', { granularity: 'sentence' });
/** Generated texts are often tokenised and in lower case, where the segmenter would see one sentence. */
const LOWER_START = /(?<= \. )[a-z]/g;
/** An initial or a short abbreviation, whose full stop ends no sentence: "Abraham A. Ribicoff", "St. Louis". */
const ABBREVIATION = /(?<![\p{L}\p{N}])(?:\p{L}|\p{Lu}\p{Ll}|Mrs|Gen|Col|Rev|Prof|Inc|Ltd|vs)\.$/u;
/** Punctuation that is not part of a number, and the English words that open a clause. */
const CLAUSE_START =
  /[,;:]\s(?!\d{4}\b)|\s(?=[(–—]|(?:and|but|which|who|whose|where|while|although|because)\s)|[，；、]/gu;

const isWithin = (spans: readonly Span[], at: number): boolean =>
  spans.some(({ start, end }) => start < at && at < end);

export const sentencesWith = (sentences: readonly Span[], spans: readonly Span[]): Span[] =>
  sentences.filter(({ start, end }) => spans.some((span) => start < span.end && span.start < end));

/** A break inside one of `names` is none. */
export function sentencesOf(text: string, names: readonly Span[]): Span[] {
  const sentences: Span[] = [];
  for (const { segment, index } of SENTENCES.segment(text.replace(LOWER_START, 'X'))) {
    if (!/[\p{L}\p{N}]/u.test(segment)) continue;
    const end = index + segment.trimEnd().length;
    const last = sentences.at(-1);
    const goesOn = last && (isWithin(names, last.end) || ABBREVIATION.test(text.slice(last.start, last.end)));
    if (goesOn) last.end = end;
    else sentences.push({ start: end - segment.trim().length, end });
  }
  return sentences;
}

/** They cover the sentence but for its last mark. Each but the first begins with what joins it on. */
export function clausesOf(text: string, sentence: Span, names: readonly Span[]): Span[] {
  const words = text.slice(sentence.start, sentence.end).replace(/\s*[.!?。]+$/u, '');
  const starts = [sentence.start];
  for (const { index } of words.matchAll(CLAUSE_START))
    if (index && !isWithin(names, sentence.start + index)) starts.push(sentence.start + index);
  return starts.map((start, at) => ({ start, end: starts[at + 1] ?? sentence.start + words.length }));
}
