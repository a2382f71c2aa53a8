import { plural } from '../../common/counts.ts';
import type { WorkDone } from '../../corpus/lab.ts';

/** What a person has done, as far as their role is about it. */
export function doneInWords(role: string, { texts, votes, annotations, judgements }: WorkDone): string {
  const own: Record<string, string> = {
    writer: `${plural(texts, 'text')} written`,
    rater: `${plural(votes, 'vote')} cast`,
    annotator: `${plural(annotations, 'text')} annotated`,
    evaluator: `${plural(judgements, 'judgement')} given`,
  };
  return own[role] ?? `${plural(texts, 'text')}, ${plural(votes, 'vote')}`;
}
