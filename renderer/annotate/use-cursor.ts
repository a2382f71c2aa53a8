import { type MouseEvent, useMemo, useState } from 'react';
import { type Bounds, type Mark, markKey, overlaps } from '../../main/model/layers.ts';
import { characterEdges, sameBounds, wordsIn } from '../../main/stages/annotate/editing.ts';
import { useKeys } from '../core/keys.ts';

interface Selected extends Bounds {
  /** The end that Shift and an arrow move. */
  moving?: 'start' | 'end';
  /** Of the mark that is meant, where several have these words. */
  key?: string;
}

export interface Cursor {
  selection: Bounds | null;
  /** The mark that has just these words. */
  mark: Mark | undefined;
  select(to: Bounds | Mark | null): void;
  onMouseUp(event: MouseEvent): void;
}

const selectedOf = (to: Bounds | Mark): Selected => ({
  start: to.start,
  end: to.end,
  key: 'kind' in to ? markKey(to) : undefined,
});

function offsetOf(node: Node | null, offset: number): number | undefined {
  const piece = (node instanceof Element ? node : node?.parentElement)?.closest<HTMLElement>('[data-start]');
  if (!piece) return undefined;
  return Number(piece.dataset.start) + (node === piece && offset ? (piece.textContent?.length ?? 0) : offset);
}

/** The words that the next key acts on, chosen by keys or with the mouse. It starts at the first doubt. */
export function useCursor(wording: string, marks: readonly Mark[], rightToLeft: boolean): Cursor {
  const words = useMemo(() => wordsIn(wording), [wording]);
  const edges = useMemo(() => characterEdges(wording), [wording]);
  const spans = marks.filter(({ kind }) => kind !== 'sentence');
  const [selected, setSelected] = useState<Selected | null>(() => {
    const doubted = spans.find(({ doubt }) => doubt);
    return doubted ? selectedOf(doubted) : null;
  });
  const here = spans.filter((mark) => selected && sameBounds(mark, selected));
  const mark = here.find((one) => markKey(one) === selected?.key) ?? here[0];
  const select: Cursor['select'] = (to) => setSelected(to && selectedOf(to));

  const wordAfter = (offset: number): Bounds | undefined => words.find(({ end }) => end > offset);
  const wordBefore = (offset: number): Bounds | undefined => words.findLast(({ start }) => start < offset);
  const step = (forward: boolean): void =>
    select(
      (forward ? wordAfter(selected?.end ?? 0) : wordBefore(selected?.start ?? wording.length)) ?? selected,
    );
  const extend = (forward: boolean): void => {
    if (!selected) {
      step(forward);
      return;
    }
    const inside = words.filter((word) => overlaps(word, selected));
    const moving = inside.length > 1 ? (selected.moving ?? 'end') : forward ? 'end' : 'start';
    const to =
      moving === 'end'
        ? (forward ? wordAfter(selected.end) : inside.at(-2))?.end
        : (forward ? inside[1] : wordBefore(selected.start))?.start;
    setSelected({ ...selected, moving, [moving]: to ?? selected[moving] });
  };
  const nudge = (side: 'start' | 'end', by: number): void => {
    const to = selected && { ...selected, [side]: edges[edges.findIndex((at) => at >= selected[side]) + by] };
    if (to && to.start < to.end) setSelected(to);
  };
  const stepToMark = (by: number): void => {
    const ahead = spans.findIndex(({ start }) => start >= (selected?.start ?? 0));
    const from = mark ? spans.indexOf(mark) : (ahead < 0 ? spans.length : ahead) - Number(by > 0);
    if (spans.length) select(spans[(from + by + spans.length) % spans.length]);
  };
  const [next, previous] = rightToLeft ? ['ArrowLeft', 'ArrowRight'] : ['ArrowRight', 'ArrowLeft'];
  useKeys([
    { key: next, label: 'Next word', run: () => step(true) },
    { key: previous, label: 'Previous word', run: () => step(false) },
    { key: `shift+${next}`, label: 'Select onwards', run: () => extend(true) },
    { key: `shift+${previous}`, label: 'Select backwards', run: () => extend(false) },
    { key: 'ArrowDown', label: 'Next span', run: () => stepToMark(1) },
    { key: 'ArrowUp', label: 'Previous span', run: () => stepToMark(-1) },
    { key: '.', label: 'End a character later', run: () => nudge('end', 1) },
    { key: ',', label: 'End a character earlier', run: () => nudge('end', -1) },
    { key: '>', label: 'Start a character later', run: () => nudge('start', 1) },
    { key: '<', label: 'Start a character earlier', run: () => nudge('start', -1) },
  ]);

  /** A click takes a span or a word, and a drag whole words. With Alt, a drag takes characters. */
  const onMouseUp = ({ altKey }: MouseEvent): void => {
    const range = getSelection();
    const ends = range && [
      offsetOf(range.anchorNode, range.anchorOffset),
      offsetOf(range.focusNode, range.focusOffset),
    ];
    if (ends?.[0] === undefined || ends[1] === undefined) return;
    range?.removeAllRanges();
    const [start, end] = [Math.min(ends[0], ends[1]), Math.max(ends[0], ends[1])];
    const isAt = (bounds: Bounds): boolean => bounds.start <= start && start <= bounds.end;
    const clicked = spans.findLast(isAt);
    const inside = words.filter((word) => overlaps(word, { start, end }));
    // A second click on a span takes the word in it.
    if (start === end) select((clicked !== mark && clicked) || (words.findLast(isAt) ?? null));
    else if (altKey) select({ start, end });
    else if (inside.length) select({ start: inside[0].start, end: inside[inside.length - 1].end });
  };
  return { selection: selected && { start: selected.start, end: selected.end }, mark, select, onMouseUp };
}
