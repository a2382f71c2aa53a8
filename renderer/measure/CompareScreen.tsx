import { Download, FolderOpen, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { plural } from '../../main/common/counts.ts';
import { PACKED_EXTENSIONS } from '../../main/formats/table-format.ts';
import type { Comparison } from '../../main/stages/measure/comparison.ts';
import { shapePlot } from '../../main/stages/measure/plots/plots.tsx';
import { sharedPlots } from '../../main/stages/measure/report/contents.ts';
import { summaryTables } from '../../main/stages/measure/report/summary-tables.ts';
import type { Scope } from '../../main/stages/measure/scope.ts';
import { Button } from '../components/Button.tsx';
import { choosePaths } from '../components/FileChooser.tsx';
import { NumberInput, Select } from '../components/fields.tsx';
import { Empty, Loaded, Page } from '../components/Page.tsx';
import type { InputOf, OutputOf } from '../core/client.ts';
import { useJobResult } from '../core/jobs.ts';
import { useOperation } from '../core/queries.ts';
import { createStore } from '../core/store.ts';
import { OriginSelect } from '../drafts/OriginSelect.tsx';
import { chooseCategories } from './CategoriesDialog.tsx';
import { exportReport } from './ExportDialog.tsx';
import { PlotPanel, TablePanel } from './parts.tsx';
import { TEXT_OPTIONS } from './text-options.ts';

const SAMPLES = [
  { value: '', label: 'Whole corpora' },
  { value: 'texts', label: 'Samples of equally many texts' },
  { value: 'inputs', label: 'Samples of equally many inputs' },
  { value: 'words', label: 'Samples of equally many words' },
] as const;

interface Setup {
  sources: { source: string; label: string }[];
  unit: (typeof SAMPLES)[number]['value'];
  size?: number;
  seed: number;
  texts: Scope['texts'];
  /** None means all. */
  categories?: string[];
  language?: string;
  origins?: Scope['origins'];
}

/** By project path. It outlasts a visit to another screen. */
const setups = createStore<Record<string, Setup>>({});

function Results({ corpora, conditions, notes }: Comparison): ReactNode {
  const stated = [...conditions, ...notes];
  if (corpora.length === 1)
    stated.push('Add a release, or WebNLG, RNNLG or E2E files, to set beside it. Nothing is imported.');
  const [data, ...texts] = summaryTables(corpora);
  const [sizes, ...plots] = sharedPlots(corpora);
  return (
    <>
      {stated.length > 0 && <p className="muted">{stated.join(' ')}</p>}
      <div className={corpora.length > 3 ? 'stack' : 'cards'}>
        <div className="stack">
          <TablePanel table={data} />
          <PlotPanel plot={sizes} />
        </div>
        {texts.map((table) => (
          <TablePanel key={table.id} table={table} />
        ))}
      </div>
      <div className="cards">
        {plots.map((plot) => (
          <PlotPanel key={plot.id} plot={plot} />
        ))}
      </div>
      {corpora.map(({ name, statistics }) => (
        <PlotPanel key={name} plot={{ ...shapePlot(statistics), title: `${name}: inputs by shape` }} />
      ))}
    </>
  );
}

function Compare({ path, categories, releases }: OutputOf<'measure.choices'>): ReactNode {
  const project = { source: path, label: 'This project' };
  const setup = setups.useState()[path] ?? {
    sources: categories.length ? [project] : [],
    unit: '',
    seed: 1,
    texts: 'all',
  };
  const { sources, unit, size, seed, texts } = setup;
  const change = (changed: Partial<Setup>): void =>
    setups.set((all) => ({ ...all, [path]: { ...setup, ...changed } }));
  const isNew = ({ source }: { source: string }): boolean =>
    !sources.some((other) => other.source === source);
  const add = (added: Setup['sources']): void => change({ sources: [...sources, ...added.filter(isNew)] });
  const own = [
    project,
    ...releases.map(({ id, label }) => ({ source: `${path}@${id}`, label: `Release ${label}` })),
  ].filter(isNew);

  const request: InputOf<'measure.compare'> = {
    sources: sources.map(({ source }) => source),
    scope: { texts, categories: setup.categories, language: setup.language, origins: setup.origins },
    sample: unit ? { unit, size, seed } : undefined,
    cache: true,
  };
  const result = useJobResult('measure.compare', sources.length ? request : null);
  const languages = result.data?.languages ?? [];

  const limitCategories = async (): Promise<void> => {
    const chosen = await chooseCategories(
      // A category that was ticked may have gone, and the comparison is then refused.
      result.data?.categories ?? [...new Set([...categories, ...(setup.categories ?? [])])],
      setup.categories ?? [],
    );
    if (chosen) change({ categories: chosen, size: undefined });
  };

  const addFiles = async (): Promise<void> => {
    const paths = await choosePaths({
      kind: 'open',
      title: 'Add a corpus: a file, or a folder of them',
      extensions: ['xml', 'json', 'jsonl', 'csv', 'tsv', 'xlsx', ...PACKED_EXTENSIONS, 'espalier'],
      multiple: true,
      folders: true,
    });
    add(paths.map((source) => ({ source, label: source.split(/[\\/]/).findLast(Boolean) ?? source })));
  };

  return (
    <Page
      fill
      title="Compare"
      actions={
        <>
          {own.length > 0 && (
            <Select
              label="Add from this project"
              value=""
              options={[
                { value: '', label: 'Add from this project…' },
                ...own.map(({ source, label }) => ({ value: source, label })),
              ]}
              onChange={(value) => add(own.filter(({ source }) => source === value))}
            />
          )}
          <Button icon={FolderOpen} hotkey="a" onClick={addFiles}>
            Add a corpus
          </Button>
          <Button
            icon={Download}
            hotkey="e"
            disabled={!result.data}
            onClick={() => exportReport(request, 'comparison', result.data?.corpora)}
          >
            Export
          </Button>
        </>
      }
    >
      {sources.length ? (
        <>
          <div className="toolbar">
            {sources.map(({ source, label }) => (
              <Button
                key={source}
                icon={X}
                title={source}
                aria-label={`Remove ${label}`}
                onClick={() =>
                  change({
                    sources: sources.filter((other) => other.source !== source),
                    categories: [],
                    language: undefined,
                    size: undefined,
                  })
                }
              >
                {label}
              </Button>
            ))}
            <span className="grow muted" role="status">
              {result.isFetching && 'Measuring…'}
            </span>
            <Button disabled={!result.data && !setup.categories?.length} onClick={limitCategories}>
              {setup.categories?.length ? plural(setup.categories.length, 'category') : 'All categories'}
            </Button>
            {(languages.length > 1 || setup.language) && (
              <Select
                label="Language"
                value={setup.language ?? ''}
                options={[{ value: '', label: 'All languages' }, ...languages]}
                onChange={(value) => change({ language: value || undefined, size: undefined })}
              />
            )}
            <Select
              label="Texts of a project"
              value={texts}
              options={TEXT_OPTIONS}
              onChange={(value) => change({ texts: value })}
            />
            <OriginSelect
              value={setup.origins?.[0]}
              onChange={(origin) => change({ origins: origin && [origin] })}
            />
            <Select
              label="Sampling"
              value={unit}
              options={SAMPLES}
              onChange={(value) => change({ unit: value, size: undefined })}
            />
            {unit && (
              <span className="row sample-fields">
                Size
                <NumberInput
                  label="Size"
                  min={1}
                  value={size ?? result.data?.sample?.size ?? 0}
                  onChange={(value) => change({ size: value })}
                />
                Seed
                <NumberInput
                  label="Seed"
                  min={0}
                  value={seed}
                  onChange={(value) => change({ seed: value })}
                />
              </span>
            )}
          </div>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else that takes the focus */}
          <div className="page-body stack" tabIndex={0} aria-busy={result.isFetching}>
            <Loaded query={result}>{(comparison) => <Results {...comparison} />}</Loaded>
          </div>
        </>
      ) : (
        <Empty title="Add corpora to compare">
          Set this project, its releases, and WebNLG, RNNLG or E2E files side by side. Nothing is imported.
        </Empty>
      )}
    </Page>
  );
}

export default function CompareScreen(): ReactNode {
  return <Loaded query={useOperation('measure.choices', {})}>{(choices) => <Compare {...choices} />}</Loaded>;
}
