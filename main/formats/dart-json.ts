/** DART's JSON: a list of `{tripleset, annotations}`. `corpus-records.ts` reads it. */
import type { CorpusEntry } from '../model/corpus.ts';

/** DART's own XML has an annotation's source as the text's comment, and so has an imported text. */
const sourceOf = (comment: string | null): string => (comment && comment !== 'good' ? comment : 'espalier');

/** One file, an entry at a time. */
export function* dartJsonPieces(entries: Iterable<CorpusEntry>): Generator<string> {
  yield '[';
  let count = 0;
  for (const { triples, texts } of entries) {
    const annotations = texts.map(({ comment, text }) => ({ source: sourceOf(comment), text }));
    const item = `\n${JSON.stringify({ tripleset: triples, annotations }, null, 2)}`;
    yield `${count++ ? ',' : ''}${item.replaceAll('\n', '\n  ')}`;
  }
  yield '\n]\n';
}
