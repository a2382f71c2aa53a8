import type { ReactNode } from 'react';
import { type Annotated, type Bounds, DOUBTS, marksOf, type Sentence } from '../../main/model/layers.ts';
import { MarkedWording } from './MarkedWording.tsx';

/** The sentences, and any words between them that belong to none. */
function linesOf({ wording, marks }: Annotated): (Sentence | Bounds)[] {
  const lines: (Sentence | Bounds)[] = [];
  let done = 0;
  const addGap = (end: number): void => {
    if (wording.slice(done, end).trim()) lines.push({ start: done, end });
  };
  for (const sentence of marksOf(marks, 'sentence').filter(({ start, end }) => end > start)) {
    addGap(sentence.start);
    lines.push(sentence);
    done = sentence.end;
  }
  addGap(wording.length);
  return lines;
}

interface SentencesProps extends Annotated {
  language: string;
  selection?: Bounds | null;
}

/** A text with its marks, a sentence to a line, each with the triples that it says. */
export function Sentences({ language, selection, ...annotated }: SentencesProps): ReactNode {
  return linesOf(annotated).map((line) => (
    <div key={line.start} className="sentence">
      <p className="marked" lang={language} dir="auto">
        <MarkedWording {...annotated} part={line} selection={selection} />
      </p>
      <p className="says row wrap muted">
        {'triples' in line ? (line.triples.length ? 'Says' : 'Says no triple') : 'Not in a sentence'}
        {'triples' in line &&
          line.triples.map((triple) => (
            <span key={triple} className="badge plain">
              {triple + 1} <bdi className="property">{annotated.triples[triple][1]}</bdi>
            </span>
          ))}
        {'triples' in line && line.doubt && <span className="badge warn">? {DOUBTS[line.doubt]}</span>}
      </p>
    </div>
  ));
}
