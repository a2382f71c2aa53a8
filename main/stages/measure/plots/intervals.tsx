import { scaleLinear } from 'd3-scale';
import { clip, GRID, INK, Mark, paint, RIGHT, Svg } from './frame.tsx';
import type { Plot } from './plots.tsx';

export interface Estimate {
  name: string;
  value: number;
  /** Null where there is no interval. */
  low: number | null;
  high: number | null;
}

const ROW = 17;
const NAME_WIDTH = 176;

/** A dot with its interval for each row, from the top in the order given. */
export function intervalPlot({
  rows,
  xLabel,
  ...plot
}: Omit<Plot, 'svg'> & { xLabel: string; rows: readonly Estimate[] }): Plot {
  const ends = rows.flatMap(({ value, low, high }) => [value, low ?? value, high ?? value]);
  const [least, most] = ends.length ? [Math.min(...ends), Math.max(...ends)] : [0, 1];
  const margin = least === most ? 0.5 : 0;
  const x = scaleLinear([least - margin, most + margin], [NAME_WIDTH + 6, RIGHT]).nice(5);
  const bottom = rows.length * ROW + 4;
  const figure = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 4 });
  const svg = (
    <Svg title={plot.title} height={bottom + 38}>
      {x.ticks(5).map((tick) => (
        <g key={tick} transform={`translate(${x(tick).toFixed(1)} 0)`}>
          <line {...GRID} y2={bottom} />
          <text {...INK} y={bottom + 14} textAnchor="middle">
            {figure(tick)}
          </text>
        </g>
      ))}
      <text {...INK} x={(NAME_WIDTH + RIGHT) / 2} y={bottom + 32} textAnchor="middle" fontWeight={600}>
        {xLabel}
      </text>
      {rows.map(({ name, value, low, high }, index) => {
        const hasInterval = low !== null && high !== null;
        return (
          <Mark
            key={name}
            label={`${name}: ${figure(value)}${hasInterval ? `, from ${figure(low)} to ${figure(high)}` : ''}`}
          >
            <g transform={`translate(0 ${index * ROW + 10})`}>
              <text {...INK} x={NAME_WIDTH - 4} y={4} textAnchor="end">
                {clip(name, 26)}
              </text>
              {hasInterval && <line {...paint(0)} strokeWidth={1.5} x1={x(low)} x2={x(high)} />}
              <circle {...paint(0)} cx={x(value)} r={3} />
            </g>
          </Mark>
        );
      })}
    </Svg>
  );
  return { ...plot, svg };
}
