import type { ReadDb } from '../../../db/connection.ts';
import { modelsNamed } from '../../../db/origin/origins.ts';
import { allRecords } from '../../../db/records.ts';
import { blockedAttemptCounts, goldScores, writersHere } from '../../../db/vote/figures.ts';
import { bans } from '../../../db/vote/tables.ts';
import { compareText, median } from '../../common/collections.ts';
import { IMPORTED_AUTHOR } from '../../common/people.ts';
import { NO, type Panel, type PanelModel, YES } from './panel.ts';
import { type Conduct, rate, type Share, suspicions } from './suspicion.ts';
import { QUESTIONS } from './voting-rule.ts';

export interface PersonFigures extends Conduct {
  name: string;
  texts: number;
  /** Of their texts, those that began as a machine's draft. */
  postEdited: number;
  /** The mean share of words pasted from outside the task, over the `watched` texts for which it was recorded. */
  pasted: number | null;
  watched: number;
  votes: number;
  /** The share of their answers that equal another rater's on the same text. */
  agreement: number | null;
  /** The mean of the shares of faulty and of sound texts that they answer rightly. Guessing scores 0.5. */
  reliability: number | null;
  /** The reason for their ban. */
  ban: string | null;
  suspicions: string[];
}

function agreementWithOthers({ raters: names, ratings }: Panel): Share[] {
  const shares = names.map(() => ({ count: 0, of: 0 }));
  for (const { starts, raters, labels } of Object.values(ratings)) {
    for (let item = 0; item + 1 < starts.length; item++) {
      const votes = starts[item + 1] - starts[item];
      let yeses = 0;
      for (let place = starts[item]; place < starts[item + 1]; place++) yeses += labels[place];
      for (let place = starts[item]; place < starts[item + 1]; place++) {
        shares[raters[place]].count += (labels[place] === YES ? yeses : votes - yeses) - 1;
        shares[raters[place]].of += votes - 1;
      }
    }
  }
  return shares;
}

/** How often a rater says no where the true answer is `truth`, over all three questions. */
function noesWhere(model: PanelModel, rater: number | undefined, truth: number): Share {
  const share = { count: 0, of: 0 };
  if (rater === undefined) return share;
  for (const question of QUESTIONS) {
    const row = model[question].confusion.subarray(4 * rater + 2 * truth);
    share.count += row[NO];
    share.of += row[NO] + row[YES];
  }
  return share;
}

/** Every person who has written, voted or been banned; likely cheats first. */
export function peopleFigures(db: ReadDb, panel: Panel, model: PanelModel): PersonFigures[] {
  const written = new Map(writersHere(db, IMPORTED_AUTHOR).map((writer) => [writer.author, writer]));
  const blocked = new Map(blockedAttemptCounts(db));
  const gold = new Map(goldScores(db).map((score) => [score.rater, score]));
  const banned = new Map(allRecords(db, bans).map((ban) => [ban.id, ban.reason]));
  const numbers = new Map(panel.raters.map((name, number) => [name, number]));
  const agreements = agreementWithOthers(panel);

  const names = new Set([...written.keys(), ...panel.work.keys(), ...blocked.keys(), ...banned.keys()]);
  for (const name of modelsNamed(db)) names.delete(name);
  const people = [...names].sort(compareText).map((name) => {
    const { texts = 0, decided = 0, rejected = 0, paces = [] } = written.get(name) ?? {};
    const { postEdited = 0, watched = 0, pasted = null } = written.get(name) ?? {};
    const { votes = 0, seconds = [] } = panel.work.get(name) ?? {};
    const attempts = blocked.get(name) ?? 0;
    const number = numbers.get(name);
    const agreement = number === undefined ? null : rate(agreements[number]);
    // With nobody to compare them with, the model could only echo a rater's own votes.
    const compared = agreement === null ? undefined : number;
    const [caught, falseAlarms] = [noesWhere(model, compared, NO), noesWhere(model, compared, YES)];
    const judged = caught.of >= 1 && falseAlarms.of >= 1;
    return {
      name,
      texts,
      postEdited,
      pasted,
      watched,
      votes,
      caught,
      falseAlarms,
      agreement,
      reliability: judged ? (caught.count / caught.of + 1 - falseAlarms.count / falseAlarms.of) / 2 : null,
      gold: { count: gold.get(name)?.right ?? 0, of: gold.get(name)?.answered ?? 0 },
      rejected: { count: rejected, of: decided },
      blocked: { count: attempts, of: attempts + texts },
      secondsPerVote: median(seconds),
      secondsPerTriple: median(paces),
      timedVotes: seconds.length,
      timedTexts: paces.length,
      ban: banned.get(name) ?? null,
    };
  });
  const signs = suspicions(people);
  const urgency = (person: PersonFigures): number => (person.ban === null ? person.suspicions.length : -1);
  return people
    .map((person, index) => ({ ...person, suspicions: signs[index] }))
    .sort((a, b) => urgency(b) - urgency(a));
}
