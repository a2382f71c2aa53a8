import type { ReadDb } from '../../../db/connection.ts';
import { findRecord } from '../../../db/records.ts';
import { openGold, openTexts, type Rater, voteCountOf } from '../../../db/vote/queue.ts';
import { bans, goldQuestions } from '../../../db/vote/tables.ts';
import { people } from '../../../db/write/tables.ts';
import { UserError } from '../../common/errors.ts';
import { contentId } from '../../common/ids.ts';
import { requireEntryState } from '../../corpus/entries.ts';
import { worksAlone } from '../../corpus/lab.ts';
import { otherSpellings } from '../../corpus/people.ts';
import { requireText } from '../../corpus/texts.ts';
import { languages } from '../../corpus/writing-settings.ts';
import { languageOf } from '../../model/corpus.ts';
import type { Triple } from '../../model/triple.ts';
import { goldEvery } from './settings.ts';
import { goldId } from './votes.ts';

/** All that a rater is told. It names no author and no votes, and a gold question looks like any other. */
export interface VoteTask {
  text: string;
  revision: string;
  triplesKey: string;
  wording: string;
  language: string;
  triples: Triple[];
}

export const isBanned = (db: ReadDb, person: string): boolean => findRecord(db, bans, person) !== undefined;

export function requireUnbanned(db: ReadDb, person: string, work: 'vote' | 'answer' | 'annotate'): void {
  if (isBanned(db, person)) throw new UserError(`${person} is banned, and cannot ${work}.`);
}

export function raterOf(db: ReadDb, person: string, skipped: string[] = []): Rater {
  return {
    person,
    spellings: otherSpellings(db, person),
    skipped,
    languages: findRecord(db, people, person)?.languages ?? [],
    aloneIn: languages.read(db).flatMap(({ code }) => (worksAlone(db, person, code) ? [code] : [])),
  };
}

/** The text as it stands; or, given a revision that is a gold question, as it stood. */
export function taskOf(db: ReadDb, { text: id, revision }: { text: string; revision?: string }): VoteTask {
  const text = requireText(db, id);
  const gold = revision ? findRecord(db, goldQuestions, goldId(id, revision)) : undefined;
  const { triples, triplesKey } = gold ?? requireEntryState(db, text.entry);
  const shown = gold ?? { revision: text.revision, wording: text.text };
  return {
    text: id,
    revision: shown.revision,
    wording: shown.wording,
    language: languageOf(text),
    triples,
    triplesKey,
  };
}

/** One place in each run of `every` votes, which a rater cannot foresee by counting. */
function goldIsDue(db: ReadDb, person: string): boolean {
  const every = goldEvery.read(db);
  if (!every) return false;
  const done = voteCountOf(db, person);
  return (
    Number.parseInt(contentId(person, Math.floor(done / every)).slice(0, 8), 16) % every === done % every
  );
}

export function nextTask(db: ReadDb, rater: Rater): VoteTask | null {
  const [text] = isBanned(db, rater.person) ? [] : openTexts(db, rater, 1);
  if (!text) return null;
  const [gold] = goldIsDue(db, rater.person) ? openGold(db, rater, 1) : [];
  return taskOf(db, gold ?? { text });
}
