import { lazy, type ReactNode, Suspense } from 'react';
import type { Errand, ErrandAnswer } from '../../main/tools/errands/model.ts';
import { LayerEditor } from '../annotate/LayerEditor.tsx';

const StudyForm = lazy(async () => ({ default: (await import('../studies/form/StudyForm.tsx')).StudyForm }));

interface ErrandFormProps {
  errand: Errand;
  /** An answer that was taken back. The form starts from it, if it is to this task. */
  earlier?: ErrandAnswer;
  /** Gives undefined where the answer was refused. */
  onAnswer(given: ErrandAnswer): Promise<unknown>;
}

function Form({ errand: { kind, task }, earlier, onAnswer }: ErrandFormProps): ReactNode {
  if (kind === 'study') {
    const own = earlier?.kind === kind && earlier.answer.item === task.item ? earlier.answer : undefined;
    return <StudyForm task={task} earlier={own} onAnswer={(answer) => onAnswer({ kind, answer })} />;
  }
  const own =
    earlier?.kind === kind && earlier.answer.text === task.text && earlier.answer.revision === task.revision
      ? earlier.answer
      : undefined;
  return (
    <LayerEditor
      key={`${task.text} ${task.revision} ${Boolean(own)}`}
      task={own ? { ...task, marks: own.marks } : task}
      onAnswer={async (answer) => (await onAnswer({ kind, answer } as ErrandAnswer)) !== undefined}
    />
  );
}

/** One text to annotate, or one item of a study, for a link or a packet. */
export function ErrandForm(props: ErrandFormProps): ReactNode {
  return (
    <Suspense>
      <Form {...props} />
    </Suspense>
  );
}
