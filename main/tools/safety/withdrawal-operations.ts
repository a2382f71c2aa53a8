import * as z from 'zod';
import type { ReadDb } from '../../../db/connection.ts';
import { mergeRuleOf } from '../../../db/merge-rules.ts';
import { allRecords } from '../../../db/records.ts';
import { requireWithdrawable, spellingsHeld, withdrawPerson } from '../../../db/withdrawal/erase.ts';
import { sweepFile } from '../../../db/withdrawal/sweep.ts';
import { withdrawals } from '../../../db/withdrawal/tables.ts';
import { holdersIn, namesBehind, type Traces, tracesOf } from '../../../db/withdrawal/traces.ts';
import { isWithdrawn, withdrawnTest } from '../../../db/withdrawal/withdrawn.ts';
import { UserError } from '../../common/errors.ts';
import { noteForUser } from '../../common/job-files.ts';
import { personName } from '../../common/people.ts';
import { samePerson } from '../../corpus/people.ts';
import { job } from '../../project/operation.ts';
import { fingerprintOf, requireAsSeen, seen } from '../../project/seen.ts';
import { type Erasure, type Remains, UNSWEPT_NOTE } from '../exchange/withdrawal-labels.ts';
import { dropWithdrawnLinks } from '../lab/links.ts';
import { backupsHolding, releasesHolding } from './withdrawal-remains.ts';

function tracesOfPerson(db: ReadDb, person: string): Traces {
  requireWithdrawable(db, person);
  const names = [...new Set([...spellingsHeld(db, person), ...namesBehind(db, person)])];
  if (names.length) return tracesOf(db, names);
  if (isWithdrawn(db, person)) throw new UserError(`${person} has withdrawn already.`, 'exists');
  throw new UserError(`The project knows nobody called ${person}.`, 'not-found');
}

const tracesSeen = ({ names, own, about }: Traces): string =>
  fingerprintOf([names, ...own.values(), ...about.values()].map((ids) => ids.toSorted()));

function counted(db: ReadDb, records: Traces['own']): Erasure['own'] {
  return holdersIn(db).flatMap(({ table, partOf }) => {
    const count = partOf ? 0 : records.get(table)?.length;
    return count ? [{ kind: mergeRuleOf(table).noun, count }] : [];
  });
}

export const withdrawalOperations = {
  'people.withdraw': job(
    'Withdrawing a person',
    z.object({ person: personName, dryRun: z.boolean().default(false), seen }),
    (
      { db, author, edit, report },
      { person, dryRun, seen },
    ): Erasure & { fingerprint: string; erased: boolean } => {
      if (samePerson(person, author))
        throw new UserError(`You are working as ${author}. Work under another name to withdraw this one.`);
      report({ message: 'Finding their work' });
      const traces = db.snapshot(() => tracesOfPerson(db, person));
      const erasure = {
        names: [...traces.names],
        own: counted(db, traces.own),
        others: counted(db, traces.about),
        releases: releasesHolding(db, traces.texts),
        backups: backupsHolding(db.path, (name) => traces.names.some((own) => samePerson(name, own)), report),
        fingerprint: tracesSeen(traces),
        erased: !dryRun,
      };
      if (dryRun) return erasure;
      report({ message: 'Erasing' });
      edit('A person withdrew', (writing) => {
        if (seen) requireAsSeen(seen, tracesSeen(tracesOfPerson(writing, person)), 'This person’s work');
        for (const name of traces.names) withdrawPerson(writing, name);
      });
      dropWithdrawnLinks(db);
      if (!sweepFile(db)) noteForUser(UNSWEPT_NOTE);
      return erasure;
    },
  ),

  /** Also those who withdrew by themselves, or in another copy. */
  'people.withdrawals': job(
    'Listing the withdrawals',
    z.object({}),
    ({ db, report }): Remains & { days: string[] } => {
      const days = allRecords(db, withdrawals)
        .map(({ day }) => day)
        .sort();
      if (!days.length) return { days, releases: [], backups: [] };
      return {
        days,
        releases: releasesHolding(db),
        backups: backupsHolding(db.path, withdrawnTest(db), report),
      };
    },
  ),
};
