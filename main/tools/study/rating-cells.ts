/** Answers as a table holds them, both ways, and what kind of question a column of them answers. */
import { compareText } from '../../common/collections.ts';
import { folded } from '../../formats/table-header.ts';
import type { Cell } from '../../formats/table-writer.ts';
import {
  type AnswerValue,
  type Criterion,
  type ErrorSpan,
  errorSpans,
  type Preference,
} from '../../model/study.ts';
import { isMissing, isNoScore, scoreOf } from '../../stages/vote/agreement/label-rows.ts';
import { parseAnswer, yesOrNo } from '../../stages/vote/answers.ts';
import { sameName } from './study.ts';

export interface Pair {
  system: string;
  versus: string | null;
}

export const isBlank = (cell: string): boolean => isMissing(cell) || isNoScore(cell);

function preferenceIn(cell: string, { system, versus }: Pair): Preference | undefined {
  if (versus === null) return undefined;
  if (sameName(cell, system)) return 'first';
  if (sameName(cell, versus)) return 'second';
  if (/^(tie|equal|same|neither|both)$/i.test(cell)) return 'tie';
  return /^(first|a)$/i.test(cell) ? 'first' : /^(second|b)$/i.test(cell) ? 'second' : undefined;
}

function spansIn(cell: string): ErrorSpan[] | undefined {
  try {
    return cell.startsWith('[') ? errorSpans.safeParse(JSON.parse(cell)).data : undefined;
  } catch {
    return undefined;
  }
}

/** Null for no answer. A cell that cannot be read comes back as it is, for `wantedInstead` to refuse. */
export function answerIn(cell: string, { kind }: Criterion, pair: Pair): AnswerValue | null {
  if (kind === 'comment') return cell || null;
  if (kind === 'preference') return preferenceIn(cell, pair) ?? (isBlank(cell) ? null : cell);
  if (isBlank(cell)) return null;
  if (kind === 'yes-no') return parseAnswer(cell.replace(/^([01])[.,]0+$/, '$1')) ?? cell;
  return (kind === 'spans' ? spansIn(cell) : scoreOf(cell)) ?? cell;
}

export function cellFor(answer: AnswerValue | null, { kind }: Criterion, { system, versus }: Pair): Cell {
  if (Array.isArray(answer)) return JSON.stringify(answer);
  if (typeof answer === 'boolean') return yesOrNo(answer);
  if (kind !== 'preference' || answer === null || answer === 'tie') return answer;
  return answer === 'first' ? system : versus;
}

export interface Reading {
  scale: 'ordinal' | 'interval';
  lowerIsBetter: boolean;
}

/** By what most of its filled cells hold, so that a slip in one is reported and does not change the kind. */
export function criterionOfColumn(
  name: string,
  filled: readonly (Pair & { cell: string })[],
  { scale, lowerIsBetter }: Reading,
): Criterion {
  const asked = { name, prompt: '' };
  const mostly = (test: (row: Pair & { cell: string }) => unknown): boolean =>
    2 * filled.filter(test).length >= filled.length;
  if (/^(comment|note|remark|feedback)s?$/.test(folded(name))) return { ...asked, kind: 'comment' };
  if (mostly((row) => preferenceIn(row.cell, row))) return { ...asked, kind: 'preference', allowsTie: true };
  if (mostly(({ cell }) => scoreOf(cell.replace(/\s*%$/, '')) !== null))
    return { ...asked, kind: 'score', scale, lowerIsBetter };
  if (mostly(({ cell }) => parseAnswer(cell) !== undefined))
    return { ...asked, kind: 'yes-no', lowerIsBetter };
  if (!mostly(({ cell }) => spansIn(cell))) return { ...asked, kind: 'comment' };
  return { ...asked, kind: 'spans', labels: [] };
}

export function spanLabels(cells: readonly string[]): string[] {
  const labels = new Set(cells.flatMap((cell) => spansIn(cell)?.map(({ label }) => label) ?? []));
  return [...labels].sort(compareText);
}
