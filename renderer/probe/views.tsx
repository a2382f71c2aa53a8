import { Download, Play, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { TableView } from '../../main/stages/measure/report/views.tsx';
import { PRESETS } from '../../main/tools/probe/presets.ts';
import type { ProbeRequest } from '../../main/tools/probe/request.ts';
import type { LiveRun, ProbePlan, ProbeResult } from '../../main/tools/probe/results.ts';
import { STARTS_AGAIN } from '../../main/tools/probe/results.ts';
import { describeEstimate, epochTables, reportTables, resultTable } from '../../main/tools/probe/tables.ts';
import { Button } from '../components/Button.tsx';
import { Loaded, Panel } from '../components/Page.tsx';
import { confirm } from '../components/questions.tsx';
import type { JobStatus } from '../core/client.ts';
import { runJob } from '../core/jobs.ts';
import { act, useOperation } from '../core/queries.ts';
import { exportPaper } from '../measure/ExportDialog.tsx';
import { TablePanel } from '../measure/parts.tsx';
import { LossCurves } from './LossCurves.tsx';
import { Samples } from './Samples.tsx';

function Figures({
  title,
  of,
  actions,
}: {
  title: string;
  of: ProbePlan | ProbeResult;
  actions?: ReactNode;
}): ReactNode {
  return (
    <Panel title={title} actions={actions}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else that takes the focus */}
      <div className="stack tight probe-table" tabIndex={0}>
        <TableView table={resultTable(of)} />
        <small className="muted">{of.notes.join(' ')}</small>
      </div>
    </Panel>
  );
}

export function PlanView({ plan, onTrain }: { plan: ProbePlan; onTrain(): void }): ReactNode {
  return (
    <>
      <div className="callout row">
        <span className="grow">
          {plan.startsAgain && <strong>{STARTS_AGAIN} </strong>}
          {plan.estimate && describeEstimate(plan.estimate)} You can work on other screens meanwhile.
        </span>
        <Button tone="primary" icon={Play} hotkey="t" onClick={onTrain}>
          {plan.estimate?.resumed ? 'Resume' : 'Train'}
        </Button>
      </div>
      <Figures title="Before training" of={plan} />
      <Samples runs={plan.runs} />
    </>
  );
}

export function TrainingView({
  request,
  status,
  live,
}: {
  request: ProbeRequest;
  status: JobStatus | null;
  live: LiveRun[];
}): ReactNode {
  const { message = 'Starting', done, total } = status?.progress ?? {};
  return (
    <>
      <div className="callout row">
        <span>{message}</span>
        <progress className="grow" aria-label="Training" value={done} max={total} />
        <Button hotkey="s" disabled={!status} onClick={() => status && act('job.cancel', { id: status.id })}>
          Stop and keep
        </Button>
      </div>
      <LossCurves runs={live} epochs={request.epochs ?? PRESETS[request.preset].epochs} />
    </>
  );
}

export function ResultView({ id }: { id: string }): ReactNode {
  const forget = async (): Promise<void> => {
    if (await confirm('Delete this result?', 'To see it again, you would have to train again.', 'Delete'))
      await act('probe.forget', { id });
  };
  return (
    <Loaded query={useOperation('probe.report', { id })}>
      {(report) => {
        if (!report) return null;
        const { result } = report;
        const names = [...new Set(result.runs.map(({ corpus }) => corpus))];
        const contents = { tables: reportTables(result), plots: [], names };
        const actions = (
          <>
            <Button
              icon={Download}
              hotkey="e"
              onClick={() =>
                exportPaper(contents, 'probe', (target) => runJob('probe.export', { id, ...target }))
              }
            >
              Export with the comparison
            </Button>
            <Button icon={Trash2} aria-label="Delete this result" onClick={forget} />
          </>
        );
        return (
          <>
            <Figures title="Result" of={result} actions={actions} />
            <Samples runs={result.runs} />
            {epochTables(result).map((table) => (
              <TablePanel key={table.id} table={table} />
            ))}
            <LossCurves runs={result.runs} epochs={result.epochs} />
          </>
        );
      }}
    </Loaded>
  );
}
