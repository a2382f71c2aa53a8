import type { ReactNode } from 'react';
import { formatCount, percent, plural } from '../../main/common/counts.ts';
import type { LayerAgreement } from '../../main/stages/annotate/agreement.ts';
import { type Column, DataTable } from '../components/DataTable.tsx';
import { Empty, Loaded, Panel } from '../components/Page.tsx';
import { useJobResult } from '../core/jobs.ts';

const columnsFor = (annotators: string[]): Column<LayerAgreement>[] => [
  { title: 'Layer', cell: ({ layer }) => layer },
  ...annotators.map((name, at) => ({
    title: `Spans by ${name}`,
    numeric: true,
    cell: (row: LayerAgreement) => row.spans[at],
  })),
  { title: 'Same words', numeric: true, cell: ({ shared }) => shared },
  { title: 'F1 on spans', numeric: true, cell: ({ f1 }) => f1.toFixed(2) },
  {
    title: 'Labels that agree',
    cell: ({ labels }) =>
      labels
        .map(
          ({ name, raw, kappa }) =>
            `${name} ${percent(raw)}${kappa === null ? '' : ` (κ ${kappa.toFixed(2)})`}`,
        )
        .join(', ') || 'no span in common',
  },
  { title: 'Differences', numeric: true, cell: ({ disputes }) => disputes },
];

export function Agreement(): ReactNode {
  return (
    <div className="detail grow">
      <Loaded query={useJobResult('layers.agreement', {})}>
        {({ pairs }) =>
          pairs.length ? (
            <>
              {pairs.map(({ annotators, texts, identical, layers }) => (
                <Panel key={annotators.join('\n')} title={annotators.join(' and ')}>
                  <p className="muted">
                    Both reviewed {plural(texts, 'text')}, and agree wholly on {formatCount(identical)}.
                  </p>
                  <DataTable
                    label={`Agreement of ${annotators.join(' and ')}`}
                    rows={layers}
                    columns={columnsFor(annotators)}
                  />
                </Panel>
              ))}
              <p className="muted">
                Labels are compared on the spans that both marked. Cohen’s κ needs a fixed set of labels, of
                which more than one was used. Both started from the same suggestions, which raises agreement.
              </p>
            </>
          ) : (
            <Empty title="No text has two reviews yet">Settings → Layers asks for a second annotator.</Empty>
          )
        }
      </Loaded>
    </div>
  );
}
