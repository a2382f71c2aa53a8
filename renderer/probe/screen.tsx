import { FlaskConical } from 'lucide-react';
import { lazy } from 'react';
import type { Screen } from '../core/screens.ts';

export const screens: Screen[] = [
  {
    id: 'probe',
    title: 'Probe',
    icon: FlaskConical,
    order: 140,
    within: 'evaluate',
    ownerOnly: true,
    component: lazy(() => import('./ProbeScreen.tsx')),
  },
];
