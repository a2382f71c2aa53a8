import * as z from 'zod';
import {
  type AnswerValue,
  answerValue,
  type Criterion,
  LONGEST_COMMENT,
  SLIDER_TOP,
  type StudyQuestion,
} from '../../model/study.ts';
import type { Triple } from '../../model/triple.ts';

/** All that a rater is given. Nothing in it tells whose text it is, or whether it is an attention check. */
export interface StudyTask {
  study: string;
  questionnaire: string;
  item: string;
  instructions: string;
  language: string;
  triples: Triple[];
  /** One text, or two to choose between. */
  texts: string[];
  questions: StudyQuestion[];
}

export const studyAnswer = z.object({
  study: z.string().max(200),
  questionnaire: z.string().max(40),
  item: z.string().max(40),
  /** By the question's name. In a preference, `first` is the first of the task's texts. */
  answers: z.record(z.string().max(100), answerValue),
  seconds: z.number().min(0).max(1e7).nullable().default(null),
});
export type StudyAnswer = z.output<typeof studyAnswer>;

const isBetween = (answer: AnswerValue, low: number, high: number): boolean =>
  typeof answer === 'number' && answer >= low && answer <= high;

/** What the answer should have been, or null if it is fine. `length` is that of the text, where it is known. */
export function wantedInstead(
  criterion: Criterion,
  answer: AnswerValue,
  length: number = Infinity,
): string | null {
  const unless = (isFine: boolean, wanted: string): string | null => (isFine ? null : wanted);
  switch (criterion.kind) {
    case 'yes-no':
      return unless(typeof answer === 'boolean', 'yes or no');
    case 'likert':
      return unless(
        Number.isInteger(answer) && isBetween(answer, 1, criterion.points),
        `a whole number from 1 to ${criterion.points}`,
      );
    case 'slider':
      return unless(isBetween(answer, 0, SLIDER_TOP), `a number from 0 to ${SLIDER_TOP}`);
    case 'score':
      return unless(
        isBetween(answer, -1e9, 1e9),
        typeof answer === 'number' ? 'under 1,000,000,000' : 'a number',
      );
    case 'preference':
      return unless(
        answer === 'first' || answer === 'second' || (answer === 'tie' && criterion.allowsTie),
        criterion.allowsTie ? 'one of the two, or a tie' : 'one of the two',
      );
    case 'spans':
      return unless(
        Array.isArray(answer) &&
          answer.every(
            ({ start, end, label }) => start < end && end <= length && criterion.labels.includes(label),
          ),
        `a list of spans of the text, each with a start, an end and one of the labels ${criterion.labels.join(', ')}`,
      );
    case 'comment':
      return unless(
        typeof answer === 'string' && answer.length <= LONGEST_COMMENT,
        `text of at most ${LONGEST_COMMENT} characters`,
      );
  }
}

/** In the order of the criteria. */
export const answerList = (
  criteria: readonly Criterion[],
  answers: Record<string, AnswerValue>,
): (AnswerValue | null)[] =>
  criteria.map(({ name }) => (Object.hasOwn(answers, name) ? answers[name] : null));

export const answersByName = (
  criteria: readonly Criterion[],
  answers: readonly (AnswerValue | null)[],
): Record<string, AnswerValue> =>
  Object.fromEntries(criteria.flatMap(({ name }, at) => (answers[at] === null ? [] : [[name, answers[at]]])));
