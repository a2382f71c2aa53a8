import * as z from 'zod';
import { countUnchecked } from '../../../db/checks/findings.ts';
import type { Edit } from '../../../db/edit.ts';
import { listCases, outOfDateTexts } from '../../../db/vote/adjudication.ts';
import { doubtsAreStale } from '../../../db/vote/doubts.ts';
import { rulings } from '../../../db/vote/tables.ts';
import { plural } from '../../common/counts.ts';
import { UserError } from '../../common/errors.ts';
import { chosenCategory } from '../../corpus/known-names.ts';
import { confirmVerdict, giveRuling } from '../../corpus/rulings.ts';
import { requireTextAsSeen, reviseText, textAsSeen, typedText } from '../../corpus/texts.ts';
import { TEXT_STATUSES } from '../../model/corpus.ts';
import { ORIGINS } from '../../model/origin.ts';
import { edit, job, query } from '../../project/operation.ts';
import { override, overrideBlocks } from '../checks/override.ts';
import { caseOf, summaryOf } from './cases.ts';
import { refreshDoubts } from './doubts.ts';
import { isBanned } from './tasks.ts';

export const CASE_LISTS = ['queue', 'close', 'doubted', 'flagged', 'outOfDate', 'ruled', 'rejected'] as const;

const VERBS = {
  accepted: 'Accept',
  rejected: 'Reject',
  'needs-fix': 'Send back',
  pending: 'Put to the vote',
};
const reason = z.string().trim().min(1, 'A ruling needs a reason.').max(2000);
const seen = { ids: z.array(z.string()).min(1), ...textAsSeen };

function requireMayGiveRuling(db: Edit, { ids, ...shown }: z.output<z.ZodObject<typeof seen>>): void {
  if (isBanned(db, db.author))
    throw new UserError(`${db.author} is banned, so their rulings would not count.`);
  for (const id of ids) requireTextAsSeen(db, id, shown);
}

export const adjudicateOperations = {
  'adjudicate.list': query(
    z.object({
      list: z.enum(CASE_LISTS).default('queue'),
      search: z.string().trim().max(400, 'Search for 400 characters at most.').default(''),
      limit: z.int().min(1).default(100),
      doubtfulFirst: z.boolean().default(false),
    }),
    ({ db }, { list, search, limit, doubtfulFirst }) => {
      const { total, cases } = listCases(db, list, search, limit, doubtfulFirst);
      return {
        total,
        cases: cases.map((found) => ({
          id: found.id,
          text: found.text,
          status: found.status,
          ...summaryOf(found),
        })),
        modelIsStale: doubtsAreStale(db),
        unchecked: countUnchecked(db),
      };
    },
  ),

  'adjudicate.refit': job('Weighing the votes', z.object({}), (context) => {
    refreshDoubts(context);
    return {};
  }),

  'adjudicate.case': query(z.object({ id: z.string() }), ({ db }, { id }) => caseOf(db, id)),

  'adjudicate.rule': edit(
    'Rule on a text',
    z.object({ ...seen, status: z.enum(TEXT_STATUSES), reason }),
    ({ db }, input) => {
      requireMayGiveRuling(db, input);
      for (const id of input.ids) giveRuling(db, id, input.status, input.reason);
      db.label = `${VERBS[input.status]}: ${plural(input.ids.length, 'text')}`;
      return { texts: input.ids.length, change: db.change };
    },
  ),

  'adjudicate.fix': edit(
    'Fix and accept a text',
    z.object({ id: z.string(), ...textAsSeen, revision: z.string(), text: typedText, reason, override }),
    ({ db }, { id, text, reason, override: despiteBlock, ...shown }) => {
      requireMayGiveRuling(db, { ids: [id], ...shown });
      reviseText(db, id, text);
      overrideBlocks(db, id, despiteBlock);
      giveRuling(db, id, 'accepted', reason);
      return { change: db.change };
    },
  ),

  'adjudicate.withdraw': edit('Withdraw a ruling', z.object(seen), ({ db }, input) => {
    requireMayGiveRuling(db, input);
    const unruled = input.ids.find((id) => !db.remove(rulings, id));
    if (unruled) throw new UserError(`Text ${unruled} has no ruling.`);
    return { texts: input.ids.length, change: db.change };
  }),

  'adjudicate.confirm': edit('Confirm a verdict', z.object(seen), ({ db }, input) => {
    requireMayGiveRuling(db, input);
    for (const id of input.ids) confirmVerdict(db, id);
    return { texts: input.ids.length, change: db.change };
  }),

  'adjudicate.confirmAll': job(
    'Confirming verdicts',
    z.object({
      category: z.string().nullable().default(null),
      origins: z.array(z.enum(ORIGINS)).default([]),
    }),
    (context, { category, origins }) =>
      context.edit('Confirm verdicts', (db) => {
        const ids = outOfDateTexts(db, chosenCategory(db, category), origins);
        requireMayGiveRuling(db, { ids: [] });
        for (const id of ids) confirmVerdict(db, id);
        db.label = `Confirm ${plural(ids.length, 'out-of-date verdict')}`;
        return { texts: ids.length };
      }),
  ),
};
