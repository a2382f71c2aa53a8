import * as z from 'zod';
import { goldQuestions } from '../../../db/vote/tables.ts';
import { plural } from '../../common/counts.ts';
import { UserError } from '../../common/errors.ts';
import { personName } from '../../common/people.ts';
import { requireEntryState } from '../../corpus/entries.ts';
import { knownSpelling } from '../../corpus/people.ts';
import { requireText, requireTextAsSeen, textAsSeen } from '../../corpus/texts.ts';
import { edit, job, query } from '../../project/operation.ts';
import { agreementOptions, fileAgreement } from './agreement/label-file.ts';
import { banEffect, setBan } from './bans.ts';
import { funnelOf } from './funnel.ts';
import { addGold, addGoldFromRulings, answersFromRuling, goldBalance, listGold } from './gold.ts';
import { qualityOf } from './quality.ts';

const nothing = z.object({});
const known = z.boolean().nullable().default(null);

export const qualityOperations = {
  'quality.figures': job('Measuring agreement', nothing, ({ db, report }) => qualityOf(db, report)),
  'quality.funnel': job('Counting texts', nothing, ({ db }) => funnelOf(db)),
  'quality.ofFile': job(
    'Measuring agreement',
    agreementOptions.extend({ path: z.string() }),
    ({ report }, { path, ...options }) => fileAgreement(path, report, options),
  ),

  'ban.preview': job(
    'Previewing a ban',
    z.object({ person: personName, lift: z.boolean().default(false) }),
    ({ db, report }, { person, lift }) => banEffect(db, knownSpelling(db, person), lift, report),
  ),
  /** A null reason lifts the ban. */
  'ban.set': job(
    'Recomputing verdicts',
    z.object({
      person: personName,
      reason: z.string().trim().min(1, 'A ban needs a reason.').max(2000).nullable(),
    }),
    (context, { person: typed, reason }) =>
      context.edit('Ban', (db) => {
        const person = knownSpelling(db, typed);
        const effect = banEffect(db, person, reason === null, context.report);
        setBan(db, person, reason);
        return effect;
      }),
  ),

  'gold.list': query(nothing, ({ db }) => ({ gold: listGold(db), ...goldBalance(db) })),
  'gold.proposal': query(z.object({ id: z.string() }), ({ db }, { id }) => {
    const { text, revision, entry } = requireText(db, id);
    const { triples, triplesKey } = requireEntryState(db, entry);
    return { answers: answersFromRuling(db, id), text, triples, seen: { revision, triplesKey } };
  }),
  'gold.add': edit(
    'Make a gold question',
    z.object({ id: z.string(), fluency: known, adequacy: known, grammar: known, ...textAsSeen }),
    ({ db }, { id, fluency, adequacy, grammar, ...shown }) => {
      requireTextAsSeen(db, id, shown);
      return { added: Number(addGold(db, id, { fluency, adequacy, grammar })) };
    },
  ),
  'gold.fromRulings': edit(
    'Make gold questions',
    z.object({ limit: z.int().min(1).max(1000).default(20) }),
    ({ db }, { limit }) => {
      const added = addGoldFromRulings(db, limit);
      db.label = `Make ${plural(added, 'gold question')} from rulings`;
      return { added };
    },
  ),
  'gold.remove': edit('Remove a gold question', z.object({ id: z.string() }), ({ db }, { id }) => {
    if (!db.remove(goldQuestions, id))
      throw new UserError(`The project has no gold question ${id}.`, 'not-found');
    return { removed: 1 };
  }),
};
