/**
 * Which of a text's annotations stands. Those that are in date come first. Among them a settlement beats the reviews
 * that it saw, a review beats an import, and an import beats suggestions accepted in bulk. Reviews that differ leave
 * the text disputed, and without confirmed layers.
 */
import { annotationsOf, hasAnnotations } from '../../db/annotate/annotations.ts';
import type { AnnotationBasis, AnnotationRow } from '../../db/annotate/tables.ts';
import type { ReadDb } from '../../db/connection.ts';
import { groupBy } from '../common/collections.ts';
import { contentId } from '../common/ids.ts';
import { carried, sameTriples } from '../model/carry-layers.ts';
import {
  type Mark,
  type MarkKind,
  markKey,
  marksOf,
  type Pairing,
  sameMarks,
  type TextLayers,
  withoutDoubt,
} from '../model/layers.ts';
import type { Triple } from '../model/triple.ts';

/** An annotation, with its marks on the text and input as they now are. */
export interface Carried {
  row: AnnotationRow;
  marks: Mark[];
  outOfDate: boolean;
}

export interface Standing {
  all: Carried[];
  /** Those that are in date. */
  reviews: Carried[];
  /** Undefined if there is none, or the reviews differ. */
  chosen: Carried | undefined;
}

export function annotationId(text: string, basis: AnnotationBasis, annotator: string): string {
  return contentId('annotation', text, basis, basis === 'review' ? annotator : '');
}

export const reviewFingerprint = ({ wording, marks }: AnnotationRow): string =>
  contentId(wording, marks.map(markKey));

function choose(candidates: readonly Carried[]): Carried | undefined {
  const of = (basis: AnnotationBasis): Carried[] => candidates.filter(({ row }) => row.basis === basis);
  const reviews = of('review');
  const settlement = of('settlement').find(({ row, marks }) =>
    reviews.every(
      (review) => row.settles?.includes(reviewFingerprint(review.row)) || sameMarks(review.marks, marks),
    ),
  );
  if (settlement) return settlement;
  if (!reviews.length) return of('import')[0] ?? of('bulk')[0];
  return reviews.every(({ marks }) => sameMarks(marks, reviews[0].marks)) ? reviews[0] : undefined;
}

export function standingOf(rows: readonly AnnotationRow[], now: Pairing): Standing {
  const all = rows.map((row) => ({ row, ...carried(row, now) }));
  const inDate = all.filter(({ outOfDate }) => !outOfDate);
  const reviews = inDate.filter(({ row }) => row.basis === 'review');
  return { all, reviews, chosen: choose(inDate.length ? inDate : all) };
}

/** The parts of a file that repeat one kind of mark, and so hold only while those marks do. */
const PARTS_OF: Record<string, MarkKind> = {
  sortedtripleset: 'sentence',
  references: 'reference',
  template: 'reference',
  lexicalization: 'reference',
  tree: 'reference',
};

function keptOf({ all }: Standing, chosen: Carried, now: Pairing): TextLayers['kept'] {
  const imported = all.find(({ row }) => row.enrichment);
  if (!imported?.row.enrichment) return undefined;
  const { wording, triples, enrichment } = imported.row;
  const isSameInput = sameTriples(triples, now.triples);
  const isSameText = wording === now.wording && !imported.outOfDate;
  if (isSameText && isSameInput && sameMarks(imported.marks, chosen.marks))
    return { ...enrichment, whole: true };
  const terms = new Set(now.triples.flat());
  const hasSameEntities = triples.every(([subject, , object]) => terms.has(subject) && terms.has(object));
  const holds = (kind: MarkKind | undefined): boolean =>
    kind !== undefined &&
    isSameText &&
    (kind === 'sentence' ? isSameInput : hasSameEntities) &&
    sameMarks(marksOf(imported.marks, kind), marksOf(chosen.marks, kind));
  return {
    parts: enrichment.parts.filter(([name]) => holds(PARTS_OF[name])),
    tags: hasSameEntities ? enrichment.tags : [],
    whole: false,
  };
}

export function confirmedLayers(rows: readonly AnnotationRow[], now: Pairing): TextLayers | undefined {
  const standing = standingOf(rows, now);
  const { chosen } = standing;
  if (!chosen) return undefined;
  // A sentence outlives an edit inside it, unless all its words went.
  const holds = ({ kind, doubt, start, end }: Mark): boolean =>
    doubt !== 'edited' || (kind === 'sentence' && end > start);
  const kept = keptOf(standing, chosen, now);
  return {
    origin: chosen.row.origin,
    marks: chosen.marks.filter(holds).map(withoutDoubt),
    ...(chosen.outOfDate && { outOfDate: true }),
    ...(kept && { kept }),
  };
}

interface Layerable {
  triples: Triple[];
  texts: { id: string; text: string; layers?: TextLayers }[];
}

/** Gives each text of these entries its confirmed layers, where it has some. */
export function* withLayers<Entry extends Layerable>(db: ReadDb, entries: Iterable<Entry>): Generator<Entry> {
  if (!hasAnnotations(db)) return yield* entries;
  for (const entry of entries) {
    const ids = entry.texts.map(({ id }) => id);
    const rows = groupBy(annotationsOf(db, ids), ({ text }) => text);
    const texts = entry.texts.map((text) => {
      const layers = confirmedLayers(rows.get(text.id) ?? [], { wording: text.text, triples: entry.triples });
      return layers ? { ...text, layers } : text;
    });
    yield { ...entry, texts };
  }
}
