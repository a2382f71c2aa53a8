import { foldLetters, hasSpecialLetter } from '../../main/common/letters.ts';
import type { TextStatus } from '../../main/model/corpus.ts';
import type { Origin } from '../../main/model/origin.ts';
import type { LocalDb, ReadDb } from '../connection.ts';
import { originSql } from '../origin/origins.ts';
import type { EntryState } from './tables.ts';

export type Facet = [kind: string, value: string | number];

/** Encodes any value as a single search token. */
const token = ([kind, value]: Facet): string => kind + Buffer.from(String(value)).toString('hex');

/** Scripts without spaces are indexed by the character, so that a phrase finds any run of them. */
const spaced = (text: string): string =>
  text.replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu, ' $& ');

/** What the index takes for a word. */
const WORD = /[\p{L}\p{N}\p{M}]+/gu;

/** The index folds case and accents, but not ø and its kind. A search finds such words by their plain spelling here. */
function noteSpellings(db: LocalDb, words: string): void {
  if (!hasSpecialLetter(words)) return;
  for (const word of new Set(words.match(WORD)?.filter(hasSpecialLetter)))
    db.run('INSERT OR IGNORE INTO search_spellings VALUES (?, ?)', [foldLetters(word), word]);
}

/** Null removes the entry from the index. */
export function indexEntry(
  db: LocalDb,
  entry: string,
  content: { words: string; facets: Facet[]; texts: ListedText[] } | null,
): void {
  const known = db.value<number>('SELECT row FROM entry_rows WHERE entry = ?', [entry]);
  if (known !== undefined) {
    db.run('DELETE FROM entry_search WHERE rowid = ?', [known]);
    db.run('DELETE FROM entry_origins WHERE row = ?', [known]);
  }
  if (!content) {
    db.run('DELETE FROM entry_rows WHERE entry = ?', [entry]);
    return;
  }
  noteSpellings(db, spaced(content.words));
  const row = known ?? db.run('INSERT INTO entry_rows (entry) VALUES (?)', [entry]).lastInsertRowid;
  db.run('INSERT INTO entry_search (rowid, words, facets) VALUES (CAST(? AS INTEGER), ?, ?)', [
    row,
    spaced(content.words),
    content.facets.map(token).join(' '),
  ]);
  const kinds = content.texts.map(({ origin, language, status, outOfDate }) => [
    origin,
    language,
    status,
    outOfDate,
  ]);
  for (const kind of new Map(kinds.map((each) => [each.join(), each])).values())
    db.run('INSERT INTO entry_origins VALUES (?, ?, ?, ?, ?)', [row, ...kind]);
}

/** A shorter prefix would match too many words to answer quickly. */
const SHORTEST_PREFIX = 3;

const MOST_SPELLINGS = 200;

/** The ways in which the corpus may spell a word, or the start of one. */
function spellingsOf(db: ReadDb, word: string, isPrefix: boolean): string[] {
  const plain = foldLetters(word);
  const indexed = db.column<string>('SELECT word FROM search_spellings WHERE plain BETWEEN ? AND ?', [
    plain,
    isPrefix ? `${plain}\u{10FFFF}` : plain,
  ]);
  const startOf = (whole: string): string => {
    let length = 1;
    while (length < whole.length && !foldLetters(whole.slice(0, length)).startsWith(plain)) length++;
    return whole.slice(0, length);
  };
  return [...new Set([word, plain, ...indexed.map(startOf).filter(hasSpecialLetter)])];
}

/** Matches what was typed between two spaces, such as `Tromsø-Langnes`, in any spelling. */
function phraseFor(db: ReadDb, typed: string): string {
  const isPrefix = typed.length >= SHORTEST_PREFIX;
  const words = spaced(typed).match(WORD) ?? [];
  let phrases = [''];
  for (const [at, word] of words.entries()) {
    const spellings = spellingsOf(db, word, isPrefix && at === words.length - 1);
    phrases = phrases
      .flatMap((start) => spellings.map((next) => `${start} ${next}`))
      .slice(0, MOST_SPELLINGS);
  }
  return `(${phrases.map((phrase) => `words:"${phrase}"${isPrefix ? '*' : ''}`).join(' OR ')})`;
}

function matchExpression(db: ReadDb, search: string, facets: Facet[]): string {
  const words = search.split(/[\s_|]+/).filter((word) => /[\p{L}\p{N}]/u.test(word));
  const phrases = words.map((word) => phraseFor(db, word));
  return [...phrases, ...facets.map((facet) => `facets:${token(facet)}`)].join(' AND ');
}

/** Asks for an entry with one text that is all of these. A status may be `out-of-date`. */
export interface OriginAsk {
  origin: Origin;
  status: string | null;
  language: string | null;
}

const WITH_ORIGIN = `AND EXISTS (SELECT 1 FROM entry_origins o WHERE o.row = entry_search.rowid AND o.origin = @origin
  AND (@language IS NULL OR o.language = @language)
  AND (@status IS NULL OR o.status = @status OR @status = 'out-of-date' AND o.outOfDate))`;

/** In the order in which they were added to this copy. At least one facet is required. */
export function searchEntries(
  db: ReadDb,
  search: string,
  facets: Facet[],
  offset: number,
  limit: number,
  ask?: OriginAsk,
): { total: number; states: EntryState[] } {
  const params = { ...ask, match: matchExpression(db, search, facets), limit, offset };
  const found = `entry_search WHERE entry_search MATCH @match ${ask ? WITH_ORIGIN : ''}`;
  return {
    total: db.value<number>(`SELECT count(*) FROM ${found}`, params) ?? 0,
    states: db.all<EntryState>(
      `SELECT s.* FROM (SELECT rowid AS row FROM ${found} ORDER BY rowid LIMIT @limit OFFSET @offset) found
       CROSS JOIN entry_rows r ON r.row = found.row CROSS JOIN entry_state s ON s.id = r.entry ORDER BY found.row`,
      params,
    ),
  };
}

export interface ListedText {
  text: string;
  language: string;
  status: TextStatus;
  outOfDate: boolean;
  origin: Origin;
}

export function listedTexts(db: ReadDb, entry: string): ListedText[] {
  return db.all<ListedText>(
    `SELECT t.text, s.language, s.status, s.outOfDate, ${originSql('t', 'o')} AS origin
     FROM texts t CROSS JOIN text_state s ON s.id = t.id LEFT JOIN origin_state o ON o.id = t.id
     WHERE t.entry = ? ORDER BY t.position, t.id`,
    [entry],
  );
}

export function countFacet(db: LocalDb, [kind, value]: Facet, step: number): void {
  const key = [kind, String(value)];
  db.run(
    'INSERT INTO entry_facets VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET count = count + excluded.count',
    [...key, step],
  );
  db.run('DELETE FROM entry_facets WHERE kind = ? AND value = ? AND count = 0', key);
}

export function facetCounts(db: ReadDb, kind: string): { value: string; count: number }[] {
  return db.all('SELECT value, count FROM entry_facets WHERE kind = ? ORDER BY value', [kind]);
}
