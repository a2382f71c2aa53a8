import type { TextStatus } from '../../main/model/corpus.ts';
import type { ReadDb } from '../connection.ts';
import type { Basis, Question } from './tables.ts';

export interface PanelVote {
  text: string;
  /** The text's row in its table: a small number, which holds within one state of the file. */
  row: number;
  rater: string;
  /** A bit for each yes: 1 fluency, 2 adequacy, 4 grammar. */
  answers: number;
  seconds: number | null;
  gold: boolean;
  /** The vote is on the text's current revision. */
  current: boolean;
  /** The rater wrote the text. */
  own: boolean;
}

const [ANSWERS, GOLD, CURRENT, OWN] = [7, 8, 16, 32];

/**
 * Visits every vote, grouped by text. It reads one row per text, with a vote's answers and marks as bits, which
 * is far faster than a row per vote. Unless `timed`, it leaves the seconds out, which take as long as the rest.
 */
export function eachPanelVote(db: ReadDb, timed: boolean, visit: (vote: PanelVote) => void): void {
  const rows = db.iterate<{ text: string; row: number; votes: string }>(
    `SELECT t.id AS text, t.rowid AS row, '[' || group_concat(json_quote(v.rater) || ',' || (v.fluency + 2 * v.adequacy + 4 * v.grammar
       + ${GOLD} * v.gold + ${CURRENT} * (v.revision = t.revision AND NOT t.removed) + ${OWN} * (v.rater = t.author))
       ${timed ? `|| ',' || json_quote(v.seconds)` : ''}) || ']' AS votes
     FROM texts t CROSS JOIN votes v ON v.text = t.id GROUP BY t.id`,
  );
  for (const { text, row, votes } of rows) {
    const values = JSON.parse(votes);
    for (let at = 0; at < values.length; at += timed ? 3 : 2) {
      const bits = values[at + 1];
      visit({
        text,
        row,
        rater: values[at],
        answers: bits & ANSWERS,
        seconds: timed ? values[at + 2] : null,
        gold: (bits & GOLD) > 0,
        current: (bits & CURRENT) > 0,
        own: (bits & OWN) > 0,
      });
    }
  }
}

export interface GoldScore {
  rater: string;
  answered: number;
  right: number;
}

const GOLD_ANSWERS =
  'gold_questions g CROSS JOIN votes v ON v.text = g.text AND v.revision = g.revision AND v.gold';
/** A gold question is answered rightly when every known answer is matched. */
const IS_RIGHT = `coalesce(g.fluency = v.fluency, 1) AND coalesce(g.adequacy = v.adequacy, 1) AND coalesce(g.grammar = v.grammar, 1)`;

export function goldScores(db: ReadDb): GoldScore[] {
  return db.all(
    `SELECT v.rater, count(*) AS answered, sum(${IS_RIGHT}) AS "right" FROM ${GOLD_ANSWERS} GROUP BY v.rater`,
  );
}

export function goldScoreOf(db: ReadDb, rater: string): Omit<GoldScore, 'rater'> {
  const right = db.column<number>(
    `SELECT ${IS_RIGHT} FROM votes v CROSS JOIN gold_questions g ON g.text = v.text AND g.revision = v.revision
     WHERE v.rater = ? AND v.gold`,
    [rater],
  );
  return { answered: right.length, right: right.filter(Boolean).length };
}

export function goldResults(db: ReadDb): { id: string; answered: number; right: number }[] {
  return db.all(
    `SELECT g.id, count(*) AS answered, sum(${IS_RIGHT}) AS "right" FROM ${GOLD_ANSWERS}
     WHERE v.rater NOT IN (SELECT id FROM bans UNION SELECT id FROM model_names) GROUP BY g.id`,
  );
}

export interface Writer {
  author: string;
  texts: number;
  /** Accepted or rejected, other than by a ban. */
  decided: number;
  rejected: number;
  /** Seconds per triple, of the texts that were timed and began as no draft. */
  paces: number[];
  postEdited: number;
  /** The texts whose editor recorded pasting, and the mean share of their words that was pasted. */
  watched: number;
  pasted: number | null;
}

