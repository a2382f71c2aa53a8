import { Globe } from 'lucide-react';
import { lazy } from 'react';
import type { Screen } from '../core/screens.ts';

const component = lazy(() => import('./CrowdScreen.tsx'));

export const screens: Screen[] = [
  { id: 'crowd', title: 'Crowd and sheets', icon: Globe, order: 155, within: 'people', component },
];
