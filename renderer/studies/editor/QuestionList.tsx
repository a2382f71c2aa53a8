import { ArrowDown, ArrowUp, X } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  type Criterion,
  MOST_QUESTIONS,
  type QuestionKind,
  type StudyQuestion,
} from '../../../main/model/study.ts';
import { KIND_NAMES } from '../../../main/tools/study/presets.ts';
import { Button } from '../../components/Button.tsx';
import { Checkbox, Field, NumberInput, Select } from '../../components/fields.tsx';

const KINDS = Object.entries(KIND_NAMES).map(([value, label]) => ({ value: value as QuestionKind, label }));

/** Keeps what the two kinds have in common. */
export function asKind(
  from: Pick<Criterion, 'name' | 'prompt'> & Partial<Criterion>,
  kind: QuestionKind,
): StudyQuestion {
  const asked = { name: from.name, prompt: from.prompt };
  const lowerIsBetter = 'lowerIsBetter' in from && from.lowerIsBetter === true;
  const ends = 'low' in from ? { low: from.low ?? '', high: from.high ?? '' } : { low: '', high: '' };
  switch (kind) {
    case 'yes-no':
      return { ...asked, kind, lowerIsBetter };
    case 'likert':
      return { ...asked, ...ends, kind, lowerIsBetter, points: 5 };
    case 'slider':
      return { ...asked, ...ends, kind, lowerIsBetter };
    case 'preference':
      return { ...asked, kind, allowsTie: true };
    case 'spans':
      return { ...asked, kind, labels: ['Error'] };
    case 'comment':
      return { ...asked, kind };
  }
}

function Words({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange(value: string): void;
}): ReactNode {
  return (
    <Field label={label}>
      <input dir="auto" value={value} onChange={({ target }) => onChange(target.value)} />
    </Field>
  );
}

function QuestionFields({
  question,
  onChange,
}: {
  question: Criterion;
  onChange(question: Criterion): void;
}): ReactNode {
  return (
    <>
      <div className="row study-row">
        <Words label="Name" value={question.name} onChange={(name) => onChange({ ...question, name })} />
        {question.kind !== 'score' && (
          <Field label="Kind">
            <Select
              label="Kind"
              value={question.kind}
              options={KINDS}
              onChange={(kind) => onChange(asKind(question, kind))}
            />
          </Field>
        )}
      </div>
      <Words
        label="Wording"
        value={question.prompt}
        onChange={(prompt) => onChange({ ...question, prompt })}
      />
      {'low' in question && (
        <div className="row study-row">
          <Words
            label="The low end means"
            value={question.low}
            onChange={(low) => onChange({ ...question, low })}
          />
          <Words
            label="The high end means"
            value={question.high}
            onChange={(high) => onChange({ ...question, high })}
          />
          {question.kind === 'likert' && (
            <Field label="Points">
              <NumberInput
                label="Points"
                min={2}
                max={9}
                value={question.points}
                onChange={(points) => onChange({ ...question, points })}
              />
            </Field>
          )}
        </div>
      )}
      {question.kind === 'spans' && (
        <Field label="Kinds of error, one to a line">
          <textarea
            dir="auto"
            rows={4}
            value={question.labels.join('\n')}
            onChange={({ target }) => onChange({ ...question, labels: target.value.split('\n') })}
          />
        </Field>
      )}
      {question.kind === 'preference' && (
        <Checkbox
          label="Allow a tie"
          value={question.allowsTie}
          onChange={(allowsTie) => onChange({ ...question, allowsTie })}
        />
      )}
    </>
  );
}

interface QuestionListProps {
  questions: Criterion[];
  isFrozen: boolean;
  onChange(questions: Criterion[]): void;
}

export function QuestionList({ questions, isFrozen, onChange }: QuestionListProps): ReactNode {
  const swap = (a: number, b: number): void =>
    onChange(questions.with(a, questions[b]).with(b, questions[a]));
  return (
    <>
      {questions.map((question, at) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: its name changes as it is typed
        <fieldset key={at} className="study-question stack tight" aria-label={`Question ${at + 1}`}>
          <fieldset className="stack tight" disabled={isFrozen}>
            <QuestionFields
              question={question}
              onChange={(changed) => onChange(questions.with(at, changed))}
            />
          </fieldset>
          <div className="row">
            {'lowerIsBetter' in question && (
              <Checkbox
                label={question.kind === 'yes-no' ? 'No is the better answer' : 'Lower is better'}
                value={question.lowerIsBetter}
                onChange={(lowerIsBetter) => onChange(questions.with(at, { ...question, lowerIsBetter }))}
              />
            )}
            <span className="grow" />
            {!isFrozen && (
              <>
                <Button
                  tone="quiet"
                  icon={ArrowUp}
                  aria-label="Move up"
                  disabled={!at}
                  onClick={() => swap(at, at - 1)}
                />
                <Button
                  tone="quiet"
                  icon={ArrowDown}
                  aria-label="Move down"
                  disabled={at === questions.length - 1}
                  onClick={() => swap(at, at + 1)}
                />
                <Button
                  tone="quiet"
                  icon={X}
                  aria-label="Remove the question"
                  onClick={() => onChange(questions.toSpliced(at, 1))}
                />
              </>
            )}
          </div>
        </fieldset>
      ))}
      {!isFrozen && (
        <div className="row">
          <Button
            disabled={questions.length >= MOST_QUESTIONS}
            onClick={() => onChange([...questions, asKind({ name: '', prompt: '' }, 'likert')])}
          >
            Add a question
          </Button>
        </div>
      )}
    </>
  );
}
