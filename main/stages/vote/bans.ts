import { textsAnnotatedBy } from '../../../db/annotate/annotations.ts';
import type { ReadDb } from '../../../db/connection.ts';
import type { Edit } from '../../../db/edit.ts';
import { errandCounts } from '../../../db/errands/errands.ts';
import { bannedPeople, evidenceOf, textsInvolving } from '../../../db/vote/evidence.ts';
import { blockedAttemptCounts } from '../../../db/vote/figures.ts';
import { voteCountOf } from '../../../db/vote/queue.ts';
import { bans } from '../../../db/vote/tables.ts';
import { groupBy } from '../../common/collections.ts';
import { UserError } from '../../common/errors.ts';
import { IMPORTED_AUTHOR } from '../../common/people.ts';
import type { Report } from '../../common/progress.ts';
import type { TextStatus } from '../../model/corpus.ts';
import { votingRule } from './settings.ts';
import { verdictOf } from './verdict.ts';

export interface BanEffect {
  votes: number;
  texts: number;
  /** Their texts that keep their status, because another curator ruled on them. */
  ruledTexts: number;
  /** The texts that they annotated, and their ratings in studies. */
  annotations: number;
  ratings: number;
  changes: { from: TextStatus; to: TextStatus; texts: number }[];
}

/** What banning this person would do, or lifting their ban. It writes nothing. */
export function banEffect(db: ReadDb, person: string, lift: boolean, report: Report): BanEffect {
  const [votingRuleInForce, now, involved] = [
    votingRule.read(db),
    bannedPeople(db),
    textsInvolving(db, person),
  ];
  if (person === IMPORTED_AUTHOR)
    throw new UserError(`${person} stands for a corpus file’s writers, and cannot be banned.`);
  if (now.has(person) !== lift)
    throw new UserError(`${person} is ${lift ? 'not banned' : 'banned already'}.`);
  const [annotations, ratings] = [textsAnnotatedBy(db, person).length, errandCounts(db, person).judgements];
  if (
    !lift &&
    !(involved.length + annotations + ratings) &&
    !blockedAttemptCounts(db).some(([name]) => name === person)
  ) {
    throw new UserError(`Nobody called ${person} has worked in this project.`, 'not-found');
  }
  const then = new Set(lift ? [...now].filter((name) => name !== person) : [...now, person]);
  const verdicts = involved.flatMap((id, done) => {
    report({ message: 'Recounting votes', done, total: involved.length });
    const text = evidenceOf(db, id);
    return text
      ? [
          {
            own: text.author === person,
            from: verdictOf(text, votingRuleInForce, now),
            to: verdictOf(text, votingRuleInForce, then),
          },
        ]
      : [];
  });
  const changed = verdicts.filter(({ from, to }) => from.status !== to.status);
  const own = verdicts.filter((verdict) => verdict.own);
  return {
    votes: voteCountOf(db, person),
    texts: own.length,
    ruledTexts: own.filter(({ from, to }) => from.basis === 'ruling' && to.basis === 'ruling').length,
    annotations,
    ratings,
    changes: [...groupBy(changed, ({ from, to }) => `${from.status} ${to.status}`).values()]
      .map((group) => ({ from: group[0].from.status, to: group[0].to.status, texts: group.length }))
      .sort((a, b) => b.texts - a.texts),
  };
}

/** A null reason lifts the ban. */
export function setBan(db: Edit, person: string, reason: string | null): void {
  db.label = reason === null ? `Lift the ban on ${person}` : `Ban ${person}`;
  if (reason === null) db.remove(bans, person);
  else db.put(bans, { id: person, reason });
}
