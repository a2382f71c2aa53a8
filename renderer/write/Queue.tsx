import { type ReactNode, useMemo, useState } from 'react';
import { plural } from '../../main/common/counts.ts';
import type { WritingTask } from '../../main/stages/write/task.ts';
import { useChecks } from '../checks/use-checks.ts';
import { Button } from '../components/Button.tsx';
import { Empty } from '../components/Page.tsx';
import { call, type OutputOf } from '../core/client.ts';
import { languageName } from '../core/language-name.ts';
import { act, useAppState } from '../core/queries.ts';
import { goTo, setParams } from '../core/route.ts';
import { TYPING_PAUSE_MS, useMeaning } from '../meaning/use-meaning.ts';
import { Task, type TaskProps } from './Task.tsx';
import { useDraft } from './use-draft.ts';

interface QueueProps {
  next: OutputOf<'write.next'>;
  counts: OutputOf<'write.counts'> | undefined;
}

function NothingToWrite({
  next: { language, barred, skipped, skippedFixes },
  counts,
}: QueueProps): ReactNode {
  const name = languageName(language.code);
  const settings = (
    <Button onClick={() => goTo('settings', { section: 'Writing' })}>Languages and people</Button>
  );
  if (barred === 'banned')
    return <Empty title="You cannot write in this project">A curator has set your work aside.</Empty>;
  if (barred) return <Empty title={`You are not listed for ${name}`} actions={settings} />;
  const unskip = skipped > 0 && (
    <Button
      onClick={() => act('write.unskip', { language: language.code })}
    >{`Bring back ${plural(skipped, 'skipped input')}`}</Button>
  );
  if (skippedFixes)
    return (
      <Empty title={`You have ${plural(skippedFixes, 'text')} to mend`} actions={unskip}>
        A text that came back to you keeps its place until you mend it, or a curator rules on it.
      </Empty>
    );
  if (!language.quota)
    return <Empty title={`This project asks for no new texts in ${name}`} actions={settings} />;
  if (!counts) return null;
  const review = counts.review > 0 && (
    <Button
      tone="primary"
      onClick={() => setParams({ tab: 'review' })}
    >{`Review ${plural(counts.review, 'text')}`}</Button>
  );
  if (!counts.ready && !counts.locked) {
    return (
      <Empty
        title="Nothing to write"
        actions={
          <>
            {review}
            <Button onClick={() => goTo('select')}>Select inputs</Button>
          </>
        }
      >
        No input is waiting for a text.
      </Empty>
    );
  }
  const awaited = language.from
    ? `an accepted text in ${languageName(language.from)}`
    : 'an accepted sentence for each triple';
  return (
    <Empty
      title="Nothing for you just now"
      actions={
        <>
          {review}
          {unskip}
        </>
      }
    >
      {counts.ready > 0 &&
        `Open to other writers, or in other categories: ${plural(counts.ready, 'input')}. `}
      {counts.locked > 0 && `Waiting for ${awaited}: ${plural(counts.locked, 'input')}.`}
    </Empty>
  );
}

function ProjectTask({
  task,
  alone,
  onSaved,
}: {
  task: WritingTask;
  alone: boolean;
  onSaved(): void;
}): ReactNode {
  const { entry, language, about, fix, offer } = task;
  const draft = useDraft(task.draft, (typed) =>
    call('write.draft', { entry, language, about, offer, ...typed }),
  );
  const sentences = useMemo(
    () =>
      task.sentences.length
        ? [...new Set(task.sentences.flatMap((sentence) => sentence?.text ?? []))]
        : undefined,
    [task.sentences],
  );
  const checked = useChecks({ entry, lang: language, id: fix?.id, text: draft.text, sentences });
  const meaning = useMeaning(
    { entry, lang: language, text: draft.text, triples: task.triples },
    TYPING_PAUSE_MS,
  );
  const submit: TaskProps['submit'] = async (text, seconds, override) => {
    const result = await act('write.submit', {
      ...task,
      text,
      seconds,
      override,
      pastes: draft.pastes(text),
    });
    if (result?.id) onSaved();
    return result && { saved: result.id !== null, findings: result.findings };
  };
  return (
    <Task
      mayOverride={alone}
      {...{ task, draft, checked, meaning, submit }}
      onSkip={() => act('write.skip', { entry, language })}
      onFlag={(note, triple) => act('write.flag', { entry, note, triple })}
    />
  );
}

export function Queue({ next, counts }: QueueProps): ReactNode {
  const author = useAppState()?.author;
  // A lab of one may get the same input twice running, and the editor must start afresh then too.
  const [saved, setSaved] = useState<Record<string, number>>({});
  const { task } = next;
  if (!task) return <NothingToWrite next={next} counts={counts} />;
  const key = [author, task.entry, task.language, task.about, task.offer?.id].join();
  return (
    <ProjectTask
      key={`${key} ${saved[key] ?? 0}`}
      alone={next.alone}
      task={task}
      onSaved={() => setSaved((counts) => ({ ...counts, [key]: (counts[key] ?? 0) + 1 }))}
    />
  );
}
