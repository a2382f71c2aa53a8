import type { ReactNode } from 'react';
import { formatCount, percent, plural } from '../../main/common/counts.ts';
import { ShapeIcon } from '../../main/stages/measure/plots/shapes.tsx';
import { shapeTypeName } from '../../main/stages/measure/report/corpus-tables.ts';
import { layerTables } from '../../main/stages/measure/report/layer-tables.ts';
import { ESTIMATE_NOTE } from '../../main/stages/measure/report/summary-tables.ts';
import { MarkedText } from '../../main/stages/measure/report/views.tsx';
import {
  CONSTRUCTION_NAMES,
  CONSTRUCTION_PATTERNS,
  CONSTRUCTIONS,
  type Construction,
} from '../../main/stages/measure/text/constructions.ts';
import type { Estimate, PlanningRow } from '../../main/stages/measure/text/planning.ts';
import { type Column, DataTable } from '../components/DataTable.tsx';
import { Dialog } from '../components/Dialog.tsx';
import { Empty, Panel } from '../components/Page.tsx';
import { showDialog } from '../components/questions.tsx';
import { linkTo } from '../core/route.ts';
import { Pending, TablePanel, type View } from './parts.tsx';

type Row = PlanningRow & { name: string; heading: ReactNode };

function showExamples(row: Row, construction: Construction, { texts, examples }: Estimate): void {
  void showDialog<void>((close) => (
    <Dialog wide title={`${CONSTRUCTION_NAMES[construction]}: ${row.name}`} onClose={close}>
      <p className="muted">
        Found in {formatCount(texts)} of {plural(row.texts, 'text')}
        {texts > examples.length ? `; here are ${examples.length} at random` : ''}.{' '}
        {CONSTRUCTION_PATTERNS[construction]}
      </p>
      <ul className="plain-list">
        {examples.map((example, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a corpus may repeat a text
          <li key={index} className="row">
            <span className="grow">
              <MarkedText {...example} />
            </span>
            <a href={linkTo('corpus', { entry: example.entry })} onClick={() => close()}>
              Open entry
            </a>
          </li>
        ))}
      </ul>
    </Dialog>
  ));
}

function ShareCell({ row, construction }: { row: Row; construction: Construction }): ReactNode {
  const estimate = row.constructions?.[construction];
  if (!estimate?.texts) return <span className="share muted">0%</span>;
  const shown = percent(estimate.share, estimate.share < 0.01 ? 1 : 0);
  return (
    <button
      type="button"
      className="share"
      style={{ backgroundSize: `${percent(estimate.share)} 100%` }}
      aria-label={`${shown}: examples of ${CONSTRUCTION_NAMES[construction].toLowerCase()}, ${row.name}`}
      onClick={() => showExamples(row, construction, estimate)}
    >
      {shown}
    </button>
  );
}

export function PlanningView({ text, category }: View): ReactNode {
  if (!text)
    return (
      <Empty title="No texts yet">Once texts are written, this shows how they join their triples.</Empty>
    );
  if (!text.detail)
    return (
      <div className="page-body">
        <Pending title="Micro-planning" />
      </div>
    );
  const { all, byShapeType, byShape } = text.detail.planning;
  const columns: Column<Row>[] = [
    { title: 'Shape', cell: (row) => row.heading },
    { title: 'Texts', numeric: true, cell: (row) => row.texts },
    { title: 'Triples per sentence', numeric: true, cell: (row) => row.triplesPerSentence.toFixed(2) },
    ...(all.constructions ? CONSTRUCTIONS : []).map((construction) => ({
      title: CONSTRUCTION_NAMES[construction],
      numeric: true,
      cell: (row: Row) => <ShareCell row={row} construction={construction} />,
    })),
  ];
  const types = [
    ...byShapeType.map((row) => ({ ...row, name: shapeTypeName(row.shapeType) })),
    { ...all, name: 'all shapes' },
  ];
  const shapes = byShape.map((row) => ({
    ...row,
    name: row.shape,
    heading: (
      <a href={linkTo('corpus', { category, shape: row.shape })} aria-label={`Entries of shape ${row.shape}`}>
        <ShapeIcon shape={row.shape} />
      </a>
    ),
  }));
  return (
    <div className="page-body stack planning">
      {layerTables(text).map((table) => (
        <TablePanel key={table.id} table={table} />
      ))}
      <p className="callout">
        The figures below cover all texts, and use no layers.{' '}
        {all.constructions
          ? `The share of texts with each construction. ${ESTIMATE_NOTE} Choose a figure to see the examples behind it.`
          : `Constructions are estimated for English only. For ${text.language}, this shows triples per sentence.`}
      </p>
      <Panel title="By shape type">
        <DataTable
          label="Micro-planning by shape type"
          columns={columns}
          rows={types.map((row) => ({ ...row, heading: row.name }))}
        />
      </Panel>
      <Panel title="By shape">
        <DataTable label="Micro-planning by shape" columns={columns} rows={shapes} />
      </Panel>
    </div>
  );
}
