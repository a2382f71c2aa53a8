/**
 * An attention check shows another input's text with its words shuffled, so it is bad by any criterion. It is
 * passed by answers in the worse half of their scales, on average, or by preferring the real text beside it.
 */
import { mean } from '../../common/inference.ts';
import { type Random, shuffled } from '../../common/random.ts';
import { type AnswerValue, type Criterion, lowerIsBetter, SLIDER_TOP } from '../../model/study.ts';

const FEWEST_WORDS = 4;

/** A very short text, or one in a script without spaces, has its letters shuffled. */
export function spoiled(text: string, random: Random): string {
  const words = text.trim().split(/\s+/);
  const byWords = words.length >= FEWEST_WORDS;
  const parts = byWords ? words : Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  const mixed = shuffled(parts, random);
  const isUnchanged = mixed.every((part, at) => part === parts[at]);
  return (isUnchanged ? mixed.reverse() : mixed).join(byWords ? ' ' : '');
}

/** How well the answer speaks of the spoiled text, from 0 to 1. */
function praise(criterion: Criterion, answer: AnswerValue): number | null {
  const directed = (height: number): number => (lowerIsBetter(criterion) ? 1 - height : height);
  switch (criterion.kind) {
    case 'yes-no':
      return directed(Number(answer));
    case 'likert':
      return directed((Number(answer) - 1) / (criterion.points - 1));
    case 'slider':
      return directed(Number(answer) / SLIDER_TOP);
    case 'spans':
      return Array.isArray(answer) && answer.length ? 0 : 1;
    case 'preference':
      return answer === 'first' ? 0 : 1;
    default:
      return null;
  }
}

export function passesCheck(
  criteria: readonly Criterion[],
  answers: readonly (AnswerValue | null)[],
): boolean {
  const given = answers.flatMap((answer, at) =>
    answer === null ? [] : (praise(criteria[at], answer) ?? []),
  );
  return mean(given) < 0.5;
}
