import { Gauge, Gavel, Users, Vote } from 'lucide-react';
import { useBackgroundOperation } from '../core/queries.ts';
import type { Screen } from '../core/screens.ts';
import { AdjudicateScreen } from './AdjudicateScreen.tsx';
import { PeopleScreen } from './PeopleScreen.tsx';
import { QualityScreen } from './QualityScreen.tsx';
import { VoteScreen } from './VoteScreen.tsx';
import './vote.css';

export const screens: Screen[] = [
  {
    id: 'vote',
    title: 'Vote',
    icon: Vote,
    order: 50,
    component: VoteScreen,
    useWaiting: () => useBackgroundOperation('vote.waiting', {})?.mine,
  },
  {
    id: 'adjudicate',
    title: 'Adjudicate',
    icon: Gavel,
    order: 55,
    within: 'vote',
    component: AdjudicateScreen,
    useWaiting: () => useBackgroundOperation('adjudicate.list', { limit: 1 })?.total,
  },
  { id: 'quality', title: 'Quality', icon: Gauge, order: 120, within: 'vote', component: QualityScreen },
  { id: 'people', title: 'People', icon: Users, order: 125, component: PeopleScreen },
];
