import { Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Page } from '../components/Page.tsx';
import type { Screen } from '../core/screens.ts';
import { Share } from './Share.tsx';

function ShareScreen(): ReactNode {
  return (
    <Page title="Share">
      <Share />
    </Page>
  );
}

export const screens: Screen[] = [
  { id: 'share', title: 'Share', icon: Share2, order: 145, within: 'people', component: ShareScreen },
];
