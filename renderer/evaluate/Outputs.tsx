import { Download } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { plural } from '../../main/common/counts.ts';
import { TABLE_FORMATS } from '../../main/formats/table-format.ts';
import { plainTerm, type Triple } from '../../main/model/triple.ts';
import {
  lead,
  METRIC_NAMES,
  METRICS,
  type Metric,
  type Metrics,
} from '../../main/tools/systems/metric-names.ts';
import type { SideBySide } from '../../main/tools/systems/side-by-side.ts';
import type { TestInput } from '../../main/tools/systems/store.ts';
import { metricCell } from '../../main/tools/systems/tables.ts';
import { Button } from '../components/Button.tsx';
import { type Column, DataTable } from '../components/DataTable.tsx';
import { choosePath } from '../components/FileChooser.tsx';
import { SearchBox, Select } from '../components/fields.tsx';
import { Empty, Loaded } from '../components/Page.tsx';
import { InputView } from '../components/tree/InputView.tsx';
import { VirtualList } from '../components/VirtualList.tsx';
import { runJob, useJobResult } from '../core/jobs.ts';
import { notify } from '../core/notices.ts';
import { useOperation } from '../core/queries.ts';
import { setParams, useRoute } from '../core/route.ts';
import type { ListedSet } from './types.ts';

/** A reference has no system. */
type Output = Pick<SideBySide['outputs'][number], 'text'> & {
  system: string | null;
  metrics?: Metrics | null;
};

const COLUMNS: Column<Output>[] = [
  {
    title: 'System',
    cell: ({ system }) => (system === null ? <em className="muted">Reference</em> : <bdi>{system}</bdi>),
  },
  {
    title: 'Text',
    cell: ({ text }) => (text ? <p dir="auto">{text}</p> : <span className="muted">No output</span>),
  },
  ...METRICS.filter((metric) => metric !== 'chrfpp').map(
    (metric): Column<Output> => ({
      title: METRIC_NAMES[metric],
      numeric: true,
      cell: ({ metrics }) => metricCell(metric, metrics?.[metric] ?? null)?.shown,
    }),
  ),
];

function Compared({ triples, references, outputs, order }: SideBySide & { order?: Metric }): ReactNode {
  const rows = order
    ? outputs.toSorted((a, b) => lead(order, b.metrics?.[order] ?? 0, a.metrics?.[order] ?? 0))
    : outputs;
  return (
    <>
      <InputView
        height={170}
        triples={triples.map(([subject, property, object]): Triple => [subject, property, object || '–'])}
      />
      <DataTable
        label="Outputs"
        rows={[...references.map((text) => ({ system: null, text })), ...rows]}
        columns={COLUMNS}
      />
    </>
  );
}

const wordsOf = ({ name, category, seen, triples, references }: TestInput): string =>
  [name, category, seen, ...triples.flat().map(plainTerm), ...references].join(' ').toLowerCase();

function Browser({ set, inputs }: { set: ListedSet; inputs: TestInput[] }): ReactNode {
  const { params } = useRoute();
  const [search, setSearch] = useState('');
  const order = METRICS.find((metric) => metric === params.get('order'));
  const words = useMemo(() => inputs.map(wordsOf), [inputs]);
  const found = useMemo(() => {
    const sought = search.toLowerCase().split(/[\s_]+/);
    return [...words.keys()].filter((at) => sought.every((word) => words[at].includes(word)));
  }, [words, search]);
  const selected = Math.max(0, found.indexOf(Number(params.get('input'))));
  const shown = useOperation('systems.outputsAt', { set: set.id, position: found[selected] ?? 0 });
  // Fills in the scores of systems that have none yet.
  useJobResult(
    'systems.scores',
    shown.data?.outputs.some(({ metrics }) => !metrics) ? { set: set.id, by: [] } : null,
  );

  const exportAll = async (): Promise<void> => {
    const out = await choosePath({
      kind: 'save',
      title: 'Export the outputs',
      extensions: [...TABLE_FORMATS],
      name: 'outputs.csv',
    });
    if (out && (await runJob('systems.outputs', { set: set.id, out, overwrite: false })))
      notify(`Exported to ${out}.`);
  };

  return (
    <>
      <div className="toolbar">
        <SearchBox label="Search the inputs" value={search} onChange={setSearch} />
        <span className="grow muted" role="status">
          {plural(found.length, 'input')}
        </span>
        <Select
          label="Order"
          value={order ?? ''}
          options={[
            { value: '', label: 'Systems by name' },
            ...METRICS.map((value) => ({ value, label: `Best ${METRIC_NAMES[value]} first` })),
          ]}
          onChange={(value) => setParams({ order: value })}
        />
        <Button icon={Download} hotkey="e" onClick={exportAll}>
          Export
        </Button>
      </div>
      {found.length ? (
        <div className="split evaluate-outputs">
          <div className="side">
            <VirtualList
              label="Inputs"
              count={found.length}
              rowHeight={50}
              selected={selected}
              stepThrough="input"
              onSelect={(index) => setParams({ input: found[index] })}
              renderRow={(index) => {
                const { name, category, seen, triples } = inputs[found[index]];
                return (
                  <div className="grow">
                    <div className="clip">
                      <bdi>{plainTerm(triples.at(0)?.[0] ?? '')}</bdi>
                    </div>
                    <div className="clip muted">
                      <small>
                        {[
                          name,
                          name.startsWith(category) ? [] : category,
                          plural(triples.length, 'triple'),
                          seen ?? [],
                        ]
                          .flat()
                          .join(' · ')}
                      </small>
                    </div>
                  </div>
                );
              }}
            />
          </div>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
          <div className="detail" tabIndex={0}>
            <Loaded query={shown}>{(input) => <Compared {...input} order={order} />}</Loaded>
          </div>
        </div>
      ) : (
        <Empty title="No input has these words">
          Search for an entity, a property, a category or words of a reference.
        </Empty>
      )}
    </>
  );
}

export function Outputs({ set }: { set: ListedSet }): ReactNode {
  return (
    <Loaded query={useOperation('systems.inputs', { set: set.id })}>
      {({ inputs }) => <Browser set={set} inputs={inputs} />}
    </Loaded>
  );
}
