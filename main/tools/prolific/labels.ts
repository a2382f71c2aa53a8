import { plural } from '../../common/counts.ts';
import { INSTRUCTIONS, TASK_TITLES } from '../crowd/labels.ts';

export const WORK_TITLES = { ...TASK_TITLES, study: 'Judging outputs' };
export const WORKS = Object.keys(WORK_TITLES) as (keyof typeof WORK_TITLES)[];
export const WORK_INSTRUCTIONS = {
  ...INSTRUCTIONS,
  study: 'Read the facts and the text, and answer the questions.',
};

export const CURRENCIES = ['GBP', 'USD'] as const;
export type Currency = (typeof CURRENCIES)[number];

/** An hour's pay, from Prolific's payment principles. */
export const HOURLY: Record<Currency, { least: number; advised: number }> = {
  GBP: { least: 6, advised: 9 },
  USD: { least: 8, advised: 12 },
};

export const money = (cents: number, currency: Currency): string =>
  (cents / 100).toLocaleString('en', { style: 'currency', currency });

export const STAGE_TITLES = {
  instructions: 'reading the instructions',
  practice: 'practising',
  screening: 'taking the test',
  tasks: 'at work',
  finished: 'finished',
  'screened-out': 'screened out',
  banned: 'banned',
  expired: 'idle, place freed',
};

export type Stage = keyof typeof STAGE_TITLES;

export const withdrawnInWords = (people: number): string =>
  `${plural(people, 'participant has', 'participants have')} withdrawn. People › Withdrawals (espalier withdrawals) lists the releases and backups that still hold their work.`;

export function paceInWords(
  { minutes, hourly }: { minutes: number | null; hourly: number | null },
  currency: Currency,
): string {
  if (minutes === null || hourly === null) return 'Nobody has finished yet.';
  const below = hourly < 100 * HOURLY[currency].least ? ' That is below Prolific’s minimum.' : '';
  return `The median time is ${minutes.toFixed(1)} minutes, which pays ${money(hourly, currency)} an hour.${below}`;
}
