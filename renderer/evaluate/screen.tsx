import { Trophy } from 'lucide-react';
import { lazy } from 'react';
import type { Screen } from '../core/screens.ts';

export const screens: Screen[] = [
  {
    id: 'evaluate',
    title: 'Evaluate',
    icon: Trophy,
    order: 90,
    component: lazy(() => import('./EvaluateScreen.tsx')),
  },
];
