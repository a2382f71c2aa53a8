import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { METRIC_NAMES, SPLITS } from '../../main/tools/systems/metric-names.ts';
import type { Scores } from '../../main/tools/systems/scores.ts';
import {
  differenceTable,
  metricPlot,
  metricsIn,
  SPLIT_NAMES,
  scoresPaper,
  scoresTable,
  signatureLines,
  splitTable,
} from '../../main/tools/systems/tables.ts';
import { Button } from '../components/Button.tsx';
import { Checkbox, Select } from '../components/fields.tsx';
import { Loaded } from '../components/Page.tsx';
import { runJob, useJobResult } from '../core/jobs.ts';
import { useOperation } from '../core/queries.ts';
import { setParams, useRoute } from '../core/route.ts';
import { exportPaper } from '../measure/ExportDialog.tsx';
import { PlotPanel, TablePanel } from '../measure/parts.tsx';
import type { ListedSet } from './types.ts';

function Figures({ scores }: { scores: Scores }): ReactNode {
  const { params } = useRoute();
  const metrics = metricsIn(scores);
  const metric = metrics.find((name) => name === params.get('metric')) ?? metrics[0];
  const splits = SPLITS.filter((split) => scores.groups.some(({ by }) => by === split));
  const by = splits.find((name) => name === params.get('by'));
  const split = by && splitTable(scores, by, metric);
  return (
    <>
      <TablePanel table={scoresTable(scores, true)} />
      <div className="row wrap">
        <Select
          label="Metric"
          value={metric}
          options={metrics.map((value) => ({ value, label: METRIC_NAMES[value] }))}
          onChange={(value) => setParams({ metric: value })}
        />
        <Select
          label="Split"
          value={by ?? ''}
          options={[
            { value: '', label: 'On all inputs' },
            ...splits.map((value) => ({ value, label: `By ${SPLIT_NAMES[value]}` })),
          ]}
          onChange={(value) => setParams({ by: value })}
        />
      </div>
      {split ? (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else that takes the focus
        <div className="evaluate-wide" tabIndex={0}>
          <TablePanel table={split} />
        </div>
      ) : (
        <PlotPanel plot={metricPlot(scores, metric)} />
      )}
      {scores.systems.length > 1 && <TablePanel table={differenceTable(scores)} />}
      <small className="muted stack tight">
        <span>The scores equal sacreBLEU’s with these signatures.</span>
        {signatureLines(scores).map((line) => (
          <code key={line}>{line}</code>
        ))}
      </small>
    </>
  );
}

export function ScoresView({ set }: { set: ListedSet }): ReactNode {
  const { params } = useRoute();
  const baseline = set.systems.find(({ id }) => id === params.get('baseline'))?.id;
  const hasModel = Boolean(useOperation('systems.list', {}).data?.hasModel);
  const request = { set: set.id, baseline, meaning: hasModel && params.has('meaning') };
  const result = useJobResult('systems.scores', request);
  const exportScores = (scores: Scores): Promise<void> =>
    exportPaper(
      { ...scoresPaper(scores), names: scores.systems.map(({ name }) => name) },
      'systems',
      (target) => runJob('systems.scores', { ...request, ...target }),
    );
  return (
    <>
      <div className="toolbar">
        {set.systems.length > 1 && (
          <Select
            label="Baseline"
            value={baseline ?? ''}
            options={[
              { value: '', label: 'Compare with the highest BLEU' },
              ...set.systems.map(({ id, name }) => ({ value: id, label: `Compare with ${name}` })),
            ]}
            onChange={(id) => setParams({ baseline: id })}
          />
        )}
        {hasModel && (
          <Checkbox
            label="Faithfulness by the model"
            value={request.meaning}
            onChange={(on) => setParams({ meaning: on ? 1 : null })}
          />
        )}
        <span className="grow muted" role="status">
          {result.isFetching && 'Scoring…'}
        </span>
        <Button
          icon={Download}
          hotkey="e"
          disabled={!result.data}
          onClick={() => result.data && exportScores(result.data)}
        >
          Export
        </Button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <div className="page-body stack evaluate-scores" tabIndex={0} aria-busy={result.isFetching}>
        <Loaded query={result}>{(scores) => <Figures scores={scores} />}</Loaded>
      </div>
    </>
  );
}
