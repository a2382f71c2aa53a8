import { sum } from '../../common/collections.ts';
import { plural } from '../../common/counts.ts';
import { type Criterion, checkRun, isAskedOf, type StudyDesign } from '../../model/study.ts';
import type { DrawnItem } from './draw.ts';

/** Our guesses, which a lab can replace with the time that its pilot took. */
const SECONDS = {
  triple: 3,
  word: 0.3,
  'yes-no': 3,
  likert: 4,
  slider: 5,
  preference: 6,
  spans: 20,
  comment: 2,
  score: 0,
};

export interface Cost {
  items: number;
  /** Without the attention checks. */
  judgements: number;
  checks: number;
  secondsEach: number;
  hours: number;
  /** The fewest who can do it. */
  people: number;
}

export function costOf(
  items: readonly DrawnItem[],
  design: StudyDesign,
  criteria: readonly Criterion[],
  givenSeconds?: number,
): Cost {
  const { raters, perRater } = design;
  const checkEvery = checkRun(design);
  const secondsFor = ({ triples, texts, versus }: DrawnItem): number =>
    SECONDS.triple * triples.length +
    SECONDS.word * texts.join(' ').split(/\s+/).length +
    sum(criteria.filter((each) => isAskedOf(each, versus !== null)).map(({ kind }) => SECONDS[kind]));
  const secondsEach = givenSeconds ?? Math.round(sum(items.map(secondsFor)) / items.length);
  const judgements = items.length * raters;
  const checks = checkEvery ? Math.round(judgements / checkEvery) : 0;
  return {
    items: items.length,
    judgements,
    checks,
    secondsEach,
    hours: ((judgements + checks) * secondsEach) / 3600,
    people: Math.max(raters, Math.ceil(judgements / (perRater ?? items.length))),
  };
}

export function costInWords({ items, judgements, checks, secondsEach, hours, people }: Cost): string {
  const besides = checks ? `, and about ${plural(checks, 'attention check')}` : '';
  return `${plural(judgements, 'judgement')} of ${plural(items, 'item')}${besides}. At ${secondsEach} s each, that is ${hours.toFixed(1)} hours, for at least ${plural(people, 'person', 'people')}.`;
}
