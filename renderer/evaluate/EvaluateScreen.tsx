import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../components/Button.tsx';
import { Select } from '../components/fields.tsx';
import { Empty, Loaded, Page } from '../components/Page.tsx';
import { showDialog } from '../components/questions.tsx';
import { Tabs } from '../components/Tabs.tsx';
import { useOperation } from '../core/queries.ts';
import { setParams, useRoute } from '../core/route.ts';
import { AddSystems } from './AddSystems.tsx';
import { Outputs } from './Outputs.tsx';
import { ScoresView } from './Scores.tsx';
import { Systems } from './Systems.tsx';
import type { Listing } from './types.ts';
import './evaluate.css';

const TABS = [
  { id: 'scores', title: 'Scores', component: ScoresView },
  { id: 'outputs', title: 'Side by side', component: Outputs },
  { id: 'systems', title: 'Systems', component: Systems },
];

function Evaluate(listing: Listing): ReactNode {
  const { sets } = listing;
  const { params } = useRoute();
  const set = sets.find(({ id }) => id === params.get('set')) ?? sets.at(0);
  const tab = TABS.find(({ id }) => id === params.get('tab')) ?? TABS[0];
  const show = (id: string): void => setParams({ set: id, input: null, baseline: null });
  const add = async (): Promise<void> => {
    const id = await showDialog<string | null>((answer) => (
      <AddSystems {...listing} current={set?.id} answer={answer} />
    ));
    if (id && id !== set?.id) show(id);
  };
  return (
    <Page
      fill
      title="Evaluate"
      tools={
        set && <Tabs label="Views" tabs={TABS} value={tab.id} onChange={(id) => setParams({ tab: id })} />
      }
      actions={
        <>
          {set && (
            <Select
              label="Test set"
              value={set.id}
              options={sets.map(({ id, name }) => ({ value: id, label: name }))}
              onChange={show}
            />
          )}
          <Button icon={Plus} hotkey="a" tone={set?.systems.length ? undefined : 'primary'} onClick={add}>
            Add systems
          </Button>
        </>
      }
    >
      {set && (set.systems.length || tab.id !== 'scores') ? (
        <tab.component key={set.id} set={set} />
      ) : (
        <Empty title="Compare generators on a test set">
          Add each system’s outputs for the test part of a release, or for a corpus file. You get BLEU, chrF,
          TER and faithfulness, and can have people rate the outputs in a study. Outputs never enter the
          corpus.
        </Empty>
      )}
    </Page>
  );
}

export default function EvaluateScreen(): ReactNode {
  return <Loaded query={useOperation('systems.list', {})}>{(listing) => <Evaluate {...listing} />}</Loaded>;
}
