import type { ReactNode } from 'react';
import { plural } from '../../../main/common/counts.ts';
import { questionsFor, type StudyQuestion } from '../../../main/model/study.ts';
import type { Plan } from '../../../main/tools/study/set-up.ts';
import { Button } from '../../components/Button.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { Field, NumberInput } from '../../components/fields.tsx';
import { Stat } from '../../components/Page.tsx';
import { showDialog } from '../../components/questions.tsx';
import { StudyForm } from '../form/StudyForm.tsx';

interface CostProps {
  plan: Plan;
  questions: StudyQuestion[];
  instructions: string;
  onSeconds(secondsEach: number): void;
}

export function Cost({ plan, questions, instructions, onSeconds }: CostProps): ReactNode {
  const { cost, strata, examples } = plan;
  const tryForm = (example: Plan['examples'][number]): Promise<void> => {
    const asked = questionsFor(questions, example.texts.length > 1);
    const task = { ...example, study: '', questionnaire: '', item: '', instructions, questions: asked };
    return showDialog((close) => (
      <Dialog wide title="What a rater sees. Nothing is saved" onClose={() => close()}>
        <StudyForm task={task} onAnswer={() => close()} />
      </Dialog>
    ));
  };
  return (
    <>
      <div className="stats">
        <Stat label="Judgements" value={cost.judgements} hint={`of ${plural(cost.items, 'item')}`} />
        <Stat label="Attention checks" value={cost.checks} hint="besides" />
        <Stat label="Hours" value={cost.hours.toFixed(1)} hint="in all" />
        <Stat label="People" value={cost.people} hint="at least" />
      </div>
      <Field
        label="Seconds for one judgement"
        hint="A guess from the lengths and the questions. A pilot’s time is better."
      >
        <NumberInput
          label="Seconds for one judgement"
          min={1}
          value={cost.secondsEach}
          onChange={onSeconds}
        />
      </Field>
      {strata.map(({ by, groups }) => (
        <small key={by} className="muted">
          Inputs by {by}: {groups.map(({ name, inputs }) => `${name} (${inputs})`).join(', ')}.
        </small>
      ))}
      <div className="row">
        {examples.map((example) => (
          <Button key={example.texts.length} onClick={() => tryForm(example)}>
            {example.texts.length > 1 ? 'Try a pair' : 'Try an item'}
          </Button>
        ))}
      </div>
    </>
  );
}
