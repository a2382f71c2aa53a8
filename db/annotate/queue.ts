import type { ReadDb } from '../connection.ts';
import { placesLeased } from '../corpus/leases.ts';
import { ofOrigins } from '../origin/origins.ts';

/** An empty list allows every value. */
export interface Annotator {
  person: string;
  languages: readonly string[];
  categories: readonly string[];
  origins: readonly string[];
  skipped: readonly string[];
  /** Also the texts whose layers were imported, or accepted in bulk. */
  unread: boolean;
  /** How many reviews a text is to have. */
  wanted: number;
}

const among = (column: string, list: string): string => `${column} IN (SELECT value FROM json_each(${list}))`;

const isOffered = (reviews: string): string => `s.status <> 'rejected' AND NOT e.retired
  AND (@languages = '[]' OR ${among('s.language', '@languages')})
  AND (@categories = '[]' OR ${among('e.category', '@categories')}) AND ${ofOrigins('s.id')}
  AND NOT ${among('s.id', '@skipped')} AND (@only IS NULL OR s.id = @only)
  AND ${reviews} + ${placesLeased('annotate', 's.id', 's.language')} < @wanted`;

const LACKS_REVIEWS = `l.reviews < @wanted AND (@unread OR l.state <> 'unread')
  AND (l.reviews = 0 OR NOT ${among('@person', 'l.reviewers')})`;

const WITH_LAYERS = `CROSS JOIN text_state s ON s.id = l.id CROSS JOIN entry_state e ON e.id = s.entry
  WHERE ${LACKS_REVIEWS} AND ${isOffered('l.reviews')}`;
const WITHOUT_LAYERS = `text_state s CROSS JOIN entry_state e ON e.id = s.entry
  WHERE NOT EXISTS (SELECT 1 FROM layer_state l WHERE l.id = s.id) AND ${isOffered('0')}`;

/** The texts that this person may annotate: the doubtful first, and last those that have no suggestion yet. */
export function openTexts(db: ReadDb, annotator: Annotator, limit: number): string[] {
  const params = { ...annotator, only: null, now: Date.now(), limit };
  const first = db.column<string>(
    `SELECT l.id FROM layer_state l INDEXED BY layer_state_by_urgency ${WITH_LAYERS}
     ORDER BY l.urgency DESC, l.id LIMIT @limit`,
    params,
  );
  if (first.length === limit) return first;
  const rest = { ...params, limit: limit - first.length };
  return [
    ...first,
    ...db.column<string>(`SELECT s.id FROM ${WITHOUT_LAYERS} ORDER BY s.id LIMIT @limit`, rest),
  ];
}

export function isOpenText(db: ReadDb, annotator: Annotator, text: string): boolean {
  return !!db.get(
    `SELECT 1 FROM layer_state l ${WITH_LAYERS} AND l.id = @only
     UNION ALL SELECT 1 FROM ${WITHOUT_LAYERS} AND s.id = @only`,
    { ...annotator, only: text, now: Date.now() },
  );
}

/** Counts only texts that have layers, so a project that does not annotate has no work waiting. Leases are ignored. */
export function waitingCount(db: ReadDb, annotator: Annotator): number {
  const { languages, categories } = annotator;
  // It is asked after every answer. Taking away the few that are not offered is far quicker than a join.
  const sql =
    languages.length || categories.length
      ? `SELECT count(*) FROM layer_state l ${WITH_LAYERS}`
      : `SELECT (SELECT count(*) FROM layer_state l WHERE ${LACKS_REVIEWS})
           - (SELECT count(*) FROM layer_state l WHERE ${LACKS_REVIEWS} AND l.id IN (
                SELECT id FROM text_state WHERE status = 'rejected' UNION SELECT value FROM json_each(@skipped)))`;
  return db.value<number>(sql, { ...annotator, only: null, now: Number.MAX_SAFE_INTEGER }) ?? 0;
}
