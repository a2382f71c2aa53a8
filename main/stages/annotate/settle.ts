import { annotationsOf } from '../../../db/annotate/annotations.ts';
import { annotations } from '../../../db/annotate/tables.ts';
import type { ReadDb } from '../../../db/connection.ts';
import type { Edit } from '../../../db/edit.ts';
import { UserError } from '../../common/errors.ts';
import { annotationId, reviewFingerprint, standingOf } from '../../corpus/layers.ts';
import { type Mark, type Pairing, sameMarks } from '../../model/layers.ts';
import { fingerprintOf, requireAsSeen } from '../../project/seen.ts';
import { type Comparison, compareReviews } from './compare.ts';
import { soundMarks } from './marks.ts';
import { requirePlacedText } from './tasks.ts';

/** A text whose reviews are compared. Each dispute's readings are in the order of `annotators`. */
export interface DisputedText extends Comparison, Pairing {
  text: string;
  language: string;
  annotators: string[];
  fingerprint: string;
}

export function reviewsOf(db: ReadDb, id: string) {
  const text = requirePlacedText(db, id);
  const { reviews } = standingOf(annotationsOf(db, [id]), text);
  const settles = reviews.map(({ row }) => reviewFingerprint(row));
  return { text, reviews, settles, fingerprint: fingerprintOf([text.wording, text.triples, settles]) };
}

export function disputedText(db: ReadDb, id: string): DisputedText {
  const { text, reviews, fingerprint } = reviewsOf(db, id);
  const { wording, triples, language } = text;
  const annotators = reviews.map(({ row }) => row.annotator);
  const comparison = compareReviews(reviews.map(({ marks }) => marks));
  return { text: id, wording, triples, language, annotators, fingerprint, ...comparison };
}

/** It also corrects someone else's review. The reviews stay as they are, so agreement is unchanged. One that changes afterwards reopens the text. */
export function settleText(db: Edit, id: string, given: Mark[], seen?: string): void {
  const { text, reviews, settles, fingerprint } = reviewsOf(db, id);
  requireAsSeen(seen, fingerprint, 'This text, or a review of it,');
  if (!reviews.length)
    throw new UserError('Nobody has reviewed this text as it stands, so there is nothing to settle.');
  const { revision, wording, triples } = text;
  const marks = soundMarks({ wording, triples, marks: given });
  const same = reviews.find((review) => sameMarks(review.marks, marks));
  const isByPeople = reviews.every(({ row }) => row.origin === 'person' || row.origin === 'imported');
  db.put(annotations, {
    id: annotationId(id, 'settlement', db.author),
    text: id,
    annotator: db.author,
    basis: 'settlement',
    origin: same?.row.origin ?? (isByPeople ? 'person' : 'post-edited'),
    revision,
    wording,
    triples,
    marks,
    settles,
    enrichment: null,
    unaligned: null,
    seconds: null,
  });
}

/** Settles by one person's review, if they have one. */
export function settleFor(db: Edit, id: string, annotator: string): boolean {
  const review = reviewsOf(db, id).reviews.find(({ row }) => row.annotator === annotator);
  if (review) settleText(db, id, review.marks);
  return review !== undefined;
}
