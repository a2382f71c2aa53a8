/** The ways in which other corpora, and people, write an input: triples, or E2E's slots. */
import { NO_SUBJECT, type Triple } from '../model/triple.ts';
import { parseTriple } from './webnlg.ts';

/** A slot may lack a value, and may repeat. Values come without their quotes. */
export type Slot = [name: string, value: string | null];

/** WebNLG cannot write a term of no characters. */
const EMPTY = '""';

/** `name[The Mill], food[French]`. */
export function parseSlots(written: string): Slot[] | null {
  const slot = /([^[\]]+)\[([^[\]]*)\]\s*[,;]?\s*/y;
  const slots: Slot[] = [];
  while (slot.lastIndex < written.length) {
    const match = slot.exec(written);
    if (!match?.[1].trim()) return null;
    slots.push([match[1].trim(), match[2].trim() || null]);
  }
  return slots.length ? slots : null;
}

/** The name is the subject of the other slots, as in DART's conversion of E2E. */
export function triplesOfSlots(slots: readonly Slot[]): Triple[] {
  const name = slots.find(([slot, value]) => slot.toLowerCase() === 'name' && value);
  const said = slots.length > 1 ? slots.filter((slot) => slot !== name) : slots;
  return said.map(([slot, value]) => [name?.[1] ?? NO_SUBJECT, slot, value ?? EMPTY]);
}

const QUOTED = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/gs;
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

const unquoted = (quoted: string): string =>
  quoted
    .slice(1, -1)
    .replace(/\\(x[\da-f]{2}|u[\da-f]{4}|.)/gis, (_, escaped: string) =>
      escaped.length > 1
        ? String.fromCharCode(Number.parseInt(escaped.slice(1), 16))
        : (ESCAPES[escaped] ?? escaped),
    );

/** The strings of a list that JSON or pandas has put in one cell, at any depth. Null for any other cell. */
export function listedStrings(cell: string): string[] | null {
  if (!cell.startsWith('[') || !/^[\s,()[\]]*$/.test(cell.replace(QUOTED, ''))) return null;
  return (cell.match(QUOTED) ?? []).map(unquoted);
}

export function tripleOf(written: unknown): Triple | null {
  if (typeof written === 'string') {
    const terms = (parseTriple(written) ?? written.split('|')).map((term) => term.trim());
    return terms.length === 3 && terms.every(Boolean) ? (terms as Triple) : null;
  }
  const { subject, predicate, property = predicate, object } = Object(written);
  const terms: unknown[] = Array.isArray(written) ? written : [subject, property, object];
  if (terms.length !== 3 || !terms.every((term) => /^(string|number|boolean)$/.test(typeof term)))
    return null;
  return terms.map((term) => (String(term).trim() ? String(term) : EMPTY)) as Triple;
}

export function allTriples(written: readonly unknown[]): Triple[] | null {
  const triples = written.map(tripleOf);
  return triples.every((triple) => triple !== null) ? triples : null;
}

const countBars = (text: string): number => text.split('|').length - 1;

/** A line of several triples is cut at `&&`, or else at semicolons if each piece is then one triple. */
function piecesOf(line: string): string[] {
  if (countBars(line) < 4) return [line];
  return (
    ['&&', ';'].map((mark) => line.split(mark).filter((piece) => piece.trim())).find(isTripleEach) ?? ['']
  );
}

const isTripleEach = (pieces: string[]): boolean => pieces.every((piece) => countBars(piece) === 2);

/** Triples in one cell: one on each line, or joined by `&&` or semicolons, or a list. */
export function triplesInCell(cell: string): Triple[] | null {
  const listed = listedStrings(cell);
  if (!listed) {
    const lines = cell.split(/[\r\n]+|<br\s*\/?>/i).filter((line) => line.trim());
    return allTriples(lines.flatMap(piecesOf));
  }
  if (listed.every((text) => countBars(text) > 1)) return allTriples(listed);
  return allTriples(listed.flatMap((_, at) => (at % 3 ? [] : [listed.slice(at, at + 3)])));
}
