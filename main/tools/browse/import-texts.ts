import type { TextRow } from '../../../db/corpus/tables.ts';
import { contentId } from '../../common/ids.ts';
import { IMPORTED_AUTHOR } from '../../common/people.ts';
import { type CorpusText, languageOf } from '../../model/corpus.ts';
import { isSameButForSigns } from '../../stages/annotate/import.ts';

/** The same for the same text of the same entry, whenever it is imported and however it was edited since. */
function importedIds(entry: string, incoming: readonly CorpusText[]): string[] {
  const repeats = new Map<string, number>();
  return incoming.map((text) => {
    const key = `${languageOf(text)} ${text.text}`;
    const repeat = repeats.get(key) ?? 0;
    repeats.set(key, repeat + 1);
    return contentId('text', entry, key, repeat);
  });
}

/** Each incoming text's row in the project, found by its id or else by its words. Enriched WebNLG has respaced many. */
function findPresent(
  ids: string[],
  incoming: readonly CorpusText[],
  present: readonly TextRow[],
): (TextRow | undefined)[] {
  const unclaimed = new Map(present.map((row) => [row.id, row]));
  const claim = (row: TextRow | undefined): TextRow | undefined =>
    row && unclaimed.delete(row.id) ? row : undefined;
  return ids
    .map((id) => claim(unclaimed.get(id)))
    .map((found, index) => {
      const wanted = incoming[index];
      return (
        found ??
        claim(
          [...unclaimed.values()].find(
            (row) => row.text === wanted.text && languageOf(row) === languageOf(wanted),
          ),
        )
      );
    })
    .map((found, index) => {
      const wanted = incoming[index];
      if (found || !wanted.enrichment) return found;
      return claim([...unclaimed.values()].find((row) => isSameButForSigns(row, wanted)));
    });
}

/** The row that each incoming text has, or will have once it is added. */
export function rowsOfTexts(
  entry: string,
  incoming: readonly CorpusText[],
  present: readonly TextRow[],
): Pick<TextRow, 'id' | 'text'>[] {
  const ids = importedIds(entry, incoming);
  return findPresent(ids, incoming, present).map(
    (row, at) => row ?? { id: ids[at], text: incoming[at].text },
  );
}

/** The rows for those incoming texts that the entry does not have yet. */
export function newTextRows(
  entry: string,
  triplesKey: string,
  incoming: readonly CorpusText[],
  present: readonly TextRow[],
): TextRow[] {
  const ids = importedIds(entry, incoming);
  const found = findPresent(ids, incoming, present);
  const lidKey = (lid: string | null, text: { lang: string | null }): string => `${languageOf(text)} ${lid}`;
  const takenLids = new Set(present.map((row) => lidKey(row.lid, row)));
  const freeLid = (lid: string | null, text: CorpusText): string | null =>
    takenLids.has(lidKey(lid, text)) ? null : lid;
  let position = (present.at(-1)?.position ?? -1) + 1;
  const rows = incoming.map((text, index): TextRow => {
    const id = ids[index];
    const revision = contentId(id, text.text);
    return (
      found[index] ?? {
        id,
        entry,
        position: position++,
        lang: text.lang,
        text: text.text,
        revision,
        author: IMPORTED_AUTHOR,
        triplesKey,
        comment: text.comment,
        lid: freeLid(text.lid, text),
        importedRevision: revision,
        removed: false,
        source: null,
        sourceRevision: null,
        shown: null,
        seconds: null,
      }
    );
  });

  // A translation shares its lid with the English text that it was made from.
  const english = new Map(
    incoming.flatMap((text, index) =>
      text.lid && languageOf(text) === 'en' ? [[text.lid, rows[index]]] : [],
    ),
  );
  return rows.flatMap((row, index) => {
    if (found[index]) return [];
    const text = incoming[index];
    const source = languageOf(text) === 'en' ? undefined : english.get(text.lid ?? '');
    if (!source) return [row];
    const sourceRevision =
      source.text === incoming[rows.indexOf(source)].text ? source.revision : source.importedRevision;
    return [{ ...row, lid: freeLid(source.lid, text), source: source.id, sourceRevision }];
  });
}
