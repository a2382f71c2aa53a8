import { type ReactNode, useState } from 'react';
import { formatCount } from '../../main/common/counts.ts';
import type { StudyAnswer } from '../../main/tools/study/answers.ts';
import type { StudySummary } from '../../main/tools/study/operations.ts';
import { Button } from '../components/Button.tsx';
import { Empty, Loaded, Page } from '../components/Page.tsx';
import { act, useOperation } from '../core/queries.ts';
import { goTo } from '../core/route.ts';
import { StudyForm } from './form/StudyForm.tsx';

function whyNothing({ closed, filled, wanted }: StudySummary): string {
  if (closed) return 'The study is closed.';
  if (filled === wanted) return 'Every item has all the judgements that it needs.';
  return 'The judgements that are still wanted must come from other people.';
}

/** Apart from the study's other views, which name the systems. */
export function Answering({ study }: { study: StudySummary }): ReactNode {
  const next = useOperation('studies.next', { study: study.id });
  const [earlier, setEarlier] = useState<StudyAnswer>();
  const save = async (answer: StudyAnswer): Promise<void> => {
    if (await act('studies.answer', answer)) setEarlier(undefined);
  };
  return (
    <Page
      title="Answer"
      tools={
        next.data?.left ? <span className="muted">{formatCount(next.data.left)} left for you</span> : null
      }
      actions={
        <>
          <Button
            hotkey="u"
            disabled={!next.data?.canTakeBack}
            onClick={async () => setEarlier(await act('studies.takeBack', { study: study.id }))}
          >
            Take back the last answer
          </Button>
          <Button onClick={() => goTo('studies', { study: study.id })}>Stop for now</Button>
        </>
      }
    >
      <Loaded query={next}>
        {({ tasks: [task] }) =>
          task ? (
            <StudyForm task={task} earlier={earlier} onAnswer={save} />
          ) : (
            <Empty title="Nothing more for you to answer">{whyNothing(study)}</Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
