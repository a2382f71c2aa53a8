/** The one comparison of reviews. The agreement figures and the settling screen both read it. */
import { groupBy } from '../../common/collections.ts';
import { inOrder, layerOf, type Mark, markKey, overlaps } from '../../model/layers.ts';

/** A place where the reviews differ, with what each has there. */
export interface Dispute {
  layer: string;
  start: number;
  end: number;
  /** In the order of the reviews. */
  readings: Mark[][];
}

export interface Comparison {
  /** The marks that all reviews have. */
  shared: Mark[];
  disputes: Dispute[];
}

/** Marks of one layer that overlap are one dispute. So are all sentences, since moving a triple changes two. */
export function compareReviews(reviews: readonly Mark[][]): Comparison {
  const keys = reviews.map((marks) => new Set(marks.map(markKey)));
  const isShared = (mark: Mark): boolean => keys.every((own) => own.has(markKey(mark)));
  const all = inOrder(reviews.flat());
  const differing = all.filter((mark) => !isShared(mark));
  const disputes: Dispute[] = [];
  for (const [layer, marks] of groupBy(differing, layerOf)) {
    let open: Dispute | undefined;
    for (const mark of marks) {
      if (!open || (mark.kind !== 'sentence' && !overlaps(open, mark))) {
        open = { layer, start: mark.start, end: mark.end, readings: reviews.map(() => []) };
        disputes.push(open);
      }
      open.end = Math.max(open.end, mark.end);
      for (const [review, own] of keys.entries())
        if (own.has(markKey(mark))) open.readings[review].push(mark);
    }
  }
  return { shared: all.filter(isShared), disputes: disputes.sort((a, b) => a.start - b.start) };
}
