import { foldLetters, LIGATURES, lettersFoldingTo } from '../../main/common/letters.ts';
import type { TextStatus } from '../../main/model/corpus.ts';
import type { LocalDb, ReadDb } from '../connection.ts';
import { doubtfulFirst } from '../meaning/readings.ts';
import { ofOrigins } from '../origin/origins.ts';

export type Reason = 'close' | 'doubted' | 'flagged' | 'outOfDate';

/** The lists of cases: the whole queue, the part queued for one reason, or texts already decided. */
export type CaseList = 'queue' | Reason | 'ruled' | 'rejected';

export function requeueCase(db: LocalDb, id: string): void {
  db.run('DELETE FROM adjudication_queue WHERE id = ?', [id]);
  db.run('INSERT INTO adjudication_queue SELECT * FROM adjudication_cases WHERE id = ?', [id]);
}

export interface Case extends Record<Reason, number> {
  id: string;
  status: TextStatus;
  /** Null where votes did not decide, or the model has not seen them. */
  modelDoubt: number | null;
}

function sourceOf(list: CaseList): [from: string, order: string] {
  if (list === 'ruled')
    return [`rulings q CROSS JOIN text_state s ON s.id = q.id WHERE s.basis = 'ruling'`, 'q.change DESC'];
  if (list === 'rejected') return [`text_state q WHERE q.status = 'rejected'`, 'q.language, q.rowid'];
  return [`adjudication_queue q WHERE ${list === 'queue' ? 'TRUE' : `q.${list}`}`, 'q.doubt DESC, q.id'];
}

const SPELT_OUT = LIGATURES.reduce(
  (sql, [letter, plain]) => `replace(${sql}, '${letter}', '${plain}')`,
  't.text',
);

/** A GLOB pattern for any text that holds the search, whatever its case and accents. */
function patternFor(search: string): string {
  const letters = [...foldLetters(search)];
  const classes = new Map(
    [...new Set(letters)].map((letter) => [
      letter,
      /[\p{L}*?[]/u.test(letter) ? `[${lettersFoldingTo(letter).join('')}]` : letter,
    ]),
  );
  return `*${letters.map((letter) => classes.get(letter)).join('')}*`;
}

const FOUND = `AND EXISTS (SELECT 1 FROM texts t WHERE t.id = q.id AND (t.id = @search OR ${SPELT_OUT} GLOB @pattern))`;

/** Most doubtful first; rulings newest first. */
export function listCases(
  db: ReadDb,
  list: CaseList,
  search: string,
  limit: number,
  byMeaning: boolean = false,
): { total: number; cases: (Case & { text: string })[] } {
  const [from, usual] = sourceOf(list);
  const order = byMeaning ? `${doubtfulFirst('q.id')}, ${usual}` : usual;
  const listed = `${from} ${search ? FOUND : ''}`;
  const pattern = patternFor(search);
  const ids = db.column<string>(`SELECT q.id FROM ${listed} ORDER BY ${order} LIMIT @limit`, {
    search,
    pattern,
    limit,
  });
  return {
    total:
      ids.length < limit
        ? ids.length
        : (db.value<number>(`SELECT count(*) FROM ${listed}`, { search, pattern }) ?? 0),
    cases: ids.flatMap((id) => findCase(db, id) ?? []),
  };
}

export function findCase(db: ReadDb, id: string): (Case & { text: string }) | undefined {
  return db.get(
    'SELECT c.*, t.text FROM adjudication_signs c CROSS JOIN texts t ON t.id = c.id WHERE c.id = ?',
    [id],
  );
}

export function outOfDateTexts(
  db: ReadDb,
  category: string | null,
  origins: readonly string[] = [],
): string[] {
  return db.column<string>(
    `SELECT s.id FROM text_state s CROSS JOIN entry_state e ON e.id = s.entry
     WHERE s.outOfDate AND (@category IS NULL OR e.category = @category) AND ${ofOrigins('s.id')}`,
    { category, origins },
  );
}

/** Texts that a curator or the votes rejected here, and that are no gold question yet. */
export function rejectedWithoutGold(
  db: ReadDb,
  limit: number,
): { id: string; text: string; revision: string }[] {
  return db.all(
    `SELECT t.id, t.text, t.revision FROM text_state s CROSS JOIN texts t ON t.id = s.id
     WHERE s.status IN ('rejected', 'needs-fix') AND s.basis IN ('ruling', 'votes') AND NOT s.outOfDate
       AND NOT EXISTS (SELECT 1 FROM gold_questions g WHERE g.text = t.id AND g.revision = t.revision) LIMIT ?`,
    [limit],
  );
}

/** Imported texts that nobody here has judged, in the random order of their ids. */
export function unjudgedImports(db: ReadDb, category: string | null, limit: number): string[] {
  return db.column<string>(
    `SELECT s.id FROM text_state s CROSS JOIN entry_state e ON e.id = s.entry
     WHERE s.basis = 'import' AND NOT e.retired AND (@category IS NULL OR e.category = @category) ORDER BY s.id LIMIT @limit`,
    { category, limit },
  );
}
