import type { ReadDb } from '../connection.ts';
import type { ConfirmationRow, RulingRow, VoteRow } from './tables.ts';

export type CastVote = Pick<VoteRow, 'rater' | 'triplesKey' | 'fluency' | 'adequacy' | 'grammar' | 'gold'> & {
  byModel?: 0 | 1;
};

/**
 * Everything that determines a verdict. The votes, ruling and confirmation are those on the current
 * revision.
 */
export interface Evidence {
  entry: string;
  lang: string | null;
  author: string;
  comment: string | null;
  /** The current revision came from a corpus file. */
  imported: boolean;
  writtenFor: string;
  triplesKey: string;
  size: number;
  /** Whether the input is one fact with its qualifiers. */
  isGroup?: 0 | 1;
  retired: boolean;
  ruling: Pick<RulingRow, 'status' | 'triplesKey' | 'curator'> | null;
  confirmation: Pick<ConfirmationRow, 'triplesKey' | 'curator'> | null;
  votes: CastVote[];
}

type Stored = Omit<Evidence, 'imported' | 'ruling' | 'confirmation' | 'votes'> & {
  revision: string;
  importedRevision: string | null;
  ruling: string | null;
  confirmation: string | null;
};

/** Undefined for a removed text. */
export function evidenceOf(db: ReadDb, id: string): Evidence | undefined {
  const row = db.get<Stored>(
    `SELECT t.entry, t.lang, t.author, t.comment, t.revision, t.importedRevision, t.triplesKey AS writtenFor,
       e.triplesKey, e.size, e.retired,
       instr(e.triples, '"_:') AND (SELECT count(DISTINCT key) FROM entry_triples WHERE entry = e.id) = 1 AS isGroup,
       (SELECT json_object('status', status, 'triplesKey', triplesKey, 'curator', curator)
          FROM rulings WHERE id = t.id AND revision = t.revision) AS ruling,
       (SELECT json_object('triplesKey', triplesKey, 'curator', curator)
          FROM confirmations WHERE id = t.id AND revision = t.revision) AS confirmation
     FROM texts t CROSS JOIN entry_state e ON e.id = t.entry WHERE t.id = ? AND NOT t.removed`,
    [id],
  );
  if (!row) return undefined;
  return Object.assign(row, {
    imported: row.revision === row.importedRevision,
    ruling: row.ruling && JSON.parse(row.ruling),
    confirmation: row.confirmation && JSON.parse(row.confirmation),
    votes: db.all<CastVote>(
      `SELECT rater, triplesKey, fluency, adequacy, grammar, gold, rater IN (SELECT id FROM model_names) AS byModel
       FROM votes WHERE text = ? AND revision = ?`,
      [id, row.revision],
    ),
  });
}

export function bannedPeople(db: ReadDb): Set<string> {
  return new Set(db.column<string>('SELECT id FROM bans'));
}

/** The texts that this person wrote, rated, ruled on or confirmed. */
export function textsInvolving(db: ReadDb, person: string): string[] {
  return db.column<string>(
    `SELECT id FROM texts WHERE author = @person UNION SELECT text FROM votes WHERE rater = @person
     UNION SELECT id FROM rulings WHERE curator = @person UNION SELECT id FROM confirmations WHERE curator = @person`,
    { person },
  );
}

/** The texts that a change of the voting rule can affect. */
export function textsLeftToVotes(db: ReadDb): string[] {
  return db.column<string>(`SELECT id FROM text_state WHERE basis = 'votes'`);
}

export function statusesOf(db: ReadDb, texts: readonly string[]): Map<string, string> {
  return new Map(
    db.tuples<[string, string]>(
      'SELECT id, status FROM text_state WHERE id IN (SELECT value FROM json_each(?))',
      [texts],
    ),
  );
}
