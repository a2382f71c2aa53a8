import type { LocalDb, ReadDb } from '../connection.ts';
import type { BatchRow } from '../crowd/tables.ts';

/** A crowd batch that is served by an open link. Money is in pence or cents. */
export interface Study extends Pick<BatchRow, 'id' | 'name' | 'language' | 'closed'> {
  /** `study` is judging systems' outputs, in `ratingStudy`. */
  task: BatchRow['task'] | 'study';
  ratingStudy?: string;
  category: string | null;
  places: number;
  /** For each participant, gold included. */
  tasks: number;
  consent: string;
  instructions: string;
  /** Gold questions for raters, and inputs for writers. */
  practice: string[];
  /** Gold questions. */
  screening: string[];
  mostMisses: number;
  code: string;
  screenOutCode: string | null;
  currency: 'GBP' | 'USD';
  hourly: number;
  reward: number;
  minutes: number;
  /** How many participants have withdrawn by themselves. */
  withdrawn: number;
}

/** One participant in one study. */
export interface Place {
  /** Their alias in the project. */
  person: string;
  study: string;
  participant: string;
  submission: string;
  /** How many of the steps before the tasks they have taken. */
  step: number;
  /** In the screening test. */
  misses: number;
  done: number;
  outcome: 'finished' | 'screened-out' | null;
  /** They were banned automatically once, so a ban that a curator lifts stays lifted. */
  stopped: boolean;
  entered: number;
  /** The time of their last step or answer. */
  active: number;
}

export const allStudies = (db: ReadDb): Study[] => db.column('SELECT terms FROM studies ORDER BY rowid DESC');

export const findStudy = (db: ReadDb, id: string): Study | undefined =>
  db.value('SELECT terms FROM studies WHERE id = ?', [id]);

export function putStudy(db: LocalDb, terms: Study): void {
  db.run('INSERT INTO studies VALUES (@id, @terms) ON CONFLICT DO UPDATE SET terms = @terms', {
    id: terms.id,
    terms,
  });
}

export const placesOf = (db: ReadDb, study: string): Place[] =>
  db.all('SELECT * FROM study_places WHERE study = ? ORDER BY entered', [study]);

export const placesOfParticipant = (db: ReadDb, participant: string): Place[] =>
  db.all('SELECT * FROM study_places WHERE participant = ?', [participant]);

export const findPlace = (db: ReadDb, person: string): Place | undefined =>
  db.get('SELECT * FROM study_places WHERE person = ?', [person]);

export function putPlace(db: LocalDb, place: Place): void {
  db.run(
    `INSERT OR REPLACE INTO study_places VALUES
       (@person, @study, @participant, @submission, @step, @misses, @done, @outcome, @stopped, @entered, @active)`,
    place,
  );
}

export function dropPlace(db: LocalDb, person: string): void {
  db.run('DELETE FROM study_places WHERE person = ?', [person]);
}

export function blockedCount(db: ReadDb, person: string): number {
  return db.value<number>('SELECT count(*) FROM blocked_attempts WHERE person = ?', [person]) ?? 0;
}

export function putAsideCount(db: ReadDb, person: string): number {
  return (
    db.value<number>(
      'SELECT (SELECT count(*) FROM skips WHERE person = @person) + (SELECT count(*) FROM flags WHERE person = @person)',
      { person },
    ) ?? 0
  );
}

const LATEST = 500;

/** The seconds that the latest answers of this kind took. */
export function latestTimes(db: ReadDb, task: Study['task']): number[] {
  const table = { vote: 'votes', study: 'ratings', single: null, merge: null }[task];
  return table
    ? db.column(`SELECT seconds FROM ${table} WHERE seconds > 0 ORDER BY rowid DESC LIMIT ${LATEST}`)
    : db.column(
        `SELECT t.seconds FROM texts t CROSS JOIN entry_state e ON e.id = t.entry
         WHERE t.seconds > 0 AND (e.size > 1) = ? ORDER BY t.rowid DESC LIMIT ${LATEST}`,
        [Number(task === 'merge')],
      );
}

/** Inputs that have an accepted text and need no more, so that showing it gives nothing away. */
export function finishedInputs(
  db: ReadDb,
  ask: Pick<Study, 'task' | 'language' | 'category'> & { limit: number },
): string[] {
  return db.column(
    `SELECT DISTINCT s.entry FROM text_state s CROSS JOIN entry_state e ON e.id = s.entry
     WHERE s.status = 'accepted' AND s.language = @language AND NOT s.outOfDate AND NOT e.retired
       AND (e.size > 1) = (@task = 'merge') AND (@category IS NULL OR e.category = @category)
       AND NOT EXISTS (SELECT 1 FROM write_queue q WHERE q.entry = e.id AND q.language = @language)
     LIMIT @limit`,
    ask,
  );
}

export function exampleText(db: ReadDb, entry: string, language: string): string | undefined {
  return db.value(
    `SELECT t.text FROM text_state s CROSS JOIN texts t ON t.id = s.id
     WHERE s.entry = @entry AND s.language = @language AND s.status = 'accepted' AND NOT s.outOfDate
       AND NOT EXISTS (SELECT 1 FROM write_queue q WHERE q.entry = @entry AND q.language = @language)`,
    { entry, language },
  );
}
