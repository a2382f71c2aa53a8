import { type ReactNode, useEffect, useRef } from 'react';
import {
  type AnswerValue,
  LONGEST_COMMENT,
  type QuestionKind,
  SLIDER_TOP,
  type StudyQuestion,
} from '../../../main/model/study.ts';
import { Button } from '../../components/Button.tsx';
import { keyName, useKeys } from '../../core/keys.ts';

export interface ControlProps<Kind extends QuestionKind = QuestionKind> {
  question: Extract<StudyQuestion, { kind: Kind }>;
  value: AnswerValue | null;
  /** Only the current question has keys. */
  isCurrent: boolean;
  onChange(value: AnswerValue | null): void;
  /** Answers, and goes on to the next question. */
  onSettle(value: AnswerValue): void;
  /** Takes the focus out of the control, so that the form's keys work. */
  onLeave(): void;
}

type ChoiceProps = ControlProps<'yes-no' | 'likert' | 'preference'>;

function optionsOf(question: ChoiceProps['question']): { value: AnswerValue; label: string; key: string }[] {
  if (question.kind === 'likert')
    return Array.from({ length: question.points }, (_, at) => ({
      value: at + 1,
      label: `${at + 1}`,
      key: `${at + 1}`,
    }));
  if (question.kind === 'yes-no')
    return [
      { value: true, label: 'Yes', key: 'y' },
      { value: false, label: 'No', key: 'n' },
    ];
  return [
    { value: 'first', label: 'Text A', key: 'a' },
    { value: 'second', label: 'Text B', key: 'b' },
    ...(question.allowsTie ? [{ value: 'tie', label: 'They are equal', key: 'e' }] : []),
  ];
}

export function Choices({ question, value, isCurrent, onSettle }: ChoiceProps): ReactNode {
  const options = optionsOf(question);
  const isScale = question.kind === 'likert';
  useKeys(
    isCurrent
      ? options.map((option) => ({
          key: option.key,
          label: `Answer: ${option.label}`,
          run: () => onSettle(option.value),
        }))
      : [],
  );
  return (
    <fieldset className={isScale ? 'row wrap study-scale' : 'row wrap'} aria-label={question.name}>
      {isScale && <bdi className="muted">{question.low}</bdi>}
      {options.map((option) => (
        <Button key={option.key} aria-pressed={value === option.value} onClick={() => onSettle(option.value)}>
          {option.label}
          {!isScale && <kbd aria-hidden>{keyName(option.key)}</kbd>}
        </Button>
      ))}
      {isScale && <bdi className="muted">{question.high}</bdi>}
    </fieldset>
  );
}

const STEP = 5;

/** It starts with no value, so that none is given by leaving it alone. */
export function Slider({ question, value, isCurrent, onChange, onLeave }: ControlProps<'slider'>): ReactNode {
  const shown = typeof value === 'number' ? value : SLIDER_TOP / 2;
  /** The digits typed since the question came up. */
  const typed = useRef('');
  useEffect(() => {
    if (!isCurrent) typed.current = '';
  }, [isCurrent]);
  const set = (score: number | null, digits: string = ''): void => {
    typed.current = digits;
    onChange(score === null ? null : Math.max(0, Math.min(SLIDER_TOP, score)));
  };
  const type = (digits: string): void => set(digits ? Number(digits) : null, digits);
  const digit = (key: string) => ({
    key,
    label: 'Type a score',
    run: () => type(Number(typed.current + key) > SLIDER_TOP ? key : typed.current + key),
  });
  useKeys(
    isCurrent
      ? [
          ...[...'0123456789'].map(digit),
          { key: 'Backspace', label: 'Delete a digit', run: () => type(String(value ?? '').slice(0, -1)) },
          { key: 'ArrowLeft', label: 'Lower the score', run: () => set(shown - STEP) },
          { key: 'ArrowRight', label: 'Raise the score', run: () => set(shown + STEP) },
        ]
      : [],
  );
  return (
    <div className="study-slider">
      <bdi className="muted">{question.low}</bdi>
      <input
        type="range"
        aria-label={question.name}
        aria-valuetext={value === null ? 'Not answered' : undefined}
        className={value === null ? 'unset' : undefined}
        min={0}
        max={SLIDER_TOP}
        value={shown}
        onChange={({ target }) => set(target.valueAsNumber)}
        // A press on the middle changes nothing, and is an answer all the same.
        onPointerUp={({ currentTarget }) => {
          set(currentTarget.valueAsNumber);
          onLeave();
        }}
        onKeyDown={({ key }) => key === 'Enter' && onLeave()}
      />
      <bdi className="muted">{question.high}</bdi>
      <output className="numeric">{value === null ? <kbd>0–100</kbd> : shown}</output>
    </div>
  );
}

export function CommentBox({ question, value, onChange, onLeave }: ControlProps<'comment'>): ReactNode {
  return (
    <input
      dir="auto"
      aria-label={question.name}
      placeholder="If you like (C, then Enter)"
      maxLength={LONGEST_COMMENT}
      value={typeof value === 'string' ? value : ''}
      onChange={({ target }) => onChange(target.value || null)}
      onKeyDown={(event) => {
        if (event.nativeEvent.isComposing || !['Enter', 'Escape'].includes(event.key)) return;
        event.preventDefault();
        onLeave();
      }}
    />
  );
}
