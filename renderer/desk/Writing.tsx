import { type ReactNode, useCallback, useEffect, useState } from 'react';
import type { WritingTask } from '../../main/stages/write/task.ts';
import { useChecksIn } from '../checks/use-checks.ts';
import { Loaded } from '../components/Page.tsx';
import { call } from '../core/client.ts';
import { keep, kept } from '../core/kept.ts';
import { notifyError } from '../core/notices.ts';
import { Task, type TaskProps } from '../write/Task.tsx';
import { useDraft } from '../write/use-draft.ts';
import { askAgain, useDeskQuery } from './connection.ts';
import { NoTask } from './NoTask.tsx';
import { DRAFT, type Give } from './outbox.ts';

/** Each draft that is sent is a commit on the server, and renews the lease. */
const SEND_DRAFT_MS = 3000;

const keyOf = ({ entry, language, about }: WritingTask): string => [entry, language, about].join();

type Typed = Pick<WritingTask['draft'], 'text' | 'pastes'>;

function unsentDraft(key: string): Typed | undefined {
  const draft = kept<Typed & { key: string }>(DRAFT);
  return draft?.key === key ? { text: draft.text, pastes: draft.pastes } : undefined;
}

function LeasedTask({ task, give }: { task: WritingTask; give: Give }): ReactNode {
  const { entry, language, about, triplesKey, source, fix } = task;
  const key = keyOf(task);
  const [start] = useState(() => ({ ...(unsentDraft(key) ?? task.draft), seconds: 0 }));
  const draft = useDraft(start, async ({ text, pastes }) => keep(DRAFT, { key, text, pastes }));
  useEffect(() => {
    const timer = setInterval(() => {
      const typed = unsentDraft(key);
      if (!typed) return;
      call('write.draft', { entry, language, about, ...typed, seconds: 0 }).then(
        () => unsentDraft(key)?.text === typed.text && keep(DRAFT, undefined),
        // It stays in the browser for the next try.
        () => {},
      );
    }, SEND_DRAFT_MS);
    return () => clearInterval(timer);
  }, [key, entry, language, about]);

  const context = useDeskQuery('write.context', { entry, language }).data?.context;
  const advise = useCallback(
    (text: string) => call('write.advice', { entry, language, text }).catch(() => ({ advice: [] })),
    [entry, language],
  );
  const checked = useChecksIn(context ?? undefined, advise, { entry, text: draft.text });
  const submit: TaskProps['submit'] = async (text) => {
    const pastes = draft.pastes(text);
    keep(DRAFT, { key, text, pastes });
    const reply = await give('write.submit', { entry, language, triplesKey, source, fix, text, pastes });
    return reply && { saved: reply.id !== null, findings: reply.findings };
  };
  return (
    <Task
      {...{ task, draft, checked, submit }}
      onSkip={() => give('write.skip', { entry, language })}
      onFlag={async (note, triple) => {
        // The dialog closes at once, since the flag is kept until it can be sent.
        void give('write.flag', { entry, note, triple });
        return true;
      }}
    />
  );
}

interface WritingProps {
  language?: string;
  give: Give;
  whenEmpty?: ReactNode;
}

export function Writing({ language, give, whenEmpty }: WritingProps): ReactNode {
  return (
    <Loaded query={useDeskQuery('write.next', { language }, ({ task }) => !task)}>
      {({ task, skipped, language: { code } }) =>
        task ? (
          <LeasedTask key={keyOf(task)} task={task} give={give} />
        ) : (
          (whenEmpty ?? (
            <NoTask
              skipped={skipped}
              onReturn={() => call('write.unskip', { language: code }).then(askAgain, notifyError)}
            />
          ))
        )
      }
    </Loaded>
  );
}
