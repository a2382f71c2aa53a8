import { countBy, groupBy } from '../../../common/collections.ts';
import type { ErrorSpan, Rating } from '../../../model/study.ts';

export interface Errors {
  name: string;
  labels: string[];
  systems: {
    system: string;
    ratings: number;
    /** The ratings that marked nothing. */
    clean: number;
    /** The spans marked, in the order of `labels`. Two raters who mark one error count twice. */
    marked: number[];
  }[];
}

export function errorsOf(name: string, labels: string[], ratings: readonly Rating[], at: number): Errors {
  const answered = ratings.filter(({ answers }) => answers[at] !== null);
  const systems = [...groupBy(answered, ({ system }) => system)].map(([system, own]) => {
    const lists = own.map(({ answers }) => answers[at] as ErrorSpan[]);
    const counts = countBy(lists.flat(), ({ label }) => label);
    return {
      system,
      ratings: own.length,
      clean: lists.filter((spans) => !spans.length).length,
      marked: labels.map((label) => counts.get(label) ?? 0),
    };
  });
  return { name, labels, systems };
}
