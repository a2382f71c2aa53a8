import type { Span } from '../../../language/model.ts';
import { clausesOf } from './clauses.ts';
import type { Ask } from './model.ts';
import type { Questions } from './questions.ts';

/** In log-odds. */
export const SUPPORTED_FROM = -1;
/** Bounds the work of finding what is unsupported. */
const MOST_PARTS = 12;

/** The sentences that the triples do not entail. One is narrowed to one clause if it is supported without that clause. */
export async function findUnsupported(
  { text, facts, names, otherWords, sentences: all }: Questions,
  ask: Ask,
): Promise<Span[]> {
  const saysMore = ({ start, end }: Span): boolean =>
    otherWords.some((word) => start <= word.start && word.end <= end);
  const supportOf = async (parts: string[]): Promise<number[]> =>
    (await ask(parts.map((part) => [facts, part]))).map((answer) => answer?.entailed ?? 0);
  const sentences = all.filter(saysMore).slice(0, MOST_PARTS);
  const support = await supportOf(sentences.map(({ start, end }) => text.slice(start, end)));
  const found: Span[] = [];
  for (const sentence of sentences.filter((_, at) => support[at] < SUPPORTED_FROM)) {
    const clauses = clausesOf(text, sentence, names).slice(1).filter(saysMore).slice(0, MOST_PARTS);
    const without = await supportOf(
      clauses.map(({ start, end }) => text.slice(sentence.start, start) + text.slice(end, sentence.end)),
    );
    const best = Math.max(...without);
    if (best <= 0) found.push(sentence);
    else {
      const { start, end } = clauses[without.indexOf(best)];
      const joiner = /^[\s,;:，；、–—]*(?:(?:and|but)\s+)?/u.exec(text.slice(start, end))?.[0] ?? '';
      found.push({ start: start + joiner.length, end });
    }
  }
  return found;
}
