import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { DEFAULTS } from '../../main/tools/probe/defaults.ts';
import type { ProbeRequest } from '../../main/tools/probe/request.ts';
import type { LiveRun } from '../../main/tools/probe/results.ts';
import { Button } from '../components/Button.tsx';
import { Empty, Loaded, Page } from '../components/Page.tsx';
import { confirm, showDialog } from '../components/questions.tsx';
import { When } from '../components/When.tsx';
import type { OutputOf } from '../core/client.ts';
import { runningJobs } from '../core/jobs.ts';
import { act, useOperation } from '../core/queries.ts';
import { ScoreDialog } from './ScoreDialog.tsx';
import { Setup } from './Setup.tsx';
import { preview, sourceName, startTraining, update, useProbeState } from './state.ts';
import { PlanView, ResultView, TrainingView } from './views.tsx';
import '../measure/measure.css';
import './probe.css';

const titleOf = ({ sources, preset, split }: ProbeRequest): string =>
  `${sources.map(sourceName).join(', ')} (${preset}${split === 'unseen' ? ', unseen' : ''})`;

async function discard(id: string): Promise<void> {
  if (await confirm('Discard this probe?', 'Its training so far is lost.', 'Discard'))
    await act('probe.discard', { id });
}

function Probe({ path, categories, releases }: OutputOf<'measure.choices'>): ReactNode {
  const { plan, work, status, live, ...state } = useProbeState(path);
  const { reports = [], unfinished = [] } = useOperation('probe.reports', {}).data ?? {};
  const jobs = runningJobs.useState();
  const released = releases.map(({ label }) => `${path}@${label}`);
  const request = state.request ?? {
    ...DEFAULTS,
    sources: categories.length ? [path] : [],
  };
  const chosen = reports.find(({ id }) => id === state.shown)?.id;
  const shown = chosen ?? (plan || work ? undefined : reports.at(0)?.id);

  // One that was started before a reload, or in another window.
  const adopted = work ? undefined : jobs.find(({ name }) => name === 'probe.run');

  function detail(): ReactNode {
    if (adopted) {
      const runs = (adopted.progress?.detail as LiveRun[] | undefined) ?? [];
      return <TrainingView request={unfinished.at(0)?.request ?? request} status={adopted} live={runs} />;
    }
    if (work === 'training') return <TrainingView request={request} status={status} live={live} />;
    if (work) return <Empty title="Preparing the preview">{status?.progress?.message}</Empty>;
    if (shown) return <ResultView id={shown} />;
    if (plan) return <PlanView plan={plan} onTrain={() => void startTraining(path, request)} />;
    return (
      <Empty title="How hard is a corpus for a neural generator?">
        The probe trains the same small model on equally many pairs from each corpus, and compares perplexity
        and BLEU. Add the corpora, then preview: you see the delexicalisation, a baseline and the time before
        any training starts.
      </Empty>
    );
  }

  const score = (): Promise<void> =>
    showDialog((answer) => <ScoreDialog releases={released} onClose={answer} />);
  return (
    <Page
      fill
      title="Probe"
      actions={
        <Button
          disabled={!released.length}
          title={released.length ? undefined : 'Make a release first'}
          onClick={score}
        >
          Score a system's output
        </Button>
      }
    >
      <div className="split probe">
        <div className="side">
          <fieldset className="stack" aria-label="Settings" disabled={work !== null || Boolean(adopted)}>
            <Setup
              request={request}
              own={[path, ...released]}
              categories={categories}
              onChange={(changed) => update(path, { request: changed, plan: null })}
            />
            <Button
              tone={plan ? undefined : 'primary'}
              hotkey="p"
              disabled={!request.sources.length || work !== null || Boolean(adopted)}
              onClick={() => void preview(path, request)}
            >
              Preview and estimate
            </Button>
            {unfinished.length > 0 && work !== 'training' && !adopted && (
              <div className="stack tight">
                <h2>Unfinished</h2>
                {unfinished.map(({ id, at, request: saved }) => (
                  <div key={id} className="row">
                    <Button
                      tone="quiet"
                      className="grow"
                      onClick={() => void preview(path, { ...DEFAULTS, ...saved })}
                    >
                      <span className="grow clip">{titleOf(saved)}</span>
                      <When at={at} />
                    </Button>
                    <Button
                      icon={Trash2}
                      aria-label={`Discard ${titleOf(saved)}`}
                      onClick={() => discard(id)}
                    />
                  </div>
                ))}
              </div>
            )}
            {reports.length > 0 && (
              <div className="stack tight">
                <h2>Results</h2>
                {reports.map(({ id, at, request: saved }) => (
                  <Button
                    key={id}
                    tone="quiet"
                    aria-current={id === shown}
                    onClick={() => update(path, { shown: id })}
                  >
                    <span className="grow clip">{titleOf(saved)}</span>
                    <When at={at} />
                  </Button>
                ))}
              </div>
            )}
          </fieldset>
        </div>
        <div className="detail">{detail()}</div>
      </div>
    </Page>
  );
}

export default function ProbeScreen(): ReactNode {
  return <Loaded query={useOperation('measure.choices', {})}>{(choices) => <Probe {...choices} />}</Loaded>;
}
