import { UNKNOWN_MODEL } from '../../main/model/origin.ts';
import type { ReadDb } from '../connection.ts';
import { findRecord } from '../records.ts';
import { holdsPlace } from '../write/queue.ts';
import { type MachineDraftRow, machineDrafts } from './tables.ts';

/** A draft is `out-of-date` once its triples or its source have changed, or its input is retired. */
export const DRAFT_STATES = ['open', 'used', 'out-of-date', 'discarded'] as const;
export type DraftState = (typeof DRAFT_STATES)[number];

export interface ListedDraft extends Pick<MachineDraftRow, 'id' | 'entry' | 'language' | 'text' | 'model'> {
  /** The id of the text that it translates. */
  source: string | null;
  state: DraftState;
}

/** The translation drafts of format 2 count too, until a machine draft takes their id. */
const EVERY_DRAFT = `(
  SELECT id, entry, language, source ->> 'id' AS source, source ->> 'revision' AS revision, text, model, triplesKey, discarded
  FROM machine_drafts WHERE text <> ''
  UNION ALL
  SELECT o.id, t.entry, o.language, o.source, NULL, o.text, '${UNKNOWN_MODEL}', NULL, 0
  FROM translation_drafts o JOIN texts t ON t.id = o.source WHERE NOT EXISTS (SELECT 1 FROM machine_drafts m WHERE m.id = o.id))`;

const STATE = `CASE
  WHEN EXISTS (SELECT 1 FROM origin_state u WHERE u.draft = d.id) THEN 'used'
  WHEN d.discarded THEN 'discarded'
  WHEN e.retired OR d.triplesKey <> e.triplesKey
    OR EXISTS (SELECT 1 FROM texts s WHERE s.id = d.source AND (s.removed OR s.revision <> d.revision)) THEN 'out-of-date'
  ELSE 'open' END`;

const FROM = `${EVERY_DRAFT} d CROSS JOIN entry_state e ON e.id = d.entry`;
const LISTED = `SELECT d.id, d.entry, d.language, d.source, d.text, d.model, ${STATE} AS state FROM ${FROM}`;

/** One input in one language, and for a translation one of its texts. */
export interface DraftTask {
  entry: string;
  language: string;
  source: string | null;
}

export function draftsOfTask(db: ReadDb, { entry, language, source }: DraftTask): ListedDraft[] {
  return db.all(`${LISTED} WHERE d.entry = ? AND d.language = ? AND d.source IS ?`, [
    entry,
    language,
    source,
  ]);
}

export function listedDraft(db: ReadDb, id: string): ListedDraft | undefined {
  return db.get(`${LISTED} WHERE d.id = ?`, [id]);
}

/** The draft as a record, which it is not yet if it dates from format 2. */
export function draftRecord(
  db: ReadDb,
  { id, entry, language, source, text, model }: Omit<ListedDraft, 'state'>,
): MachineDraftRow {
  const stored = findRecord(db, machineDrafts, id);
  if (stored) return stored;
  const original = db.value<string>('SELECT text FROM texts WHERE id = ?', [source]);
  return {
    id,
    entry,
    language,
    source: source && original ? { id: source, revision: null, text: original } : null,
    text,
    model,
    triplesKey: null,
    run: null,
    input: null,
    sentences: null,
    examples: null,
    discarded: false,
  };
}

/** Null allows all. Without a state, all but the discarded. */
export interface DraftFilter {
  category: string | null;
  language: string | null;
  model: string | null;
  state: DraftState | null;
  /** Words of the draft. */
  search: string | null;
}

const CHOSEN = `(@category IS NULL OR e.category = @category) AND (@language IS NULL OR d.language = @language)
  AND (@model IS NULL OR d.model = @model) AND (@search IS NULL OR instr(lower(d.text), lower(@search)))`;

export function listDrafts(
  db: ReadDb,
  filter: DraftFilter,
  limit: number = -1,
  offset: number = 0,
): ListedDraft[] {
  return db.all(
    `${LISTED} WHERE ${CHOSEN} AND iif(@state IS NULL, state <> 'discarded', state = @state)
     ORDER BY d.entry, d.language, d.id LIMIT @limit OFFSET @offset`,
    { ...filter, limit, offset },
  );
}

export function draftCounts(db: ReadDb, filter: Omit<DraftFilter, 'state'>): Record<DraftState, number> {
  const counts = db.tuples<[DraftState, number]>(
    `SELECT ${STATE}, count(*) FROM ${FROM} WHERE ${CHOSEN} GROUP BY 1`,
    filter,
  );
  return { open: 0, used: 0, 'out-of-date': 0, discarded: 0, ...Object.fromEntries(counts) };
}

export function draftModels(db: ReadDb): string[] {
  return db.column(`SELECT DISTINCT model FROM ${EVERY_DRAFT} ORDER BY model`);
}

/** The drafts for this input that are out in packets, or with others than this person by a lease. */
export function draftsHeld(db: ReadDb, entry: string, language: string, person: string): string[] {
  return db.column(
    `SELECT l.task ->> '$.offer.id' AS draft FROM leases l
     WHERE l.holds AND l.kind = 'write' AND l.item = @entry AND l.language = @language
       AND l.expires > @now AND l.person <> @person AND draft IS NOT NULL
     UNION ALL SELECT o.draft FROM packet_tasks p CROSS JOIN packet_offers o ON o.id = p.id
     WHERE p.entry = @entry AND p.state = 'out' AND p.language = @language`,
    { entry, language, person, now: Date.now() },
  );
}

/** The texts that take a place in the input's quota, and that a model had a part in. */
export function draftedTextCount(db: ReadDb, entry: string, language: string): number {
  return db.value<number>(
    `SELECT count(*) FROM text_state s CROSS JOIN origin_state o ON o.id = s.id
     WHERE s.entry = ? AND s.language = ? AND ${holdsPlace('s')}`,
    [entry, language],
  ) as number;
}
