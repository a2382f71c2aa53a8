/**
 * A person is a name, matched without case. New work is recorded under the spelling that the project knows.
 * A project may hold two spellings already, from a merge for instance. Each then keeps its own records.
 */

import type { ReadDb } from '../../db/connection.ts';
import { everyName, isKnownName } from '../../db/write/people.ts';
import { compareText } from '../common/collections.ts';
import { IMPORTED_AUTHOR } from '../common/people.ts';
import { isModel } from './origin.ts';

/** By way of capitals, so that ß meets SS. */
const caseless = (name: string): string => name.toUpperCase().toLowerCase();

export const samePerson = (a: string, b: string): boolean => a === b || caseless(a) === caseless(b);

export function knownPeople(db: ReadDb): string[] {
  return everyName(db)
    .filter((name) => name && name !== IMPORTED_AUTHOR && !isModel(db, name))
    .sort(compareText);
}

/** `knownSpelling` for the many names of a file. A new name keeps the spelling that it first comes in. */
export function nameMatcher(db: ReadDb): (name: string) => string {
  const names = everyName(db);
  const exact = new Set(names);
  const spellings = new Map(names.toReversed().map((name) => [caseless(name), name]));
  return (name) => {
    if (exact.has(name)) return name;
    const spelling = spellings.get(caseless(name)) ?? name;
    spellings.set(caseless(name), spelling);
    return spelling;
  };
}

/** The name as the project spells it. A new one is returned as it is. */
export function knownSpelling(db: ReadDb, name: string): string {
  return isKnownName(db, name) ? name : nameMatcher(db)(name);
}

export function otherSpellings(db: ReadDb, person: string): string[] {
  return everyName(db).filter((name) => name !== person && samePerson(name, person));
}
