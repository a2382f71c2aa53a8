import { ClipboardCheck } from 'lucide-react';
import { lazy } from 'react';
import type { Screen } from '../core/screens.ts';

export const screens: Screen[] = [
  {
    id: 'studies',
    title: 'Studies',
    icon: ClipboardCheck,
    order: 138,
    within: 'evaluate',
    component: lazy(() => import('./StudiesScreen.tsx')),
  },
];
