import type { ReadDb } from '../../db/connection.ts';
import { errandCounts } from '../../db/errands/errands.ts';
import { allRecords, findRecord } from '../../db/records.ts';
import { bans } from '../../db/vote/tables.ts';
import { activePeople } from '../../db/write/curation.ts';
import { workCounts } from '../../db/write/people.ts';
import { type PersonRow, people } from '../../db/write/tables.ts';
import { compareText } from '../common/collections.ts';
import { IMPORTED_AUTHOR } from '../common/people.ts';
import { isModel } from './origin.ts';

export function worksIn(db: ReadDb, person: string, language: string): boolean {
  const listed = findRecord(db, people, person)?.languages ?? [];
  return !listed.length || listed.includes(language);
}

/** Those who are listed or have worked, and the person asking; no model, and nobody who is banned. */
export function labMembers(db: ReadDb, asking: string): (PersonRow & { active: boolean })[] {
  const active = new Set([asking, ...activePeople(db)]);
  const listed = new Map(allRecords(db, people).map((person) => [person.id, person]));
  return [...new Set([...active, ...listed.keys()])]
    .filter((name) => name && name !== IMPORTED_AUTHOR && !findRecord(db, bans, name) && !isModel(db, name))
    .sort(compareText)
    .map((id) => ({ id, languages: listed.get(id)?.languages ?? [], active: active.has(id) }));
}

export function worksAlone(db: ReadDb, person: string, language: string): boolean {
  return labMembers(db, person).every(
    ({ id, languages }) => id === person || (languages.length > 0 && !languages.includes(language)),
  );
}

export type WorkDone = Record<'texts' | 'votes' | 'annotations' | 'judgements', number>;

/** Answers to gold questions count, or the figure would give them away. */
export function progressOf(db: ReadDb, person: string): WorkDone {
  return { ...workCounts(db, person), ...errandCounts(db, person) };
}
