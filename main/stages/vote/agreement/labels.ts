import { plural } from '../../../common/counts.ts';
import type { Agreement, Figure } from './coefficients.ts';

/** What a figure counted and left out. `unit` is "text" or "item". */
export function countedInWords(figure: Figure & { panel?: number }, unit: string): string {
  const why = figure.panel ? `without exactly ${figure.panel} votes` : 'with one vote';
  const leftOut = figure.leftOut ? `; leaves out ${plural(figure.leftOut, unit)} ${why}` : '';
  return `${plural(figure.votes, 'vote')} on ${plural(figure.items, unit)}${leftOut}`;
}

function figureInWords(name: string, figure: Figure, unit: string, more = ''): string {
  const value = figure.value === null ? `undefined, as ${figure.reason}` : figure.value.toFixed(5) + more;
  return `${name}: ${value} (${countedInWords(figure, unit)})`;
}

export function alphaInWords(alpha: Agreement['alpha'], unit: string, scale?: string): string {
  const interval = alpha.interval
    ? `, 95% interval ${alpha.interval.map((end) => end.toFixed(3)).join(' to ')}`
    : '';
  return figureInWords(`Krippendorff’s α${scale ? `, ${scale}` : ''}`, alpha, unit, interval);
}

export function agreementInWords({ alpha, fleiss, raw }: Agreement, unit: string): string[] {
  return [
    alphaInWords(alpha, unit),
    figureInWords('Fleiss’ κ', fleiss, unit),
    figureInWords('Raw agreement', raw, unit),
  ];
}
