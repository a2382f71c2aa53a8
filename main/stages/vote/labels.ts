import type { Reason } from '../../../db/vote/adjudication.ts';
import type { Basis, Question } from '../../../db/vote/tables.ts';
import { percent, plural } from '../../common/counts.ts';
import { yesOrNo } from './answers.ts';
import type { BanEffect } from './bans.ts';
import { QUESTIONS } from './voting-rule.ts';

export const CAUSE_TITLES: Record<Question | Basis, string> = {
  fluency: 'not fluent',
  adequacy: 'not faithful to the data',
  grammar: 'spelling or grammar',
  ruling: 'a curator’s ruling',
  ban: 'a ban on the writer',
  votes: 'the votes',
  import: 'the corpus file',
};

export const REASON_TITLES: Record<Reason, string> = {
  close: 'close votes',
  doubted: 'model doubts',
  flagged: 'validator findings',
  outOfDate: 'changed triples',
};

export const REASONS = Object.keys(REASON_TITLES) as Reason[];

export function banEffectInWords(effect: BanEffect, lift: boolean): string[] {
  const { votes, texts, ruledTexts, annotations, ratings, changes } = effect;
  const first = [
    ...(annotations ? [plural(annotations, 'annotation')] : []),
    ...(ratings ? [plural(ratings, 'rating')] : []),
    plural(votes, 'vote'),
  ];
  const work = `${first.join(', ')} and ${plural(texts - ruledTexts, 'text')}`;
  return [
    lift ? `Counted again: ${work}.` : `Set aside: ${work}.`,
    ...(ruledTexts ? [`Left as a curator ruled: ${plural(ruledTexts, 'text')}.`] : []),
    ...changes.map(({ from, to, texts }) => `From ${from} to ${to}: ${plural(texts, 'text')}.`),
    ...(changes.length ? [] : ['No verdict changes.']),
  ];
}

export const shareInWords = (share: number | null): string => (share === null ? '–' : percent(share));

export function knownInWords(known: Record<Question, boolean | null>): string {
  return QUESTIONS.flatMap((question) => {
    const answer = known[question];
    return answer === null ? [] : [`${question} ${yesOrNo(answer)}`];
  }).join(', ');
}

export const ALL_YES_WARNING =
  'No gold question has no for an answer, so a rater who always says yes passes them all.';
