/**
 * Finds a table's merge rule by the table's name, which is all that the history stores, and the columns that hold
 * personal data.
 *
 * The declarations are imported here, and do not register themselves, so that every rule applies whichever
 * modules a command or worker has loaded. A new `tables.ts` is added to `MODULES`; a new table in one of
 * them needs no change here.
 */

import * as annotate from './annotate/tables.ts';
import * as checks from './checks/tables.ts';
import * as clarify from './clarify/tables.ts';
import * as corpus from './corpus/tables.ts';
import * as crowd from './crowd/tables.ts';
import * as errands from './errands/tables.ts';
import * as exchange from './exchange/tables.ts';
import * as origin from './origin/tables.ts';
import * as prolific from './prolific/tables.ts';
import type { Identified, MergeRule, RecordTable } from './records.ts';
import * as release from './release/tables.ts';
import * as select from './select/tables.ts';
import * as settings from './settings.ts';
import * as study from './study/tables.ts';
import * as systems from './systems/tables.ts';
import * as vote from './vote/tables.ts';
import type { PersonalData } from './withdrawal/personal-data.ts';
import * as withdrawal from './withdrawal/tables.ts';
import * as write from './write/tables.ts';

const MODULES: object[] = [
  annotate,
  checks,
  clarify,
  corpus,
  crowd,
  errands,
  exchange,
  origin,
  prolific,
  release,
  select,
  settings,
  systems,
  study,
  vote,
  withdrawal,
  write,
];

export const declaredRecordTables: readonly RecordTable<Identified>[] = MODULES.flatMap((module) =>
  Object.values(module).filter((exported) => exported.merge),
);

export const personalTables: readonly PersonalData[] = MODULES.flatMap((module) =>
  Object.values(module).flatMap((exported) => exported.personal ?? []),
);

const owners = new Map(personalTables.map(({ table, owner }) => [table, owner]));

/** The column that names the person whose record this is. */
export const ownerColumnOf = (table: string): string | undefined => owners.get(table);

const mergeRules = new Map(declaredRecordTables.map(({ name, merge }) => [name, merge]));

export function mergeRuleOf(table: string): MergeRule {
  const mergeRule = mergeRules.get(table);
  if (!mergeRule) throw new Error(`The table ${table} is not declared with recordTable.`);
  return mergeRule;
}

/** The names of the tables whose records judge the records of this one. */
export function tablesJudging(table: string): string[] {
  return declaredRecordTables.filter(({ merge }) => merge.judges?.name === table).map(({ name }) => name);
}
