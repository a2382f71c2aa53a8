import type { Triple } from '../../main/model/triple.ts';
import type { ReadDb } from '../connection.ts';
import type { QuotedText } from './tables.ts';

/** The inputs that are ready for a writer, in the order in which writers get them. */
export function readyInputs(
  db: ReadDb,
  language: string,
  category: string | null,
): { entry: string; missing: number }[] {
  return db.all(
    `SELECT entry, missing FROM write_queue WHERE language = @language AND state = 'ready' AND (@category IS NULL OR category = @category)
     ORDER BY merges, written, entry`,
    { language, category },
  );
}

/** The first of those to merge, or of the others. */
export function firstReady(db: ReadDb, language: string, merges: boolean, limit: number): string[] {
  return db.column(
    `SELECT entry FROM write_queue WHERE language = ? AND state = 'ready' AND merges = ? ORDER BY written, entry LIMIT ?`,
    [language, merges, limit],
  );
}

export function someInputs(db: ReadDb, limit: number): string[] {
  return db.column('SELECT id FROM entry_state WHERE NOT retired LIMIT ?', [limit]);
}

export type Example = QuotedText & { entry: string; triplesKey: string; triples: Triple[] };

/** One accepted text of each of some inputs. No model has had a part in them. A null size allows any. */
export function exampleTexts(
  db: ReadDb,
  language: string,
  category: string,
  size: number | null,
  limit: number,
): Example[] {
  return db.all(
    `SELECT t.id, t.text, e.id AS entry, e.triplesKey, e.triples FROM entry_state e CROSS JOIN texts t ON t.id = (
       SELECT min(s.id) FROM text_state s WHERE s.entry = e.id AND s.language = @language AND s.status = 'accepted'
         AND NOT s.outOfDate AND NOT EXISTS (SELECT 1 FROM origin_state o WHERE o.id = s.id))
     WHERE e.category = @category AND e.size BETWEEN coalesce(@size, 1) AND coalesce(@size, 1000) AND NOT e.retired
     ORDER BY e.size, e.id LIMIT @limit`,
    { language, category, size, limit },
  );
}
