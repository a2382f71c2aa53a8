import type { ReactNode } from 'react';
import { DOUBTS, gapsIn, labelText, type Mark, markKey } from '../../main/model/layers.ts';
import { plainTerm } from '../../main/model/triple.ts';
import type { AnnotationTask } from '../../main/stages/annotate/tasks.ts';

interface DoubtsProps {
  task: AnnotationTask;
  marks: Mark[];
  onSelect(mark: Mark): void;
}

/** What to look at before confirming. */
export function Doubts({ task: { wording, triples, unaligned }, marks, onSelect }: DoubtsProps): ReactNode {
  const gaps = gapsIn({ triples, marks });
  const doubted = marks.filter(({ kind, doubt }) => doubt && kind !== 'sentence');
  const notes = [
    ...gaps.entities.map((entity) => `Nothing refers to ${plainTerm(entity)}.`),
    ...gaps.triples.map((triple) => `No sentence says triple ${triple + 1}, ${triples[triple][1]}.`),
    ...unaligned.map(
      ({ kind, term, words }) => `The imported ${kind}${words && ` “${words}”`} (${term}) found no place.`,
    ),
  ];
  if (!doubted.length && !notes.length) return null;
  return (
    <ul className="callout warn doubts" aria-label="Doubts">
      {doubted.map((mark) => (
        <li key={markKey(mark)}>
          <button
            type="button"
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => onSelect(mark)}
          >
            <bdi>{wording.slice(mark.start, mark.end) || 'Deleted words'}</bdi>
          </button>
          , {labelText(mark, triples)}: {mark.doubt && DOUBTS[mark.doubt].toLowerCase()}.
        </li>
      ))}
      {[...new Set(notes)].map((note) => (
        <li key={note}>{note}</li>
      ))}
    </ul>
  );
}
