import { Download, LogOut, Undo2 } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import { plural } from '../../main/common/counts.ts';
import type { VoteTask } from '../../main/stages/vote/tasks.ts';
import type { WritingTask } from '../../main/stages/write/task.ts';
import type { ErrandAnswer } from '../../main/tools/errands/model.ts';
import type { PacketAnswer } from '../../main/tools/exchange/packet-model.ts';
import { useChecksIn } from '../checks/use-checks.ts';
import { Button } from '../components/Button.tsx';
import { Empty, Loaded, Page } from '../components/Page.tsx';
import { call, type OutputOf } from '../core/client.ts';
import { desktop } from '../core/desktop.ts';
import { notifyError } from '../core/notices.ts';
import { act, useOperation } from '../core/queries.ts';
import { download } from '../core/transfers.ts';
import { ErrandForm } from '../errands/ErrandForm.tsx';
import { Ballot } from '../vote/Ballot.tsx';
import { MarkableInput } from '../vote/MarkableInput.tsx';
import { GuidelinesButton } from '../write/GuidelinesButton.tsx';
import { Task } from '../write/Task.tsx';
import { useDraft } from '../write/use-draft.ts';

type State = OutputOf<'packet.next'>;

const give = (task: string, answer: PacketAnswer): Promise<OutputOf<'packet.answer'> | undefined> =>
  act('packet.answer', { task, answer });

function Writing({
  id,
  task,
  context,
}: {
  id: string;
  task: WritingTask;
  context: State['context'];
}): ReactNode {
  const draft = useDraft(task.draft, (typed) => call('packet.draft', { task: id, ...typed }));
  const advise = useCallback((text: string) => call('packet.advice', { task: id, text }), [id]);
  const checked = useChecksIn(context ?? undefined, advise, { entry: task.entry, text: draft.text });
  return (
    <Task
      {...{ task, draft, checked }}
      submit={(text, seconds) => give(id, { kind: 'text', text, seconds, pastes: draft.pastes(text) })}
      onSkip={() => give(id, { kind: 'skip' })}
      onFlag={(note, triple) => give(id, { kind: 'flag', note, triple })}
    />
  );
}

function Rating({
  id,
  task,
  questions,
}: {
  id: string;
  task: VoteTask;
  questions: State['questions'];
}): ReactNode {
  const [faulty, setFaulty] = useState<number | null>(null);
  return (
    <div className="detail">
      <div className="judging">
        <MarkableInput
          triples={task.triples}
          faulty={faulty}
          toggle={(triple) => setFaulty(triple === faulty ? null : triple)}
        />
        <Ballot
          task={task}
          wording={questions}
          onCast={(filled) => give(id, { kind: 'vote', ...filled, faultyTriple: faulty })}
        />
      </div>
    </div>
  );
}

function Desk({
  task,
  context,
  questions,
  path,
  skipped,
  earlier,
}: State & { earlier?: ErrandAnswer }): ReactNode {
  if (task && 'errand' in task)
    return (
      <div className="detail">
        <ErrandForm
          errand={task.errand}
          earlier={earlier}
          onAnswer={(given) => give(task.id, { kind: 'errand', given })}
        />
      </div>
    );
  if (task && 'vote' in task)
    return <Rating key={task.id} id={task.id} task={task.vote} questions={questions} />;
  if (task) return <Writing key={task.id} id={task.id} task={task.writing} context={context} />;
  return (
    <Empty
      title="This packet is done"
      actions={
        skipped > 0 && (
          <Button
            onClick={() => act('packet.unskip', {})}
          >{`Bring back ${plural(skipped, 'skipped task')}`}</Button>
        )
      }
    >
      Your answers are saved in <code className="any-break">{path}</code>. Send that file back to your
      curator.
    </Empty>
  );
}

/** A packet opens straight into its queue. Each answer is saved in the packet's own file. */
export function PacketWorkspace(): ReactNode {
  const [earlier, setEarlier] = useState<ErrandAnswer>();
  return (
    <main className="packet">
      <Loaded query={useOperation('packet.next', {})}>
        {(state) => {
          const { task, person, project, done, total, guidelines } = state;
          return (
            <Page
              fill
              title={`${person}’s packet`}
              tools={
                <>
                  <span className="muted clip">{project}</span>
                  <progress value={done} max={total} aria-label="Progress" />
                  <span className="muted" role="status">
                    {done} of {total} done
                  </span>
                </>
              }
              actions={
                <>
                  {task && !('writing' in task) && (
                    <Button
                      hotkey={'vote' in task ? 's' : 'k'}
                      onClick={() => give(task.id, { kind: 'skip' })}
                    >
                      Skip
                    </Button>
                  )}
                  <Button
                    icon={Undo2}
                    hotkey="alt+u"
                    repeats
                    disabled={!done}
                    onClick={async () => setEarlier((await act('packet.takeBack', {}))?.given)}
                  >
                    Take back
                  </Button>
                  {!desktop && (
                    <Button icon={Download} onClick={() => download(state.path ?? '').catch(notifyError)}>
                      Download
                    </Button>
                  )}
                  <GuidelinesButton guidelines={guidelines} />
                  <Button icon={LogOut} onClick={() => act('project.close', {})}>
                    Close
                  </Button>
                </>
              }
            >
              <Desk {...state} earlier={earlier} />
            </Page>
          );
        }}
      </Loaded>
    </main>
  );
}
