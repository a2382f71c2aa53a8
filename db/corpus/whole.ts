import { compareText } from '../../main/common/collections.ts';
import { IMPORTED_AUTHOR } from '../../main/common/people.ts';
import type { Link, TextStatus } from '../../main/model/corpus.ts';
import { changedShare, type Origin, type TextOrigin } from '../../main/model/origin.ts';
import type { Triple } from '../../main/model/triple.ts';
import type { ReadDb } from '../connection.ts';
import type { PlaceRow, TextRow } from './tables.ts';

export interface WholeEntry {
  id: string;
  category: string;
  originals: Triple[][];
  triples: Triple[];
  links: Link[] | null;
  eid: string | null;
  file: string | null;
  split: PlaceRow['split'];
}

/** An empty list allows every value. */
export interface EntryChoice {
  categories: readonly string[];
  sizes: readonly number[];
  retired: boolean;
  ids?: readonly string[];
}

/** Imported entries in the order of their files, then the others. */
export function entryIdsInOrder(db: ReadDb, { categories, sizes, retired, ids }: EntryChoice): string[] {
  return db.column(
    `SELECT e.id FROM entries e CROSS JOIN entry_state s ON s.id = e.id LEFT JOIN entry_places p ON p.id = e.id
     WHERE s.retired = @retired ${ids ? 'AND e.id IN (SELECT value FROM json_each(@ids))' : ''}
       AND (@categories = '[]' OR e.category IN (SELECT value FROM json_each(@categories)))
       AND (@sizes = '[]' OR s.size IN (SELECT value FROM json_each(@sizes)))
     ORDER BY p.file IS NULL, p.file, p.position, e.category, s.size, e.originals, e.id`,
    { categories, sizes, retired, ids },
  );
}

/** In the order of `ids`. */
export function wholeEntries(db: ReadDb, ids: readonly string[]): WholeEntry[] {
  return db.all(
    `SELECT e.id, e.category, e.originals, s.triples, p.links, p.eid, p.file, p.split
     FROM json_each(?) j CROSS JOIN entries e ON e.id = j.value CROSS JOIN entry_state s ON s.id = e.id
     LEFT JOIN entry_places p ON p.id = e.id ORDER BY j.key`,
    [ids],
  );
}

export type WholeText = Pick<
  TextRow,
  'id' | 'entry' | 'text' | 'lang' | 'lid' | 'comment' | 'author' | 'source' | 'shown' | 'seconds'
> &
  TextOrigin & {
    status: TextStatus;
    outOfDate: boolean;
  };

type Fields<Names extends (keyof WholeText)[]> = { [At in keyof Names]: WholeText[Names[At]] };
type TextTuple = [
  ...Fields<
    ['id', 'entry', 'text', 'lang', 'lid', 'comment', 'author', 'source', 'shown', 'seconds', 'status']
  >,
  outOfDate: number,
  position: number,
  byModel: [origin: Origin, model: string, words: string] | null,
];

/**
 * The texts of these entries that were not removed, each entry's in their order. Both tables are searched by
 * entry, which touches far fewer pages than a search for each text. One JSON value crosses from SQLite faster
 * than its rows would.
 */
export function wholeTexts(db: ReadDb, entries: readonly string[]): WholeText[] {
  const json = db.value<string>(
    `SELECT json_group_array(json_array(t.id, t.entry, t.text, t.lang, t.lid, t.comment, t.author, t.source,
       json(t.shown), t.seconds, s.status, s.outOfDate, t.position,
       json((SELECT json_array(o.origin, o.model, o.words) FROM origin_state o WHERE o.id = t.id))))
     FROM text_state s INDEXED BY text_state_by_entry CROSS JOIN texts t INDEXED BY texts_by_entry ON t.entry = s.entry AND +t.id = +s.id
     WHERE s.entry IN (SELECT value FROM json_each(?))`,
    [entries],
  );
  return (JSON.parse(json as string) as TextTuple[])
    .sort((a, b) => a[12] - b[12] || compareText(a[0], b[0]))
    .map(
      ([
        id,
        entry,
        text,
        lang,
        lid,
        comment,
        author,
        source,
        shown,
        seconds,
        status,
        outOfDate,
        ,
        byModel,
      ]) => ({
        id,
        entry,
        text,
        lang,
        lid,
        comment,
        author,
        source,
        shown,
        seconds,
        status,
        outOfDate: outOfDate === 1,
        origin: byModel?.[0] ?? (author === IMPORTED_AUTHOR ? 'imported' : 'person'),
        model: byModel?.[1] ?? null,
        changed: byModel && changedShare(byModel[2], text),
      }),
    );
}

export function originalsOfAllEntries(
  db: ReadDb,
): IterableIterator<{ id: string; category: string; originals: Triple[][] }> {
  return db.iterate('SELECT id, category, originals FROM entries');
}

export function lastPositionsInFiles(db: ReadDb): Map<string, number> {
  return new Map(db.tuples<[string, number]>('SELECT file, max(position) FROM entry_places GROUP BY file'));
}
