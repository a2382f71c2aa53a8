import { plural } from '../../common/counts.ts';
import type { Sent } from './packet-operations.ts';
import type { Receipt } from './receipt.ts';

export const PACKET_WORK_TITLES = {
  write: 'Writing',
  vote: 'Voting',
  annotate: 'Annotating',
  study: 'Judging outputs',
};

export function receiptInWords({
  person,
  texts,
  votes,
  annotations,
  judgements,
  passed,
  changedSince,
  known,
  older,
  amended,
  beside,
  erased,
  gone,
  unanswered,
}: Receipt): string {
  const parts = [
    texts && plural(texts, 'text'),
    votes && plural(votes, 'vote'),
    annotations && plural(annotations, 'annotation'),
    judgements && plural(judgements, 'judgement'),
    !(texts + votes + annotations + judgements + passed) && 'nothing new',
    passed && `${passed} skipped or flagged`,
    changedSince && `${changedSince} on data that has changed since (kept and marked)`,
    amended && `${amended} in place of an earlier answer`,
    beside && `${beside} added beside a text that was edited or judged since`,
    older && `${older} from an older copy (left out)`,
    erased && `${erased} on a text whose writer has withdrawn (left out)`,
    gone && `${gone} on a text or questions that are gone (left out)`,
    known && `${known} taken in before`,
    unanswered && `${unanswered} not answered yet`,
  ];
  return `${person}: ${parts.filter(Boolean).join(', ')}.`;
}

export function idleInWords({ idle }: Sent): string {
  return idle.length ? `No task was left for ${idle.join(', ')}.` : '';
}
