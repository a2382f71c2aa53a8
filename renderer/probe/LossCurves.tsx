import { scaleLinear } from 'd3-scale';
import type { ReactNode } from 'react';
import {
  Frame,
  LEFT,
  Mark,
  paint,
  RIGHT,
  upward,
  wholeTicks,
} from '../../main/stages/measure/plots/frame.tsx';
import type { LiveRun } from '../../main/tools/probe/results.ts';
import { runName, seedGroups } from '../../main/tools/probe/tables.ts';
import { Panel } from '../components/Page.tsx';

export function LossCurves({ runs, epochs }: { runs: readonly LiveRun[]; epochs: number }): ReactNode {
  const groups = seedGroups(runs);
  const x = scaleLinear([0, epochs], [LEFT, RIGHT]);
  const y = upward(runs.flatMap(({ curve }) => curve.map(({ train, dev = 0 }) => Math.max(train, dev))));
  const xTicks = wholeTicks(x).map((tick) => ({ label: String(tick), at: x(tick) }));
  return (
    <Panel title="Loss">
      <Frame
        title="Loss curves"
        xLabel="Epoch"
        yLabel="Nats per word"
        xTicks={xTicks}
        y={y}
        legend={groups.map(([run]) => runName(run))}
      >
        {groups.flatMap((own, index) =>
          own.map((run) => (
            <g key={`${runName(run)} ${run.seed}`}>
              <polyline
                {...paint(index)}
                fill="none"
                strokeWidth={1.5}
                points={run.curve.map(({ epoch, train }) => `${x(epoch)},${y(train)}`).join(' ')}
              />
              {run.curve.map(
                ({ epoch, dev }) =>
                  dev !== undefined && (
                    <Mark
                      key={epoch}
                      label={`${runName(run)}, epoch ${epoch}: dev perplexity ${Math.exp(dev).toFixed(2)}`}
                    >
                      <circle {...paint(index)} cx={x(epoch)} cy={y(dev)} r={2.5} />
                    </Mark>
                  ),
              )}
            </g>
          )),
        )}
      </Frame>
      <small className="muted">
        Lines are the training part and dots the dev part. The epoch with the lowest dot gives the result.
      </small>
    </Panel>
  );
}
