import { Wrench } from 'lucide-react';
import { lazy } from 'react';
import { sum } from '../../main/common/collections.ts';
import { useBackgroundOperation } from '../core/queries.ts';
import type { Screen } from '../core/screens.ts';

function useBlocks(): number | undefined {
  const summary = useBackgroundOperation('repair.summary', {});
  return summary && sum(summary.kinds.map(({ blocks }) => blocks));
}

export const screens: Screen[] = [
  {
    id: 'repair',
    title: 'Repair',
    icon: Wrench,
    order: 110,
    within: 'corpus',
    component: lazy(async () => ({ default: (await import('./Repair.tsx')).Repair })),
    useWaiting: useBlocks,
  },
];
