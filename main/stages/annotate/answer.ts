import * as z from 'zod';
import { annotationsOf, type PlacedText, placedText } from '../../../db/annotate/annotations.ts';
import { annotations, spanLayers } from '../../../db/annotate/tables.ts';
import type { ReadDb } from '../../../db/connection.ts';
import { texts } from '../../../db/corpus/tables.ts';
import type { Edit } from '../../../db/edit.ts';
import { recordHistory } from '../../../db/history/changes.ts';
import { allRecords, findRecord } from '../../../db/records.ts';
import { UserError } from '../../common/errors.ts';
import { annotationId, standingOf } from '../../corpus/layers.ts';
import { MOST_TRIPLES } from '../../formats/webnlg.ts';
import { carried } from '../../model/carry-layers.ts';
import { type LayerOrigin, type Mark, marksOf, sameMarks } from '../../model/layers.ts';
import { markList, soundMarks } from './marks.ts';
import { machineMarks, startingPoint } from './tasks.ts';

/** `revision` and `triples` are those of the task: what the annotator saw. */
export const annotationAnswer = z.object({
  text: z.string(),
  revision: z.string(),
  triples: z
    .array(z.tuple([z.string(), z.string(), z.string()]))
    .min(1)
    .max(MOST_TRIPLES),
  marks: markList,
  seconds: z.number().min(0).nullable().default(null),
});
export type AnnotationAnswer = z.input<typeof annotationAnswer>;

/**
 * `outOfDate`: recorded, but the text or its input has changed since it was seen, so it returns to the queue.
 * `repeated`: the project had it already. `superseded`: this person has annotated the text as it now is.
 * `gone`: the text has been removed or erased, or its input retired. The last three write nothing.
 */
export type AnnotationOutcome = 'recorded' | 'outOfDate' | 'repeated' | 'superseded' | 'gone';

function wordingSeen(db: ReadDb, text: PlacedText, revision: string): string {
  if (revision === text.revision) return text.wording;
  const seen = recordHistory(db, texts, text.id).find(({ row }) => row?.revision === revision)?.row;
  if (!seen) throw new UserError('This annotation is of a wording that the text never had in this project.');
  return seen.text;
}

/** A label may have been dropped since the task was given out, so only its layer must be known. */
function requireKnownLayers(db: ReadDb, marks: readonly Mark[]): void {
  const known = new Set(allRecords(db, spanLayers).map(({ name }) => name));
  const unknown = marksOf(marks, 'label').find(({ layer }) => !known.has(layer));
  if (unknown) throw new UserError(`The project has no layer “${unknown.layer}”.`, 'not-found');
}

/** Marks that someone merely confirmed keep their maker. */
function originOf(db: ReadDb, seen: PlacedText, person: string, marks: readonly Mark[]): LayerOrigin {
  const start = startingPoint(db, seen, { person });
  if (start && sameMarks(start.marks, marks)) return start.row.origin;
  const same = standingOf(annotationsOf(db, [seen.id]), seen).all.find((other) =>
    sameMarks(other.marks, marks),
  );
  if (same) return same.row.origin;
  if (start)
    return start.row.origin === 'imported' || start.row.origin === 'person' ? 'person' : 'post-edited';
  return sameMarks(machineMarks(db, seen), marks) ? 'machine' : 'post-edited';
}

/** Records an answer as this person's review. It throws, before writing, only if the marks do not fit what was seen. */
export function recordAnnotation(
  db: Edit,
  person: string,
  answer: z.output<typeof annotationAnswer>,
): AnnotationOutcome {
  const text = placedText(db, answer.text);
  if (!text) return 'gone';
  const { revision, triples, seconds } = answer;
  const seen = { ...text, revision, triples, wording: wordingSeen(db, text, revision) };
  const marks = soundMarks({ ...seen, marks: answer.marks });
  requireKnownLayers(db, marks);
  const made = { wording: seen.wording, triples, marks };
  const { outOfDate } = carried(made, text);
  const id = annotationId(text.id, 'review', person);
  const earlier = findRecord(db, annotations, id);
  const before = earlier && carried(earlier, seen);
  if (before && !before.outOfDate && sameMarks(before.marks, marks)) return 'repeated';
  if (earlier && outOfDate && !carried(earlier, text).outOfDate) return 'superseded';
  db.put(annotations, {
    id,
    text: text.id,
    annotator: person,
    basis: 'review',
    origin: originOf(db, seen, person, marks),
    revision,
    ...made,
    settles: null,
    enrichment: null,
    unaligned: null,
    seconds,
  });
  return outOfDate ? 'outOfDate' : 'recorded';
}
