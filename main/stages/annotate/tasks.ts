import { annotationsOf, type PlacedText, placedText } from '../../../db/annotate/annotations.ts';
import { type Annotator, isOpenText, openTexts } from '../../../db/annotate/queue.ts';
import { suggestions, type Unaligned } from '../../../db/annotate/tables.ts';
import type { ReadDb } from '../../../db/connection.ts';
import { findRecord } from '../../../db/records.ts';
import { UserError } from '../../common/errors.ts';
import { type Carried, standingOf } from '../../corpus/layers.ts';
import { requireText } from '../../corpus/texts.ts';
import { sameTriples } from '../../model/carry-layers.ts';
import type { Annotated, LayerOrigin, Mark, SpanLayer } from '../../model/layers.ts';
import { entryContext } from '../checks/in-project.ts';
import { annotatorsWanted, ownLayers } from './definitions.ts';
import { suggestMarks } from './suggest/suggest.ts';

/** All that the editor needs, as plain JSON. It names no author. `marks` are where the annotator starts. */
export interface AnnotationTask extends Annotated {
  text: string;
  revision: string;
  language: string;
  category: string;
  layers: SpanLayer[];
  /** Who made `marks`. */
  origin: LayerOrigin;
  /** They were made before the text or its input changed. */
  outOfDate: boolean;
  /** What an imported file said, and could not be placed. */
  unaligned: Unaligned[];
}

/** Who asks for tasks. Names must be spelt as the project spells them, and a list that is absent allows all. */
export interface Asker extends Partial<Omit<Annotator, 'person' | 'wanted'>> {
  person: string;
  /** Lets a task start from someone else's annotation. Without it, none is ever shown. */
  seesOthers?: boolean;
}

export function requirePlacedText(db: ReadDb, id: string): PlacedText {
  const text = placedText(db, id);
  if (text) return text;
  const cause = requireText(db, id).removed
    ? 'This text has been removed'
    : 'The input of this text is retired';
  throw new UserError(`${cause}, so it has no layers.`, 'not-found');
}

/** The recorded suggestion, if it was made for these words and triples, or else a new one. */
export function machineMarks(db: ReadDb, text: PlacedText): Mark[] {
  const recorded = findRecord(db, suggestions, text.id);
  if (recorded?.wording === text.wording && sameTriples(recorded.triples, text.triples))
    return recorded.marks;
  const { lexicon } = entryContext(db, { entry: text.entry, lang: text.language, id: text.id });
  return suggestMarks({ ...text, lexicon });
}

/** The annotation that a person starts from. Without one they start from the machine's marks. */
export function startingPoint(
  db: ReadDb,
  text: PlacedText,
  { person, seesOthers }: Asker,
): Carried | undefined {
  const { all, chosen } = standingOf(annotationsOf(db, [text.id]), text);
  const own = all.find(({ row }) => row.basis === 'review' && row.annotator === person);
  if (seesOthers && chosen) return chosen;
  return own ?? all.find(({ row }) => row.basis === 'import');
}

export function annotationTask(db: ReadDb, id: string, asker: Asker): AnnotationTask {
  const text = requirePlacedText(db, id);
  const { revision, wording, triples, language, category } = text;
  const start = startingPoint(db, text, asker);
  return {
    text: id,
    revision,
    wording,
    triples,
    language,
    category,
    layers: ownLayers(db),
    marks: start?.marks ?? machineMarks(db, text),
    origin: start?.row.origin ?? 'machine',
    outOfDate: start?.outOfDate ?? false,
    unaligned: start?.row.unaligned ?? [],
  };
}

export function annotatorOf(db: ReadDb, asker: Asker): Annotator {
  const { person, languages = [], categories = [], origins = [], skipped = [], unread = false } = asker;
  return { person, languages, categories, origins, skipped, unread, wanted: annotatorsWanted.read(db) };
}

/**
 * A person's next tasks, the doubtful first. It leaves out the texts that they have reviewed, and those whose places
 * are filled by reviews and by others' live leases of the kind `annotate`. It takes no lease itself.
 */
export function nextAnnotationTasks(db: ReadDb, asker: Asker, count: number): AnnotationTask[] {
  return openTexts(db, annotatorOf(db, asker), count).map((id) => annotationTask(db, id, asker));
}

/** Whether the queue would still give this person that text, for renewing a lease. */
export const isOpenToAnnotate = (db: ReadDb, asker: Asker, text: string): boolean =>
  isOpenText(db, annotatorOf(db, asker), text);
