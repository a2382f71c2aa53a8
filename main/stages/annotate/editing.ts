// The editor's steps, as pure functions from marks to marks. The page loads this file.
import { segmentsOf } from '../../model/carry-layers.ts';
import {
  type Annotated,
  type Bounds,
  FORMS,
  type Form,
  inOrder,
  type Mark,
  marksOf,
  overlaps,
  type Sentence,
  withoutDoubt,
} from '../../model/layers.ts';
import { formOfWords } from './forms.ts';

export const sameBounds = (a: Bounds, b: Bounds): boolean => a.start === b.start && a.end === b.end;

/** What the cursor steps over: words and signs, without the spaces. */
export function wordsIn(wording: string): Bounds[] {
  let end = 0;
  return segmentsOf(wording).flatMap((segment) => {
    end += segment.length;
    return segment.trim() ? { start: end - segment.length, end } : [];
  });
}

/** The offsets between whole characters, each with its accents or as one emoji. */
export function characterEdges(wording: string): number[] {
  const characters = new Intl.Segmenter('und', { granularity: 'grapheme' }).segment(wording);
  return [...Array.from(characters, ({ index }) => index), wording.length];
}

/** It replaces a reference with the same words, and one to the same entity that it overlaps. Others may overlap it. */
export function refer(
  { wording, marks }: Annotated,
  { start, end }: Bounds,
  entity: string,
  language: string,
): Mark[] {
  const at = { start, end };
  const replaced = marksOf(marks, 'reference').filter(
    (mark) => sameBounds(mark, at) || (mark.entity === entity && overlaps(mark, at)),
  );
  const form =
    replaced.find((mark) => sameBounds(mark, at))?.form ?? formOfWords(wording.slice(start, end), language);
  return inOrder([...without(marks, replaced), { kind: 'reference', ...at, entity, form }]);
}

export const without = (marks: readonly Mark[], gone: readonly Mark[]): Mark[] =>
  marks.filter((mark) => !gone.includes(mark));

export const nextForm = (form: Form): Form => FORMS[(FORMS.indexOf(form) + 1) % FORMS.length];

/** It replaces an overlapping wording of the same triple. A property may be worded in several places. */
export function word({ marks }: Annotated, { start, end }: Bounds, triple: number): Mark[] {
  const replaced = marksOf(marks, 'wording').filter(
    (mark) => mark.triple === triple && overlaps(mark, { start, end }),
  );
  return inOrder([...without(marks, replaced), { kind: 'wording', start, end, triple }]);
}

/** The same label on the same words takes it off again. */
export function label({ marks }: Annotated, { start, end }: Bounds, layer: string, name: string): Mark[] {
  const same = marksOf(marks, 'label').filter(
    (mark) => mark.layer === layer && mark.label === name && sameBounds(mark, { start, end }),
  );
  return same.length
    ? without(marks, same)
    : inOrder([...marks, { kind: 'label', start, end, layer, label: name }]);
}

export const sentenceAt = (marks: readonly Mark[], offset: number): Sentence | undefined =>
  marksOf(marks, 'sentence').find(({ start, end }) => start <= offset && offset < end);

function sentenceOver(wording: string, from: number, to: number, triples: number[]): Sentence {
  const words = wording.slice(from, to);
  const start = from + words.length - words.trimStart().length;
  return { kind: 'sentence', start, end: start + words.trim().length, triples };
}

/** A sentence for the words around `offset` that belong to none. */
function sentenceInGap({ wording, marks }: Annotated, offset: number): Sentence {
  const sentences = marksOf(marks, 'sentence');
  const from = sentences.findLast(({ end }) => end <= offset)?.end ?? 0;
  return sentenceOver(
    wording,
    from,
    sentences.find(({ start }) => start > offset)?.start ?? wording.length,
    [],
  );
}

/** Starts a sentence at `offset` or, where one starts, joins it to the one before. Triples follow their objects. */
export function toggleSentence(annotated: Annotated, offset: number): Mark[] {
  const { wording, triples, marks } = annotated;
  const own = sentenceAt(marks, offset);
  const sentence = own ?? sentenceInGap(annotated, offset);
  const others = without(marks, [sentence]);
  if (offset > sentence.start) {
    const isLater = (triple: number): boolean => {
      const values = marksOf(marks, 'reference').filter(
        (mark) => mark.entity === triples[triple][2] && overlaps(mark, sentence),
      );
      return values.length > 0 && values[0].start >= offset;
    };
    const later = sentence.triples.filter(isLater);
    const earlier = sentence.triples.filter((triple) => !later.includes(triple));
    return inOrder([
      ...others,
      sentenceOver(wording, sentence.start, offset, earlier),
      sentenceOver(wording, offset, sentence.end, later),
    ]);
  }
  if (!own) return inOrder([...marks, sentence]);
  const previous = marksOf(marks, 'sentence').findLast(({ end }) => end <= own.start);
  if (!previous) return marks;
  const said = [...new Set([...previous.triples, ...own.triples])];
  return inOrder([...without(others, [previous]), sentenceOver(wording, previous.start, own.end, said)]);
}

/** Makes a triple the last that the sentence at `offset` says, or takes it out if it is. `also` leaves it in others. */
export function say(annotated: Annotated, offset: number, triple: number, also: boolean = false): Mark[] {
  const sentence = sentenceAt(annotated.marks, offset) ?? sentenceInGap(annotated, offset);
  const rest = (of: Sentence): number[] => of.triples.filter((other) => other !== triple);
  const isLast = sentence.triples.at(-1) === triple;
  const others = without(annotated.marks, [sentence]).map((mark) =>
    mark.kind === 'sentence' && !also && !isLast && mark.triples.includes(triple)
      ? withoutDoubt({ ...mark, triples: rest(mark) })
      : mark,
  );
  const triples = isLast ? rest(sentence) : [...rest(sentence), triple];
  return inOrder([...others, withoutDoubt({ ...sentence, triples })]);
}
