import type { ReadDb } from '../connection.ts';
import { FREE_PLACES, NEW_TO_RATER } from '../vote/queue.ts';
import type { PacketRow, PacketTaskRow } from './tables.ts';

export type PacketProgress = PacketRow & Record<PacketTaskRow['state'], number> & { study: string | null };

/** Newest first. */
export function listPackets(db: ReadDb): PacketProgress[] {
  const count = (table: string, state: string): string =>
    `(SELECT count(*) FROM ${table} WHERE packet = p.id AND state = '${state}')`;
  const counts = ['out', 'done', 'skipped', 'recalled'].map(
    (state) => `${count('packet_tasks', state)} + ${count('packet_errands', state)} AS ${state}`,
  );
  return db.all(
    `SELECT id, person, task, language, category, number, size, madeAt, ${counts.join(', ')},
       (SELECT terms ->> 'study' FROM packet_errands WHERE packet = p.id) AS study
     FROM packets p ORDER BY madeAt DESC, person, id`,
  );
}

export function tasksOut(db: ReadDb, packet: string): PacketTaskRow[] {
  return db.all(`SELECT * FROM packet_tasks WHERE packet = ? AND state = 'out' ORDER BY position`, [packet]);
}

export function answeredTasks(db: ReadDb, packet: string): string[] {
  return db.column('SELECT id FROM packet_tasks WHERE packet = ? AND answer IS NOT NULL', [packet]);
}

export function ratersAwaited(db: ReadDb, text: string): string[] {
  return db.column<string>(
    `SELECT p.person FROM packet_tasks p CROSS JOIN texts t ON t.id = p.text
     WHERE p.text = ? AND p.state = 'out' AND p.kind = 'vote' AND p.revision = t.revision`,
    [text],
  );
}

export interface VoteAsk {
  person: string;
  /** Other spellings of that name. */
  spellings: string[];
  language: string;
  category: string | null;
  /** Limits the choice to these texts, when the rest of a packet is reassigned. */
  among: string[] | null;
}

/**
 * Texts that lack the fewest votes come first, so each text gets all its raters before the next gets any. A
 * person who is assigned to write for an input is not shown its texts.
 */
export function textsToAssign(db: ReadDb, ask: VoteAsk, limit: number): string[] {
  return db.column<string>(
    `SELECT q.id FROM vote_queue q CROSS JOIN text_state s ON s.id = q.id CROSS JOIN entry_state e ON e.id = s.entry
     WHERE q.language = @language AND ${NEW_TO_RATER} AND ${FREE_PLACES} > 0
       AND (@category IS NULL OR e.category = @category) AND (@among IS NULL OR q.id IN (SELECT value FROM json_each(@among)))
       AND NOT EXISTS (SELECT 1 FROM packet_tasks p WHERE p.entry = e.id AND p.person = @person AND p.language = @language
         AND (p.state = 'out' AND p.kind <> 'vote' OR p.state = 'skipped' AND p.text = q.id))
     ORDER BY q.missing, q.id LIMIT @limit`,
    { ...ask, limit, now: Date.now() },
  );
}
