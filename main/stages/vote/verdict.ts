import type { Evidence } from '../../../db/vote/evidence.ts';
import type { Answers, Basis, Question } from '../../../db/vote/tables.ts';
import type { TextStatus } from '../../model/corpus.ts';
import { QUESTIONS, type VotingRule } from './voting-rule.ts';

export interface Tally {
  status: TextStatus;
  cause: Question | null;
  /** How many more votes the queue asks for. */
  missing: number;
  unanimous: boolean;
  /** Raters disagreed, and the noes stand at the threshold or one short of it. */
  close: boolean;
}

export function tally(votes: readonly Answers[], votingRule: VotingRule): Tally {
  const noes = QUESTIONS.map((question) => votes.reduce((count, vote) => count + Number(!vote[question]), 0));
  const most = Math.max(...noes);
  const absent = Math.max(0, votingRule.raters - votes.length);
  const rejected = most >= votingRule.noes;
  const accepted = !rejected && (absent === 0 || (votingRule.stopEarly && most + absent < votingRule.noes));
  const decided = rejected || accepted;
  const unanimous = most === 0 || most === votes.length;
  return {
    status: rejected ? 'rejected' : accepted ? 'accepted' : 'pending',
    cause: rejected ? QUESTIONS[noes.indexOf(most)] : null,
    missing: decided && votingRule.stopEarly ? 0 : absent,
    unanimous,
    close: decided && !unanimous && (most === votingRule.noes || most === votingRule.noes - 1),
  };
}

export interface Verdict extends Tally {
  basis: Basis;
  outOfDate: boolean;
}

const importedStatus = (comment: string | null): TextStatus =>
  comment === 'toFix' ? 'needs-fix' : comment === 'bad' ? 'rejected' : 'accepted';

/**
 * A ruling decides; else a ban on the writer; else the votes; else the comment of an imported text.
 * A ruling of `pending` leaves the text to the votes. Nothing that a banned person did is counted,
 * and no vote of a model's.
 */
export function verdictOf(text: Evidence, votingRule: VotingRule, banned: ReadonlySet<string>): Verdict {
  const ruling = text.ruling && !banned.has(text.ruling.curator) ? text.ruling : null;
  const votes = text.votes.filter((vote) => !vote.gold && !vote.byModel && !banned.has(vote.rater));
  const judgedOn = ruling ? [ruling.triplesKey] : [text.writtenFor, ...votes.map((vote) => vote.triplesKey)];
  const confirmed =
    text.confirmation?.triplesKey === text.triplesKey && !banned.has(text.confirmation.curator);
  const outOfDate = !confirmed && judgedOn.some((key) => key !== text.triplesKey);
  const settled = (status: TextStatus, basis: Basis): Verdict => ({
    status,
    basis,
    outOfDate,
    cause: null,
    missing: 0,
    unanimous: false,
    close: false,
  });

  if (ruling && ruling.status !== 'pending') return settled(ruling.status, 'ruling');
  if (banned.has(text.author)) return settled('rejected', 'ban');
  if (text.imported && !ruling && !votes.length) return settled(importedStatus(text.comment), 'import');
  const counted = tally(votes, votingRule);
  const putToVote =
    !text.retired &&
    ((text.size > 1 && !text.isGroup) || votingRule.singles || ruling !== null || votes.length > 0);
  return { ...counted, basis: 'votes', outOfDate, missing: putToVote ? counted.missing : 0 };
}
