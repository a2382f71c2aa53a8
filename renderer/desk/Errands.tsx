import { Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ErrandAnswer } from '../../main/tools/errands/model.ts';
import { Button } from '../components/Button.tsx';
import { Loaded } from '../components/Page.tsx';
import { call } from '../core/client.ts';
import { useKept } from '../core/kept.ts';
import { notifyError } from '../core/notices.ts';
import { ErrandForm } from '../errands/ErrandForm.tsx';
import { askAgain, useDeskQuery } from './connection.ts';
import { NoTask } from './NoTask.tsx';
import type { Give } from './outbox.ts';

/** The tasks of an annotator or an evaluator. A study's items cannot be skipped, which would unbalance it. */
export function Errands({ give, whenEmpty }: { give: Give; whenEmpty?: ReactNode }): ReactNode {
  const [skipped = [], setSkipped] = useKept<string[]>('desk.skippedErrands');
  const [earlier, setEarlier] = useState<ErrandAnswer>();
  const next = useDeskQuery('errand.next', { skipped }, ({ errand }) => !errand);
  const errand = next.data?.errand;
  // Never repeated, since a second call would take back a second answer.
  const takeBack = async (): Promise<void> => {
    await call('errand.takeBack', {}).then(setEarlier, notifyError);
    await askAgain();
  };
  return (
    <div className="detail">
      <Loaded query={next}>
        {() =>
          errand ? (
            <ErrandForm {...{ errand, earlier }} onAnswer={(given) => give('errand.answer', { given })} />
          ) : (
            (whenEmpty ?? <NoTask skipped={skipped.length} onReturn={() => setSkipped(undefined)} />)
          )
        }
      </Loaded>
      <div className="row wrap">
        {errand?.kind === 'annotate' && (
          <Button hotkey="k" onClick={() => setSkipped([...skipped, errand.task.text])}>
            Skip
          </Button>
        )}
        <Button icon={Undo2} hotkey="alt+u" disabled={!next.data?.canTakeBack} onClick={takeBack}>
          Take back the last answer
        </Button>
      </div>
    </div>
  );
}
