import type { ReadDb } from '../../../db/connection.ts';
import { modelsNamed } from '../../../db/origin/origins.ts';
import { bannedPeople } from '../../../db/vote/evidence.ts';
import { eachPanelVote, type PanelVote } from '../../../db/vote/figures.ts';
import type { Question } from '../../../db/vote/tables.ts';
import { type Report, silent } from '../../common/progress.ts';
import { fitDawidSkene, type RaterModel } from './agreement/dawid-skene.ts';
import { Numbering, type Ratings } from './agreement/ratings.ts';
import { byQuestion } from './voting-rule.ts';

export const [NO, YES] = [0, 1];

/** The votes that count towards verdicts, laid out for the statistics. */
export interface Panel {
  texts: string[];
  raters: string[];
  ratings: Record<Question, Ratings>;
  /** `models` is absent where no model has voted. */
  leftOut: { banned: number; gold: number; earlier: number; models?: number };
  /** How many of these texts their own writer rated. */
  selfRated: number;
  /** Every vote of each person, counted or not: how many, and the seconds of those that were timed. */
  work: Map<string, { votes: number; seconds: number[] }>;
}

/** `work` has seconds only if `timed`. `also` is shown every vote, which saves reading them twice. */
export function loadPanel(
  db: ReadDb,
  { timed = false, also }: { timed?: boolean; also?(vote: PanelVote): void } = {},
): Panel {
  const [banned, models] = [bannedPeople(db), modelsNamed(db)];
  const names = new Numbering();
  const texts: string[] = [];
  const [starts, raters, answers]: number[][] = [[], [], []];
  const leftOut: Panel['leftOut'] = { banned: 0, gold: 0, earlier: 0 };
  let selfRated = 0;
  const work: Panel['work'] = new Map();
  eachPanelVote(db, timed, (vote) => {
    also?.(vote);
    const { text, rater, answers: bits, seconds, gold, current, own } = vote;
    if (models.has(rater)) {
      leftOut.models = (leftOut.models ?? 0) + 1;
      return;
    }
    const done = work.get(rater) ?? { votes: 0, seconds: [] };
    if (!done.votes++) work.set(rater, done);
    if (seconds !== null) done.seconds.push(seconds);
    if (banned.has(rater)) leftOut.banned++;
    else if (gold) leftOut.gold++;
    else if (!current) leftOut.earlier++;
    else {
      if (text !== texts[texts.length - 1]) {
        texts.push(text);
        starts.push(raters.length);
      }
      raters.push(names.of(rater));
      answers.push(bits);
      if (own) selfRated++;
    }
  });
  starts.push(raters.length);
  const shared = {
    starts: Int32Array.from(starts),
    raters: Int32Array.from(raters),
    raterCount: names.names.length,
    labelCount: 2,
  };
  const ratings = byQuestion((_, bit) => ({
    ...shared,
    labels: new Uint8Array(answers).map((bits) => (bits >> bit) & 1),
  }));
  return { texts, raters: names.names, ratings, leftOut, selfRated, work };
}

export type PanelModel = Record<Question, RaterModel>;

/** One model for each question: a rater may be sharp on grammar and lax on adequacy. */
export function fitPanel({ ratings }: Panel, report: Report = silent): PanelModel {
  return byQuestion((question) =>
    fitDawidSkene(ratings[question], () => report({ message: 'Fitting the rater model' })),
  );
}
