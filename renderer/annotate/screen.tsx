import { Highlighter } from 'lucide-react';
import { useBackgroundOperation } from '../core/queries.ts';
import type { Screen } from '../core/screens.ts';
import { AnnotateScreen } from './AnnotateScreen.tsx';

export const screens: Screen[] = [
  {
    id: 'annotate',
    title: 'Annotate',
    icon: Highlighter,
    order: 60,
    component: AnnotateScreen,
    useWaiting: () => useBackgroundOperation('layers.waiting', {})?.mine,
  },
];
