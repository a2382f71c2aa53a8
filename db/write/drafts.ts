import type { LocalDb, ReadDb } from '../connection.ts';
import { placesLeased } from '../corpus/leases.ts';

export interface DraftKey {
  person: string;
  language: string;
  entry: string;
  about: string;
}

export interface Draft {
  text: string;
  seconds: number;
  /** The runs of its words that were pasted from outside the task. */
  pastes?: string[];
}

/** A machine's draft, as a writer is given it. */
export interface Offer {
  id: string;
  text: string;
  model: string;
}

const KEY = 'person = @person AND language = @language AND entry = @entry AND about = @about';

export function findDraft(db: ReadDb, key: DraftKey): Draft | undefined {
  const draft = db.get<Draft>(`SELECT text, seconds FROM drafts WHERE ${KEY}`, key);
  const pastes = draft && findMaking(db, key)?.pastes;
  return draft && pastes?.length ? { ...draft, pastes } : draft;
}

export function findMaking(db: ReadDb, key: DraftKey): { offer: Offer | null; pastes: string[] } | undefined {
  return db.get(`SELECT offer, pastes FROM draft_makings WHERE ${KEY}`, key);
}

export function saveDraft(
  db: LocalDb,
  key: DraftKey,
  draft: (Draft & { offer?: Offer | null }) | null,
): void {
  if (!draft) {
    for (const table of ['drafts', 'draft_makings']) db.run(`DELETE FROM ${table} WHERE ${KEY}`, key);
    return;
  }
  const row = { ...key, ...draft, offer: draft.offer ?? null, pastes: draft.pastes ?? [] };
  db.run('INSERT OR REPLACE INTO drafts VALUES (@person, @language, @entry, @about, @text, @seconds)', row);
  db.run(
    'INSERT OR REPLACE INTO draft_makings VALUES (@entry, @language, @person, @about, @offer, @pastes)',
    row,
  );
}

/** This person's drafts, but for inputs that are retired or flagged, that they have skipped, or that are in a packet of theirs. */
export function openDrafts(
  db: ReadDb,
  ask: Pick<DraftKey, 'person' | 'language'> & { category: string | null },
): (Pick<DraftKey, 'entry' | 'about'> & { queued: number })[] {
  return db.all(
    `SELECT d.entry, d.about, EXISTS (SELECT 1 FROM write_queue q WHERE q.entry = d.entry AND q.language = @language
         AND q.missing > ${placesLeased('write', 'q.entry', '@language')}) AS queued
     FROM drafts d CROSS JOIN entry_state e ON e.id = d.entry
     WHERE d.person = @person AND d.language = @language AND NOT e.retired AND (@category IS NULL OR e.category = @category)
       AND NOT EXISTS (SELECT 1 FROM flags f WHERE f.entry = d.entry AND f.settled = 0)
       AND NOT EXISTS (SELECT 1 FROM skips k WHERE k.person = @person AND k.language = @language AND k.entry = d.entry)
       AND NOT EXISTS (SELECT 1 FROM packet_tasks p WHERE p.entry = d.entry AND p.state = 'out' AND p.person = @person AND p.language = @language)`,
    { ...ask, now: Date.now() },
  );
}