export function writersHere(db: ReadDb, importedAuthor: string): Writer[] {
  return db
    .all<Omit<Writer, 'paces'> & { paces: string }>(
      `SELECT t.author, count(*) AS texts, sum(s.basis <> 'ban' AND s.status IN ('accepted', 'rejected')) AS decided,
         sum(s.basis <> 'ban' AND s.status = 'rejected') AS rejected,
         json_group_array(t.seconds / e.size) FILTER (WHERE t.seconds IS NOT NULL AND o.draft IS NULL) AS paces,
         count(o.draft) AS postEdited, count(m.pasted) AS watched, avg(m.pasted) AS pasted
       FROM texts t CROSS JOIN text_state s ON s.id = t.id CROSS JOIN entry_state e ON e.id = t.entry
       LEFT JOIN origin_state o ON o.id = t.id LEFT JOIN text_origins m ON m.id = t.id
       WHERE t.author <> ? GROUP BY t.author`,
      [importedAuthor],
    )
    .map((writer) => ({ ...writer, paces: JSON.parse(writer.paces) }));
}

export function blockedAttemptCounts(db: ReadDb): [person: string, attempts: number][] {
  return db.tuples('SELECT person, count(*) FROM blocked_attempts GROUP BY person');
}

export interface FunnelCounts {
  selected: number;
  /** Inputs that have a text. */
  written: number;
  /** Inputs that have an accepted text. */
  covered: number;
  texts: number;
  pending: number;
  needsFix: number;
  rejected: number;
  accepted: number;
}

export function funnelCells(db: ReadDb): (FunnelCounts & { category: string; size: number })[] {
  return db.all(
    `SELECT category, size, count(*) AS selected, sum(texts > 0) AS written, sum(accepted > 0) AS covered, sum(texts) AS texts,
       sum(pending) AS pending, sum(needsFix) AS needsFix, sum(rejected) AS rejected, sum(accepted) AS accepted
     FROM (SELECT e.category, e.size, count(s.status) AS texts, total(s.status = 'pending') AS pending,
             total(s.status = 'needs-fix') AS needsFix, total(s.status = 'rejected') AS rejected, total(s.status = 'accepted') AS accepted
           FROM entry_state e LEFT JOIN text_state s ON s.entry = e.id WHERE NOT e.retired GROUP BY e.id)
     GROUP BY category, size ORDER BY category, size`,
  );
}

export interface Decided {
  status: TextStatus;
  cause: Question | Basis;
  texts: number;
}

const DECIDED =
  's.status, coalesce(s.cause, s.basis) AS cause, count(*) AS texts FROM text_state s NOT INDEXED';
/** Texts accepted or rejected in this project, not imported with that status. */
const HERE = `s.status IN ('accepted', 'rejected') AND s.basis <> 'import'`;

export function decidedHere(db: ReadDb): Decided[] {
  return db.all(
    `SELECT ${DECIDED} WHERE ${HERE} AND s.entry NOT IN (SELECT id FROM entry_state WHERE retired) GROUP BY 1, 2`,
  );
}

export function decidedByCell(db: ReadDb): (Decided & { category: string; size: number })[] {
  return db.all(
    `SELECT e.category, e.size, ${DECIDED} CROSS JOIN entry_state e ON e.id = s.entry
     WHERE ${HERE} AND NOT e.retired GROUP BY 1, 2, 3, 4`,
  );
}

export interface ReviewCounts {
  rulings: number;
  /** Rulings by the text's own writer. */
  ownRulings: number;
  /** Texts that a curator edited and accepted in one step. */
  fixedAndAccepted: number;
}

export function reviewCounts(db: ReadDb): ReviewCounts {
  return db.get<ReviewCounts>(
    `SELECT count(*) AS rulings, total(r.curator = t.author) AS ownRulings,
       total(r.status = 'accepted' AND r.change = t.change AND t.parents IS NOT NULL) AS fixedAndAccepted
     FROM rulings r CROSS JOIN text_state s ON s.id = r.id CROSS JOIN texts t ON t.id = r.id WHERE s.basis = 'ruling'`,
  ) as ReviewCounts;
}
