import type { ReactNode } from 'react';
import { percent } from '../../main/common/counts.ts';
import { Badge } from '../components/Badge.tsx';
import type { MeaningState, ShownReading } from './use-meaning.ts';
import '../checks/checks.css';

const KINDS = {
  missing: { tone: 'warn', title: 'Missing' },
  contradicted: { tone: 'bad', title: 'Contradicted' },
  exchanged: { tone: 'bad', title: 'Changed places' },
  unsupported: { tone: 'warn', title: 'Not in the data' },
  'not-checked': { tone: 'plain', title: 'Too long to read' },
} as const;

function summaryOf({ faithfulness, doubtful, remarks }: ShownReading): string {
  const score = `Faithfulness ${percent(faithfulness)}.`;
  if (remarks.length) return `${score} The model may be wrong: you decide.`;
  return doubtful
    ? `${score} The model doubts the text as a whole.`
    : `${score} The model finds every triple said, and nothing added.`;
}

/** What the model makes of a text. Nothing, where no model reads its language. */
export function MeaningRemarks({
  meaning: { waiting, reading, error },
}: {
  meaning: MeaningState;
}): ReactNode {
  if (!waiting && !reading && !error) return null;
  return (
    <section className="stack tight" aria-label="Meaning">
      <small className="muted" role="status" title={reading?.model}>
        {reading ? summaryOf(reading) : (error ?? 'Reading for meaning…')}
      </small>
      {reading && reading.remarks.length > 0 && (
        <ul className="findings">
          {reading.remarks.map(({ kind, about }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a remark is known only by its place
            <li key={index} className="row">
              <Badge tone={KINDS[kind].tone}>{KINDS[kind].title}</Badge>
              <span className="grow" dir="auto">
                {about}
              </span>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
