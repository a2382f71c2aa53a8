import { Download } from 'lucide-react';
import { type ComponentType, type ReactNode, useMemo } from 'react';
import { inLanguage } from '../../main/stages/measure/report/summary-tables.ts';
import type { Scope } from '../../main/stages/measure/scope.ts';
import { Button } from '../components/Button.tsx';
import { Select } from '../components/fields.tsx';
import { Empty, Loaded, Page } from '../components/Page.tsx';
import { Tabs } from '../components/Tabs.tsx';
import type { OutputOf } from '../core/client.ts';
import { useOperation } from '../core/queries.ts';
import { goTo, setParams, useRoute } from '../core/route.ts';
import { OriginSelect, originNamed } from '../drafts/OriginSelect.tsx';
import { Dashboard } from './Dashboard.tsx';
import { exportReport } from './ExportDialog.tsx';
import { GapsView } from './Gaps.tsx';
import { exportOrigins, OriginsView } from './Origins.tsx';
import { PlanningView } from './Planning.tsx';
import type { View } from './parts.tsx';
import { TablesView } from './Tables.tsx';
import { TEXT_OPTIONS } from './text-options.ts';
import { useStatistics } from './use-statistics.ts';
import { Wordings } from './Wordings.tsx';

const TABS: { id: string; title: string; component: ComponentType<View> }[] = [
  { id: 'dashboard', title: 'Dashboard', component: Dashboard },
  { id: 'tables', title: 'Tables', component: TablesView },
  { id: 'gaps', title: 'Gaps', component: GapsView },
  { id: 'planning', title: 'Micro-planning', component: PlanningView },
  { id: 'wordings', title: 'Wordings', component: Wordings },
  { id: 'origins', title: 'Origins', component: OriginsView },
];

function Measures({ path, categories }: OutputOf<'measure.choices'>): ReactNode {
  const { params } = useRoute();
  const tab = TABS.find(({ id }) => id === params.get('tab')) ?? TABS[0];
  const category = categories.find((name) => name === params.get('category')) ?? null;
  const texts = TEXT_OPTIONS.find(({ value }) => value === params.get('texts'))?.value ?? 'all';
  const origin = tab.id === 'origins' ? undefined : originNamed(params.get('origin'));
  const scope = useMemo(
    (): Scope => ({ categories: category ? [category] : [], texts, origins: origin && [origin] }),
    [category, texts, origin],
  );
  const { statistics, updating, error, retry } = useStatistics(scope);
  const text = statistics
    ? (inLanguage(statistics, params.get('lang') ?? '') ?? statistics.languages.at(0))
    : undefined;
  const languages = statistics?.languages.map(({ language }) => language) ?? [];

  return (
    <Page
      fill
      title="Measure"
      tools={<Tabs label="Views" tabs={TABS} value={tab.id} onChange={(id) => setParams({ tab: id })} />}
      actions={
        <Button
          icon={Download}
          hotkey="e"
          onClick={() =>
            tab.id === 'origins'
              ? exportOrigins({ scope, text }, params)
              : exportReport(
                  { sources: [path], scope, cache: true },
                  'measures',
                  statistics ? [{ name: path.replace(/^.*[\\/]|\.espalier$/gi, ''), statistics }] : [],
                )
          }
        >
          Export
        </Button>
      }
    >
      <div className="toolbar">
        <Select
          label="Category"
          value={category ?? ''}
          options={[{ value: '', label: 'All categories' }, ...categories]}
          onChange={(value) => setParams({ category: value, term: null })}
        />
        <Select
          label="Texts"
          value={texts}
          options={TEXT_OPTIONS}
          onChange={(value) => setParams({ texts: value })}
        />
        {tab.id !== 'origins' && (
          <OriginSelect value={origin} onChange={(chosen) => setParams({ origin: chosen ?? null })} />
        )}
        {text && languages.length > 1 && (
          <Select
            label="Language"
            value={text.language}
            options={languages}
            onChange={(lang) => setParams({ lang })}
          />
        )}
        <span className="muted" role="status">
          {updating && (statistics ? 'Updating the figures…' : 'Measuring…')}
          {error && `${error.message} ${statistics ? 'These figures may be out of date.' : ''}`}
        </span>
        {error && <Button onClick={retry}>Measure again</Button>}
      </div>
      {statistics && <tab.component statistics={statistics} text={text} category={category} scope={scope} />}
    </Page>
  );
}

export default function MeasureScreen(): ReactNode {
  return (
    <Loaded query={useOperation('measure.choices', {})}>
      {(choices) =>
        choices.categories.length ? (
          <Measures {...choices} />
        ) : (
          <Page title="Measure">
            <Empty
              title="Nothing to measure yet"
              actions={
                <>
                  <Button tone="primary" onClick={() => goTo('select')}>
                    Select inputs
                  </Button>
                  <Button onClick={() => goTo('compare')}>Measure another corpus</Button>
                </>
              }
            >
              Select inputs or import a corpus, and its variety is shown here as it grows.
            </Empty>
          </Page>
        )
      }
    </Loaded>
  );
}
