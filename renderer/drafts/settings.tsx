import { lazy } from 'react';
import type { Section } from '../core/screens.ts';

export const sections: Section[] = [
  { title: 'Drafts', order: 15, component: lazy(() => import('./DraftSettings.tsx')) },
];
