import { ArrowLeftRight, GitMerge, PackagePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../components/Button.tsx';
import { Loaded, Page } from '../components/Page.tsx';
import { Tabs } from '../components/Tabs.tsx';
import { runJob } from '../core/jobs.ts';
import { useBackgroundOperation, useOperation } from '../core/queries.ts';
import { setParams, useRoute } from '../core/route.ts';
import type { Screen } from '../core/screens.ts';
import { bringIn } from './bring-in.tsx';
import { Conflicts } from './Conflicts.tsx';
import { newPackets, savePackets } from './NewPackets.tsx';
import { Packets } from './Packets.tsx';
import './exchange.css';

const useConflictCount = (): number | undefined =>
  useBackgroundOperation('merge.conflicts', { limit: 0 })?.total;

function ExchangeScreen(): ReactNode {
  const conflicts = useConflictCount();
  const tab = useRoute().params.get('tab') ?? (conflicts ? 'conflicts' : 'packets');
  const listed = useOperation('packets.list', {});
  const tabs = [
    { id: 'packets', title: 'Packets', count: listed.data?.packets.filter(({ out }) => out > 0).length },
    { id: 'conflicts', title: 'Conflicts', count: conflicts },
  ];
  return (
    <Page
      fill
      title="Colleagues"
      tools={
        <Tabs
          label="Working apart"
          tabs={tabs}
          value={tab}
          onChange={(chosen) => setParams({ tab: chosen })}
        />
      }
      actions={
        <>
          <Button icon={GitMerge} onClick={() => bringIn()}>
            Bring in a packet or copy…
          </Button>
          <Button
            title="Another packet for everyone whose tasks are all back"
            disabled={!listed.data?.packets.length}
            onClick={() => savePackets((where) => runJob('packets.next', where))}
          >
            Everyone’s next…
          </Button>
          <Button icon={PackagePlus} onClick={() => newPackets()}>
            New packets…
          </Button>
        </>
      }
    >
      {tab === 'conflicts' ? (
        <Conflicts />
      ) : (
        <Loaded query={listed}>{(data) => <Packets {...data} />}</Loaded>
      )}
    </Page>
  );
}

export const screens: Screen[] = [
  {
    id: 'exchange',
    title: 'Colleagues',
    icon: ArrowLeftRight,
    order: 150,
    within: 'people',
    component: ExchangeScreen,
    useWaiting: useConflictCount,
  },
];
