import type { ReactNode } from 'react';
import { percent } from '../../main/common/counts.ts';
import { Dialog } from '../components/Dialog.tsx';
import { Loaded } from '../components/Page.tsx';
import { showDialog } from '../components/questions.tsx';
import { WordDiff } from '../components/WordDiff.tsx';
import { useOperation } from '../core/queries.ts';
import { Asked } from './Asked.tsx';

function OriginDialog({ id, close }: { id: string; close(): void }): ReactNode {
  return (
    <Dialog wide title="Where this text came from" onClose={close}>
      <Loaded query={useOperation('text.origin', { id })}>
        {(shown) => (
          <>
            <p>
              {shown.origin === 'machine' ? 'Written' : 'Drafted'} by <bdi>{shown.model}</bdi>.
              {shown.origin === 'post-edited' && ` People changed ${percent(shown.changed ?? 0)} of it.`}
              {shown.pasted ? ` ${percent(shown.pasted)} was pasted from outside the task.` : ''}
            </p>
            <p className="prose">
              <WordDiff before={shown.draft ?? shown.text} after={shown.text} />
            </p>
            <Asked {...shown} />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

export const showOrigin = (id: string): Promise<void> =>
  showDialog<void>((close) => <OriginDialog id={id} close={close} />);
