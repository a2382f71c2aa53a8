import { formatCount, plural } from '../../common/counts.ts';
import type { Imported } from './import.ts';

export const FAILED_CHECKS = 'Failed attention checks';

export function importedInWords({ name, added, changed, unchanged }: Imported): string {
  const others = [
    changed && `Changed: ${formatCount(changed)}.`,
    unchanged && `There already: ${formatCount(unchanged)}.`,
  ];
  return [`Added ${plural(added, 'rating')} to the study ${name}.`, ...others].filter(Boolean).join(' ');
}

export const otherQuestionsInWords = (count: number): string =>
  `Left out: ${plural(count, 'answer')} from a merged copy in which the questions or the sample were different.`;
