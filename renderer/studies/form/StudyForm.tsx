import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { AnswerValue } from '../../../main/model/study.ts';
import {
  answerList,
  answersByName,
  type StudyAnswer,
  type StudyTask,
} from '../../../main/tools/study/answers.ts';
import { Button } from '../../components/Button.tsx';
import { useCase } from '../../components/cases.ts';
import { InputView } from '../../components/tree/InputView.tsx';
import { useKept } from '../../core/kept.ts';
import { useKeys } from '../../core/keys.ts';
import { Choices, CommentBox, type ControlProps, Slider } from './controls.tsx';
import { SpanMarker } from './SpanMarker.tsx';
import './form.css';

export interface StudyFormProps {
  task: StudyTask;
  /** While a promise from it is pending, the form takes no second answer. */
  onAnswer(answer: StudyAnswer): unknown;
  /** An answer that was taken back, to be changed. */
  earlier?: StudyAnswer;
}

function Control({ question, task, ...props }: ControlProps & { task: StudyTask }): ReactNode {
  switch (question.kind) {
    case 'slider':
      return <Slider {...props} question={question} />;
    case 'spans':
      return <SpanMarker {...props} question={question} text={task.texts[0]} language={task.language} />;
    case 'comment':
      return <CommentBox {...props} question={question} />;
    default:
      return <Choices {...props} question={question} />;
  }
}

function Texts({ texts, language }: StudyTask): ReactNode {
  return texts.map((text, at) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: two systems may give the same text
    <div key={at} className="study-output">
      {texts.length > 1 && <h2>Text {'AB'[at]}</h2>}
      {text.trim() ? (
        <blockquote className="prose" lang={language} dir="auto">
          {text}
        </blockquote>
      ) : (
        <p className="muted">The text is empty.</p>
      )}
    </div>
  ));
}

function Form({ task, onAnswer, earlier }: StudyFormProps): ReactNode {
  const { questions, instructions } = task;
  const key = `${task.questionnaire} ${task.item}`;
  const [begun, keep] = useKept<{ key: string; answers: (AnswerValue | null)[] }>('study answers');
  const answers = begun?.key === key ? begun.answers : answerList(questions, earlier?.answers ?? {});
  const [at, setAt] = useState(() =>
    Math.max(
      0,
      questions.findIndex(({ kind }) => kind !== 'comment'),
    ),
  );
  const [shownAt] = useState(() => performance.now());
  const form = useRef<HTMLDivElement>(null);
  const rows = useRef<(HTMLLIElement | null)[]>([]);
  useCase(task.item);
  useEffect(() => {
    form.current?.scrollIntoView({ block: 'start' });
    form.current?.focus({ preventScroll: true });
  }, []);

  // The focus follows, since Enter would otherwise press the button that was last clicked.
  const goTo = (index: number): void => rows.current[index]?.focus();
  const openIn = (given: typeof answers): number[] =>
    [...questions.keys()].filter((index) => given[index] === null && questions[index].kind !== 'comment');
  const goOn = (from: number, given: typeof answers): void => {
    const open = openIn(given);
    goTo(open.find((index) => index > from) ?? open[0] ?? from);
  };
  const answer = (index: number, value: AnswerValue | null, isFinal: boolean): void => {
    const given = answers.with(index, value);
    keep({ key, answers: given });
    if (isFinal) goOn(index, given);
    else setAt(index);
  };
  const isComplete = !openIn(answers).length;
  const proceed = (): unknown => {
    if (!isComplete) {
      const marksNothing = questions[at].kind === 'spans' && answers[at] === null;
      return marksNothing
        ? answer(at, [], true)
        : openIn(answers).includes(at)
          ? goTo(at)
          : goOn(at, answers);
    }
    const { study, questionnaire, item } = task;
    const seconds = Math.round((performance.now() - shownAt) / 100 + 10 * (earlier?.seconds ?? 0)) / 10;
    const given = { study, questionnaire, item, answers: answersByName(questions, answers), seconds };
    return Promise.resolve(onAnswer(given));
  };
  const comment =
    questions[at].kind === 'comment' ? at : questions.findIndex(({ kind }) => kind === 'comment');
  const writeComment = (): void => rows.current[comment]?.querySelector('input')?.focus();
  useKeys([
    ...(comment < 0 ? [] : [{ key: 'c', label: 'Write a comment', run: writeComment }]),
    { key: 'ArrowUp', label: 'Previous question', run: () => goTo(at - 1) },
    { key: 'ArrowDown', label: 'Next question', run: () => goTo(at + 1) },
  ]);

  return (
    <div ref={form} className="study-form" tabIndex={-1}>
      <div className="stack">
        {instructions && (
          <details className="callout" open>
            <summary>Instructions</summary>
            <p className="study-instructions" dir="auto">
              {instructions}
            </p>
          </details>
        )}
        <InputView triples={task.triples} />
      </div>
      <div className="stack">
        <Texts {...task} />
        <ol className="study-questions">
          {questions.map((question, index) => (
            <li
              key={question.name}
              ref={(row) => {
                rows.current[index] = row;
              }}
              tabIndex={-1}
              aria-current={index === at ? 'step' : undefined}
              onFocus={() => setAt(index)}
            >
              <p dir="auto">
                <strong>{question.name}</strong> {question.prompt}
              </p>
              <Control
                {...{ task, question }}
                value={answers[index]}
                isCurrent={index === at}
                onChange={(value) => answer(index, value, false)}
                onSettle={(value) => answer(index, value, true)}
                onLeave={() => goTo(index)}
              />
            </li>
          ))}
        </ol>
        <div className="row wrap">
          <Button tone={isComplete ? 'primary' : undefined} hotkey="Enter" onClick={proceed}>
            {isComplete ? 'Save' : 'Next question'}
          </Button>
          <small className="muted" role="status">
            {isComplete ? '' : `${openIn(answers).length} to answer`}
          </small>
        </div>
      </div>
    </div>
  );
}

/** One task of a study, for the keyboard or a touch screen. It calls no operation. */
export function StudyForm(props: StudyFormProps): ReactNode {
  const earlier = props.earlier?.item === props.task.item ? props.earlier : undefined;
  return (
    <Form
      key={`${props.task.questionnaire} ${props.task.item} ${Boolean(earlier)}`}
      {...props}
      earlier={earlier}
    />
  );
}
