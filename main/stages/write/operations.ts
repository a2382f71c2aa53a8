import * as z from 'zod';
import { facetCounts } from '../../../db/corpus/search.ts';
import { findRecord } from '../../../db/records.ts';
import { latestTimedTexts } from '../../../db/write/curation.ts';
import { queueTotals } from '../../../db/write/queue.ts';
import { people } from '../../../db/write/tables.ts';
import { sum } from '../../common/collections.ts';
import { personName } from '../../common/people.ts';
import { labMembers } from '../../corpus/lab.ts';
import { knownPeople, knownSpelling } from '../../corpus/people.ts';
import { languageCode } from '../../corpus/texts.ts';
import { guidelines, languages, settledLanguages } from '../../corpus/writing-settings.ts';
import { edit, job, query } from '../../project/operation.ts';
import { fingerprintOf, requireAsSeen, seen } from '../../project/seen.ts';
import { curatorOperations } from './curator-operations.ts';
import { deskOperations } from './desk-operations.ts';
import { hoursLeft } from './pace.ts';
import { writerOperations } from './writer-operations.ts';

/** The pace is that of recent work, since writers get faster. */
const TEXTS_FOR_PACE = 2000;

export const writeOperations = {
  ...writerOperations,
  ...deskOperations,
  ...curatorOperations,

  'write.settings': query(z.object({}), ({ db, author }) => ({
    languages: languages.read(db),
    seenLanguages: fingerprintOf(languages.read(db)),
    guidelines: guidelines.read(db),
    people: labMembers(db, author),
    categories: facetCounts(db, 'category').map(({ value }) => value),
  })),

  /** A job, because a new quota queues every input anew. */
  'write.setLanguages': job(
    'Setting the languages',
    z.object({ languages: languages.schema, seen }),
    (context, input) =>
      context.edit('Set languages and quotas', (db) => {
        const old = languages.read(db);
        requireAsSeen(input.seen, fingerprintOf(old), 'The list of languages');
        const settled = settledLanguages(old, input.languages);
        languages.write(db, settled);
        return { languages: settled };
      }),
  ),

  /** `seen` is the wording that was edited. */
  'write.setGuidelines': edit(
    'Edit the guidelines',
    z.object({ guidelines: guidelines.schema, seen }),
    ({ db }, input) => {
      requireAsSeen(input.seen, guidelines.read(db), 'The text of the guidelines');
      guidelines.write(db, input.guidelines);
      return {};
    },
  ),

  /** With no languages, the person works in all. Null takes them off the list. */
  'write.setPerson': edit(
    'List a person',
    z.object({ name: personName, languages: z.array(languageCode).nullable() }),
    ({ db }, input) => {
      const name = knownSpelling(db, input.name);
      db.label = input.languages ? `Set the languages of ${name}` : `Take ${name} off the list`;
      if (input.languages) db.put(people, { id: name, languages: input.languages });
      else db.remove(people, name);
      return { name };
    },
  ),

  /** Someone who is listed already stays as they are. */
  'write.addPerson': edit('List a person', z.object({ name: personName }), ({ db }, input) => {
    const name = knownSpelling(db, input.name);
    const listed = findRecord(db, people, name);
    db.label = `List ${name}`;
    if (!listed) db.put(people, { id: name, languages: [] });
    return { name, added: !listed, languages: listed?.languages ?? [] };
  }),

  'people.names': query(z.object({}), ({ db }) => ({ names: knownPeople(db) })),

  'write.progress': query(z.object({}), ({ db }) => {
    const [totals, timed] = [queueTotals(db), latestTimedTexts(db, TEXTS_FOR_PACE)];
    return {
      languages: languages.read(db).map((language) => {
        const own = totals.filter((total) => total.language === language.code);
        const paced = timed.filter((text) => text.language === language.code);
        const inputs = (state: string): number =>
          sum(own.filter((total) => total.state === state).map((total) => total.inputs));
        return {
          ...language,
          missing: sum(own.map(({ texts }) => texts)),
          ready: inputs('ready'),
          locked: inputs('locked'),
          flagged: inputs('flagged'),
          timed: paced.length,
          hours: hoursLeft(own, paced),
        };
      }),
    };
  }),
};
