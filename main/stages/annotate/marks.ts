import * as z from 'zod';
import { UserError } from '../../common/errors.ts';
import {
  type Annotated,
  entitiesOf,
  FORMS,
  inOrder,
  type Mark,
  MOST_MARKS,
  marksOf,
} from '../../model/layers.ts';

const place = z.int().min(0);
const bounds = { start: place, end: place };

/** A doubt that comes with a mark is dropped. */
export const markList = z
  .array(
    z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('reference'), ...bounds, entity: z.string(), form: z.enum(FORMS) }),
      z.object({ kind: z.literal('sentence'), ...bounds, triples: z.array(place).max(MOST_MARKS) }),
      z.object({ kind: z.literal('wording'), ...bounds, triple: place }),
      z.object({
        kind: z.literal('label'),
        ...bounds,
        layer: z.string().max(200),
        label: z.string().max(200),
      }),
    ]),
  )
  .max(MOST_MARKS);

const splitsCharacter = (text: string, at: number): boolean => (text.codePointAt(at - 1) ?? 0) > 0xffff;

/** Why a mark cannot stand on this text and input, if it cannot. */
export function faultOf(mark: Mark, { wording, triples }: Omit<Annotated, 'marks'>): string | undefined {
  const { start, end } = mark;
  if (!(start >= 0 && start <= end && end <= wording.length)) return 'lies outside the text';
  if (splitsCharacter(wording, start) || splitsCharacter(wording, end)) return 'cuts a character in two';
  if (mark.kind === 'reference' && !entitiesOf(triples).includes(mark.entity))
    return `refers to ${mark.entity}, which is not in the input`;
  const named = mark.kind === 'sentence' ? mark.triples : mark.kind === 'wording' ? [mark.triple] : [];
  if (named.some((triple) => !triples[triple])) return 'names a triple that the input does not have';
  return new Set(named).size < named.length ? 'names a triple twice' : undefined;
}

/** The marks must be in order. */
export const sentencesOverlap = (marks: readonly Mark[]): boolean =>
  marksOf(marks, 'sentence').some(({ start }, at, all) => at > 0 && start < all[at - 1].end);

/** The marks in order, without the empty ones. It refuses any that does not fit. */
export function soundMarks(annotated: Annotated): Mark[] {
  for (const mark of annotated.marks) {
    const fault = faultOf(mark, annotated);
    if (fault) throw new UserError(`The ${mark.kind} from ${mark.start} to ${mark.end} ${fault}.`);
  }
  const marks = inOrder(annotated.marks.filter(({ start, end }) => end > start));
  if (sentencesOverlap(marks))
    throw new UserError('Two sentences overlap. Other spans may, but sentences may not.');
  return marks;
}
