import * as z from 'zod';
import type { ReadDb } from '../../../db/connection.ts';
import { nextUndo } from '../../../db/history/changes.ts';
import { replay } from '../../../db/history/replay.ts';
import { unjudgedImports } from '../../../db/vote/adjudication.ts';
import { openTextCount, queuedCount } from '../../../db/vote/queue.ts';
import { votesOfChange } from '../../../db/vote/votes.ts';
import { plural } from '../../common/counts.ts';
import { UserError } from '../../common/errors.ts';
import { chosenCategory } from '../../corpus/known-names.ts';
import { labMembers, worksAlone } from '../../corpus/lab.ts';
import { isConfined, RATERS, taskQuery } from '../../corpus/leases.ts';
import { giveRuling } from '../../corpus/rulings.ts';
import { requireText } from '../../corpus/texts.ts';
import { languageOf } from '../../model/corpus.ts';
import { edit, job, openTo, query } from '../../project/operation.ts';
import { fingerprintOf, requireAsSeen, seen } from '../../project/seen.ts';
import { admitVote, leaseVote, ratedAlready, serveTask } from './leased.ts';
import { goldEvery, questionWording, votingRule, wording } from './settings.ts';
import { isBanned, raterOf, requireUnbanned, taskOf } from './tasks.ts';
import { exportVotes, importVotes } from './vote-file.ts';
import { addVotes } from './votes.ts';
import { proposedRule, QUESTIONS, ruleInWords } from './voting-rule.ts';

const CAST = 'Vote on a text';
const skipped = z.array(z.string()).default([]);

function lastVote(db: ReadDb, person: string) {
  const change = nextUndo(db, person);
  const [vote] = change?.label === CAST ? votesOfChange(db, change.id) : [];
  return change && vote && { change: change.id, vote };
}

function settingsOf(db: ReadDb, person: string) {
  const people = labMembers(db, person).length;
  return {
    rule: votingRule.read(db),
    questions: questionWording.read(db),
    goldEvery: goldEvery.read(db),
    people,
    proposed: proposedRule(people),
  };
}

export const votingOperations = {
  'vote.next': taskQuery(RATERS, z.object({ skipped }), (context, input) => ({
    task: serveTask(context, input.skipped),
    canTakeBack: lastVote(context.db, context.author) !== undefined,
  })),

  'vote.waiting': query(z.object({}), ({ db, author }) => {
    const [rater, banned] = [raterOf(db, author), isBanned(db, author)];
    const mine = banned ? 0 : openTextCount(db, rater);
    return { mine, all: queuedCount(db), banned, alone: rater.aloneIn.length > 0 };
  }),

  'vote.cast': openTo(
    RATERS,
    edit(
      CAST,
      z.object({
        text: z.string(),
        revision: z.string(),
        triplesKey: z.string(),
        fluency: z.boolean(),
        adequacy: z.boolean(),
        grammar: z.boolean(),
        comment: z.string().trim().max(2000).default(''),
        faultyTriple: z.int().min(0).nullable().default(null),
        seconds: z.number().min(0).nullable().default(null),
        skipped,
      }),
      (context, given) => {
        const { db, author, role } = context;
        requireUnbanned(db, author, 'vote');
        const vote = admitVote(context, given);
        if (vote) {
          const text = requireText(db, vote.text);
          const selfReview = !isConfined(role) && worksAlone(db, author, languageOf(text));
          const [outcome] = addVotes(db, [{ ...vote, rater: author }], { selfReview });
          if (outcome === 'own-text')
            throw new UserError('Nobody rates their own text, or one that they have edited.');
          if (outcome !== 'added') throw ratedAlready();
          db.derive();
        }
        return { task: serveTask(context, given.skipped), canTakeBack: true };
      },
    ),
  ),

  'vote.takeBack': openTo(
    RATERS,
    edit(`Undo: ${CAST}`, z.object({}), ({ db, author, role }) => {
      if (isConfined(role)) requireUnbanned(db, author, 'vote');
      const last = lastVote(db, author);
      if (!last)
        throw new UserError('Your last action was not a vote. Earlier ones can be undone in History.');
      if (replay(db, last.change, 'undo'))
        throw new UserError('That vote has been replaced since.', 'conflict');
      const { vote } = last;
      const task = taskOf(db, vote.gold ? vote : { text: vote.text });
      if (role !== 'owner') {
        db.derive();
        leaseVote(db, author, task, vote.seconds ?? 0);
      }
      // Whether it answered a gold question is not for the rater to know.
      const { text, revision, triplesKey, fluency, adequacy, grammar, comment, faultyTriple, seconds } = vote;
      const own = { text, revision, triplesKey, fluency, adequacy, grammar, comment, faultyTriple, seconds };
      return { task, vote: isConfined(role) ? own : vote };
    }),
  ),

  'vote.settings': query(z.object({}), ({ db, author }) => settingsOf(db, author)),

  'vote.configure': job(
    'Applying the voting settings',
    z.object({
      rule: votingRule.schema.optional(),
      questions: z.partialRecord(z.enum(QUESTIONS), wording).optional(),
      goldEvery: goldEvery.schema.optional(),
      /** The rule and the wordings that were edited. */
      seenRule: votingRule.schema.optional(),
      seenQuestions: z.partialRecord(z.enum(QUESTIONS), seen).optional(),
    }),
    (context, input) =>
      context.edit(
        input.rule ? `Set the voting rule: ${ruleInWords(input.rule)}` : 'Change the voting settings',
        (db) => {
          requireAsSeen(
            input.seenRule && fingerprintOf(input.seenRule),
            fingerprintOf(votingRule.schema.parse(votingRule.read(db))),
            'The voting rule',
          );
          for (const question of QUESTIONS)
            requireAsSeen(
              input.seenQuestions?.[question],
              questionWording.read(db)[question],
              'The question',
            );
          if (input.rule) votingRule.write(db, input.rule);
          if (input.questions) questionWording.write(db, { ...questionWording.read(db), ...input.questions });
          if (input.goldEvery !== undefined) goldEvery.write(db, input.goldEvery);
          return settingsOf(db, context.author);
        },
      ),
  ),

  'vote.sample': job(
    'Putting texts to the vote',
    z.object({ count: z.int().min(1), category: z.string().nullable().default(null) }),
    (context, { count, category: asked }) =>
      context.edit('Put imported texts to the vote', (db) => {
        const category = chosenCategory(db, asked);
        const ids = unjudgedImports(db, category, count);
        if (!ids.length)
          throw new UserError(
            `No imported text${category ? ` in ${category}` : ''} is left to put to the vote.`,
          );
        for (const id of ids) giveRuling(db, id, 'pending', 'Put to the vote');
        db.label = `Put ${plural(ids.length, 'imported text')} to the vote`;
        return { texts: ids.length };
      }),
  ),

  'votes.import': job(
    'Importing votes',
    z.object({
      path: z.string(),
      selfReview: z.boolean().default(false),
      replace: z.boolean().default(false),
    }),
    (context, { path, ...options }) => importVotes(context, path, options),
  ),

  'votes.export': job(
    'Exporting votes',
    z.object({ path: z.string(), overwrite: z.boolean().default(false) }),
    (context, { path, overwrite }) => exportVotes(context, path, overwrite),
  ),
};
