import { ClipboardCheck } from 'lucide-react';
import { lazy } from 'react';
import { useBackgroundOperation } from '../core/queries.ts';
import type { Screen } from '../core/screens.ts';

export const screens: Screen[] = [
  {
    id: 'studies',
    title: 'Studies',
    icon: ClipboardCheck,
    order: 138,
    within: 'evaluate',
    component: lazy(() => import('./StudiesScreen.tsx')),
    useWaiting: () =>
      useBackgroundOperation('studies.list', {})?.studies.reduce(
        (all, { closed, wanted, filled }) => all + (closed ? 0 : wanted - filled),
        0,
      ),
  },
];
