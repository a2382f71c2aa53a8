import './annotate.css';
import type { ReactNode } from 'react';
import { type Annotated, type Bounds, entitiesOf, type Mark, overlaps } from '../../main/model/layers.ts';

export const TINTS = 10;
export const tintOf = (entity: number): string => `tint-${entity % TINTS}`;

/** What follows a mark's words, so that colour never carries the meaning alone. */
function tagOf(mark: Mark, entities: readonly string[]): string {
  const doubt = mark.doubt ? '?' : '';
  if (mark.kind === 'reference')
    return `${entities.indexOf(mark.entity) + 1}${mark.form === 'name' ? '' : ` ${mark.form.slice(0, 4)}.`}${doubt}`;
  if (mark.kind === 'wording') return `w${mark.triple + 1}${doubt}`;
  return mark.kind === 'label' ? `${mark.label}${doubt}` : '';
}

interface MarkedWordingProps extends Annotated {
  /** The part of the text to show. */
  part: Bounds;
  selection?: Bounds | null;
}

/**
 * The words are cut wherever a mark starts or ends, so marks may overlap. Each piece has its offset in `data-start`.
 * The tags are drawn by CSS, and so are no part of a selection.
 */
export function MarkedWording({ wording, triples, marks, part, selection }: MarkedWordingProps): ReactNode {
  const entities = entitiesOf(triples);
  const shown = marks.filter((mark) => mark.kind !== 'sentence' && overlaps(mark, part));
  const edges = [part, ...shown, ...(selection ? [selection] : [])].flatMap(({ start, end }) => [start, end]);
  const cuts = [...new Set(edges)].filter((at) => at >= part.start && at <= part.end).sort((a, b) => a - b);
  return cuts.slice(1).map((end, at) => {
    const piece = { start: cuts[at], end };
    const over = shown.filter((mark) => overlaps(mark, piece));
    const reference = over.findLast((mark) => mark.kind === 'reference');
    const classes = [
      ...new Set(over.map(({ kind }) => `in-${kind}`)),
      reference && tintOf(entities.indexOf(reference.entity)),
      over.some(({ doubt }) => doubt) && 'doubted',
      selection && overlaps(selection, piece) && 'chosen',
    ];
    const tags = over.filter((mark) => mark.end === end).map((mark) => tagOf(mark, entities));
    return (
      <span
        key={piece.start}
        className={classes.filter(Boolean).join(' ') || undefined}
        data-start={piece.start}
        data-tags={tags.toReversed().join(' · ') || undefined}
      >
        {wording.slice(piece.start, end)}
      </span>
    );
  });
}
