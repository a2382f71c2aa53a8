import { ChartColumn, Scale } from 'lucide-react';
import { lazy } from 'react';
import type { Screen } from '../core/screens.ts';

export const screens: Screen[] = [
  {
    id: 'measure',
    title: 'Measure',
    icon: ChartColumn,
    order: 70,
    component: lazy(() => import('./MeasureScreen.tsx')),
  },
  {
    id: 'compare',
    title: 'Compare',
    icon: Scale,
    order: 130,
    within: 'measure',
    component: lazy(() => import('./CompareScreen.tsx')),
  },
];
