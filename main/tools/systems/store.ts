/**
 * Test sets and their systems. What an id stands for never changes: replaced outputs get a new id, and removal
 * is a status. A study can therefore name an output by its system and its position.
 */
import type { ReadDb } from '../../../db/connection.ts';
import { allRecords, findRecord } from '../../../db/records.ts';
import { systemRows } from '../../../db/systems/queries.ts';
import {
  type StoredInput,
  type SystemRow,
  systemOutputs,
  type TestSetRow,
  testInputs,
  testSets,
} from '../../../db/systems/tables.ts';
import { compareText, countBy } from '../../common/collections.ts';
import { UserError } from '../../common/errors.ts';
import { resolveName } from '../../common/names.ts';

export interface TestInput extends StoredInput {
  seen: 'seen' | 'unseen' | null;
}

export type TestSet = TestSetRow;
export type System = SystemRow;

export const nameKey = (name: string): string => name.normalize().toLowerCase();

/** By name. Copies that were merged may each have used a name, so such names get the start of their id. */
function namedApart<Row extends { id: string; name: string }>(rows: Row[]): Row[] {
  const counts = countBy(rows, ({ name }) => nameKey(name));
  return rows
    .map((row) =>
      counts.get(nameKey(row.name)) === 1 ? row : { ...row, name: `${row.name} (${row.id.slice(0, 6)})` },
    )
    .sort((a, b) => compareText(nameKey(a.name), nameKey(b.name)));
}

function byIdOrName<Row extends { id: string; name: string }>(kind: string, asked: string, rows: Row[]): Row {
  const byId = rows.find(({ id }) => id === asked);
  if (byId) return byId;
  const names = rows.map(({ name }) => name);
  return rows[names.indexOf(resolveName(kind, asked, names))];
}

export const listTestSets = (db: ReadDb): TestSet[] =>
  namedApart(allRecords(db, testSets).filter(({ removed }) => !removed));

/** By its name or id, or the only one. A removed one is still found by its id. */
export function findTestSet(db: ReadDb, asked?: string): TestSet {
  const all = listTestSets(db);
  const stored = asked === undefined ? undefined : findRecord(db, testSets, asked);
  if (stored?.removed) return stored;
  if (asked !== undefined) return byIdOrName('test set', asked, all);
  if (all.length === 1) return all[0];
  throw new UserError(
    all.length
      ? `The project has several test sets. Choose one with --set: ${all.map(({ name }) => name).join(', ')}.`
      : 'The project has no test set yet. Add a system’s outputs, with --release or --corpus for its inputs.',
    all.length ? 'invalid' : 'not-found',
  );
}

export function inputsOf(db: ReadDb, testSet: string): TestInput[] {
  const seen = findRecord(db, testSets, testSet)?.seen;
  return (findRecord(db, testInputs, testSet)?.inputs ?? []).map((input, at) => ({
    ...input,
    seen: seen ? (seen[at] ? 'seen' : 'unseen') : null,
  }));
}

export const systemsOf = (db: ReadDb, testSet: string): System[] => namedApart(systemRows(db, testSet));

export const findSystem = (db: ReadDb, testSet: string, asked: string): System =>
  byIdOrName('system', asked, systemsOf(db, testSet));

/** A text for each input of its test set, in their order. An empty one is an input that the system gave up on. */
export const outputsOf = (db: ReadDb, system: string): string[] =>
  findRecord(db, systemOutputs, system)?.outputs ?? [];
