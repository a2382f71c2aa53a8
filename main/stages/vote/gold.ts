import type { ReadDb } from '../../../db/connection.ts';
import type { Edit } from '../../../db/edit.ts';
import { allRecords, findRecord } from '../../../db/records.ts';
import { rejectedWithoutGold } from '../../../db/vote/adjudication.ts';
import { goldResults } from '../../../db/vote/figures.ts';
import { type GoldRow, goldQuestions, type Question, rulings, textStates } from '../../../db/vote/tables.ts';
import { votesOnText } from '../../../db/vote/votes.ts';
import { UserError } from '../../common/errors.ts';
import { requireEntryState } from '../../corpus/entries.ts';
import { requireText } from '../../corpus/texts.ts';
import { goldId } from './votes.ts';
import { byQuestion, QUESTIONS } from './voting-rule.ts';

export type KnownAnswers = Record<Question, boolean | null>;

/** An accepted text is yes to all. A faulty one is no to the question with the most noes, if one stands out. */
export function answersFromRuling(db: ReadDb, id: string): KnownAnswers | null {
  const state = findRecord(db, textStates, id);
  if (state?.basis !== 'ruling' || state.outOfDate) return null;
  if (state.status === 'accepted') return byQuestion(() => true);
  const votes = votesOnText(db, id).filter(
    (vote) => vote.current && !vote.banned && !vote.byModel && !vote.gold,
  );
  const noes = QUESTIONS.map((question) => votes.filter((vote) => !vote[question]).length);
  const most = Math.max(...noes);
  if (noes.indexOf(most) !== noes.lastIndexOf(most)) return null;
  return byQuestion((_, index) => (noes[index] === most ? false : null));
}

export function addGold(db: Edit, id: string, answers: KnownAnswers): boolean {
  const { revision, text, entry } = requireText(db, id);
  if (QUESTIONS.every((question) => answers[question] === null)) {
    throw new UserError('A gold question needs a known answer to at least one question.');
  }
  const { triples, triplesKey } = requireEntryState(db, entry);
  const known = { text: id, revision, wording: text, triples, triplesKey, curator: db.author, ...answers };
  return db.put(goldQuestions, { id: goldId(id, revision), ...known });
}

/** Takes accepted and faulty texts in turn, so that neither always-yes nor always-no passes. */
export function addGoldFromRulings(db: Edit, limit: number): number {
  const [sound, faulty]: [string, KnownAnswers][][] = [[], []];
  for (const { id, revision, status } of allRecords(db, rulings)) {
    const kind = status === 'accepted' ? sound : faulty;
    const answers =
      kind.length < limit &&
      !findRecord(db, goldQuestions, goldId(id, revision)) &&
      answersFromRuling(db, id);
    if (answers) kind.push([id, answers]);
  }
  const inTurn = [faulty, sound].flatMap((kind) => [...kind.entries()]).sort(([a], [b]) => a - b);
  return inTurn.slice(0, limit).filter(([, [id, answers]]) => addGold(db, id, answers)).length;
}

const TEXTS_OFFERED = 5;

/** `allYes`: a rater who always says yes passes every gold question. Rejected texts are then offered, to be given their answers. */
export function goldBalance(db: ReadDb): {
  allYes: boolean;
  toComplete: ReturnType<typeof rejectedWithoutGold>;
} {
  const gold = allRecords(db, goldQuestions);
  const hasNo = gold.some((known) => QUESTIONS.some((question) => known[question] === false));
  return {
    allYes: gold.length > 0 && !hasNo,
    toComplete: hasNo ? [] : rejectedWithoutGold(db, TEXTS_OFFERED),
  };
}

export function listGold(db: ReadDb): (GoldRow & { answered: number; right: number })[] {
  const results = new Map(goldResults(db).map((result) => [result.id, result]));
  return allRecords(db, goldQuestions).map((gold) => ({
    ...gold,
    answered: 0,
    right: 0,
    ...results.get(gold.id),
  }));
}
