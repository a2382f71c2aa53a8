import { Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCount, plural } from '../../main/common/counts.ts';
import { Button } from '../components/Button.tsx';
import { Panel } from '../components/Page.tsx';
import { ask, confirm } from '../components/questions.tsx';
import { runJob } from '../core/jobs.ts';
import { act } from '../core/queries.ts';
import { chooseCorpus } from './AddSystems.tsx';
import type { ListedSet } from './types.ts';

/** Without `system`, they act on the test set. */
function Actions({ name, ...subject }: { name: string; set: string; system?: string }): ReactNode {
  const rename = async (): Promise<void> => {
    const typed = await ask({ title: `Rename ${name}`, label: 'Name', initial: name });
    if (typed) await act('systems.rename', { ...subject, name: typed });
  };
  const remove = async (): Promise<void> => {
    const what = subject.system ? 'Its scores go too.' : 'Its systems go too.';
    if (
      await confirm(
        `Remove ${name}?`,
        `${what} Studies keep what they have, and you can undo this.`,
        'Remove',
      )
    )
      await act('systems.remove', subject);
  };
  return (
    <>
      <Button tone="quiet" icon={Pencil} aria-label={`Rename ${name}`} onClick={rename} />
      <Button tone="quiet" icon={Trash2} aria-label={`Remove ${name}`} onClick={remove} />
    </>
  );
}

export function Systems({ set }: { set: ListedSet }): ReactNode {
  const markSeen = async (): Promise<void> => {
    const training = await chooseCorpus('Choose the training data');
    if (training) await runJob('systems.markSeen', { set: set.id, training });
  };
  return (
    <div className="page-body stack evaluate-scores">
      <Panel title={set.name} actions={<Actions name={set.name} set={set.id} />}>
        <p>
          {plural(set.inputs, 'input')} from {set.part === 'all' ? '' : `the ${set.part} part of `}
          <bdi>{set.source}</bdi>, with references in {set.language}.{' '}
          {set.unseen === null
            ? 'It is not known which are unseen in training.'
            : `Unseen in training: ${formatCount(set.unseen)}.`}
        </p>
        <div className="row">
          <Button onClick={markSeen}>Choose the training data</Button>
          <small className="muted">An input is seen if that has its category and each of its subjects.</small>
        </div>
      </Panel>
      <Panel title={plural(set.systems.length, 'system')}>
        <div>
          {set.systems.map(({ id, name }) => (
            <div key={id} className="row">
              <bdi className="grow clip">{name}</bdi>
              <Actions name={name} set={set.id} system={id} />
            </div>
          ))}
        </div>
      </Panel>
    </div>
  );
}
