/**
 * Marks belong to the words and triples that they were made on. These functions carry them to a later state, and are
 * applied on reading, so that no edit, undo or merge has to know of layers.
 */
import { diffArrays } from 'diff';
import { type Annotated, type Bounds, entitiesOf, inOrder, type Mark, type Pairing } from './layers.ts';
import { plainTerm, type Triple, tripleText } from './triple.ts';

interface Replacement {
  from: Bounds;
  to: Bounds;
}

/** Past this many changed words, the whole text counts as replaced. */
const MOST_EDITS = 400;
let segmenter: Intl.Segmenter | undefined;

/** Words, spaces and signs by Unicode's rules, which keep an emoji or an accented letter whole. */
export function segmentsOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter('und', { granularity: 'word' });
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

function replacementsBetween(before: string, after: string): Replacement[] {
  const changes = diffArrays(segmentsOf(before), segmentsOf(after), { maxEditLength: MOST_EDITS });
  if (!changes) return [{ from: { start: 0, end: before.length }, to: { start: 0, end: after.length } }];
  const replacements: Replacement[] = [];
  let [old, now] = [0, 0];
  for (const { value, added, removed } of changes) {
    const { length } = value.join('');
    if ((added || removed) && replacements.at(-1)?.from.end !== old)
      replacements.push({ from: { start: old, end: old }, to: { start: now, end: now } });
    if (!added) old += length;
    if (!removed) now += length;
    if (!added && !removed) continue;
    const last = replacements[replacements.length - 1];
    [last.from.end, last.to.end] = [old, now];
  }
  return replacements;
}

function moved(mark: Mark, replacements: readonly Replacement[], wording: string): Mark {
  let { start, end } = mark;
  let isTouched = false;
  for (const { from, to } of replacements) {
    if (from.start >= mark.end) break;
    if (from.end <= mark.start) start = mark.start + to.end - from.end;
    else {
      isTouched = true;
      if (from.start <= mark.start) start = to.start;
    }
    end = Math.max(mark.end, from.end) + to.end - from.end;
  }
  if (!isTouched) return { ...mark, start, end };
  const words = wording.slice(start, end);
  start += words.length - words.trimStart().length;
  return { ...mark, start, end: start + words.trim().length, doubt: 'edited' };
}

/** Where each triple is now, or -1. It is known by its terms, else by two of them, else by its place. */
export function triplePlaces(before: readonly Triple[], after: readonly Triple[]): number[] {
  const places = before.map(() => -1);
  const taken = new Set<number>();
  for (const wanted of [3, 2, 0]) {
    for (const [at, triple] of before.entries()) {
      if (places[at] >= 0) continue;
      const fits = (other: Triple, place: number): boolean =>
        !taken.has(place) &&
        (wanted
          ? other.filter((term, slot) => term === triple[slot]).length >= wanted
          : place === at && before.length === after.length);
      places[at] = after[at] && fits(after[at], at) ? at : after.findIndex(fits);
      taken.add(places[at]);
    }
  }
  return places;
}

function onTriples(marks: readonly Mark[], before: readonly Triple[], after: readonly Triple[]): Mark[] {
  const places = triplePlaces(before, after);
  const present = new Set(entitiesOf(after));
  const successor = (entity: string): string | undefined =>
    before.flatMap((triple, at) =>
      [0, 2].flatMap((slot) => (triple[slot] === entity && places[at] >= 0 ? after[places[at]][slot] : [])),
    )[0];
  return marks.flatMap((mark): Mark | Mark[] => {
    if (mark.kind === 'wording')
      return places[mark.triple] < 0 ? [] : { ...mark, triple: places[mark.triple] };
    if (mark.kind === 'sentence') {
      const triples = mark.triples.map((triple) => places[triple]).filter((place) => place >= 0);
      return { ...(triples.length < mark.triples.length && { doubt: 'clarified' }), ...mark, triples };
    }
    if (mark.kind === 'label' || present.has(mark.entity)) return mark;
    const entity = successor(mark.entity);
    if (entity === undefined || !present.has(entity)) return [];
    return { ...(plainTerm(entity) !== plainTerm(mark.entity) && { doubt: 'clarified' }), ...mark, entity };
  });
}

export const sameTriples = (a: readonly Triple[], b: readonly Triple[]): boolean =>
  a.length === b.length && a.every((triple, at) => tripleText(triple) === tripleText(b[at]));

/**
 * The marks as they stand on a later state. Those that an edit touched cover what replaced their words, which may be
 * nothing, and have the doubt `edited`. A renamed property leaves the marks in date.
 */
export function carried(made: Annotated, now: Pairing): { marks: Mark[]; outOfDate: boolean } {
  let { marks } = made;
  let outOfDate = made.wording !== now.wording;
  if (outOfDate) {
    const replacements = replacementsBetween(made.wording, now.wording);
    marks = marks.map((mark) => moved(mark, replacements, now.wording));
  }
  if (!sameTriples(made.triples, now.triples)) {
    marks = onTriples(marks, made.triples, now.triples);
    outOfDate ||=
      made.triples.length !== now.triples.length ||
      marks.length < made.marks.length ||
      marks.some(({ doubt }) => doubt === 'clarified');
  }
  return { marks: marks === made.marks ? marks : inOrder(marks), outOfDate };
}
