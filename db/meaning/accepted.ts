import type { ReadDb } from '../connection.ts';

/** The accepted texts of the entries with these triples, if they were written for the triples as they stand. */
export function acceptedTexts(db: ReadDb, triplesKey: string, language: string): string[] {
  return db.column(
    `SELECT t.text FROM entry_state e
       CROSS JOIN text_state s ON s.entry = e.id AND s.language = ?
       CROSS JOIN texts t ON t.id = s.id
     WHERE e.triplesKey = ? AND NOT e.retired AND s.status = 'accepted' AND NOT s.outOfDate`,
    [language, triplesKey],
  );
}
