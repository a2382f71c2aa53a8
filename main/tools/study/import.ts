/** Adds ratings that were made elsewhere to a study, or makes a study of them. All or nothing. */
import * as z from 'zod';
import type { ReadDb } from '../../../db/connection.ts';
import type { Edit } from '../../../db/edit.ts';
import { findRecord } from '../../../db/records.ts';
import { ratersOf } from '../../../db/study/studies.ts';
import { ratingStudies, ratings, type StudyRow } from '../../../db/study/tables.ts';
import { withdrawnTest } from '../../../db/withdrawal/withdrawn.ts';
import { plural } from '../../common/counts.ts';
import { fileError, UserError } from '../../common/errors.ts';
import { noteForUser } from '../../common/job-files.ts';
import { nameMatcher } from '../../corpus/people.ts';
import { someOf } from '../../formats/file-names.ts';
import { HUMAN_SYSTEM, studyCriteria, studyName } from '../../model/study.ts';
import type { JobContext } from '../../project/operation.ts';
import { findTestSet, inputsOf, listTestSets, systemsOf } from '../systems/store.ts';
import { answerList, answersByName } from './answers.ts';
import { setExclusion } from './raters.ts';
import type { RatingTable } from './rating-table.ts';
import { columnChoices, inferCriteria, type ReadRatings, readRatings, speller } from './read-ratings.ts';
import { addStudy } from './set-up.ts';
import { findStudy, itemId, ratingId, requireStudy, type Study } from './study.ts';

export const importChoices = columnChoices.extend({
  /** The name or id of a study. A name that none has makes a new one. */
  study: studyName,
  /** Of a new study: the test set whose outputs were rated. Without it, one that fits is looked for. */
  testSet: z.string().optional(),
  /** Of a new study. Without them, they are inferred from the columns. */
  questions: studyCriteria.optional(),
  /** Lets an answer take the place of another that the same rater gave. */
  replace: z.boolean().default(false),
});

export interface Imported {
  study: string;
  name: string;
  added: number;
  changed: number;
  unchanged: number;
}

function fittingTestSet(db: ReadDb, { rows, keys }: RatingTable): string | null {
  const named = (column: number): string[] =>
    [...new Set(rows.map(({ cells }) => cells[column]))].filter(Boolean);
  const [inputs, systems] = [named(keys.input), named(keys.system)];
  const closed = (known: { name: string }[]) =>
    speller(
      known.map(({ name }) => name),
      false,
    );
  const fitting = listTestSets(db).filter(
    ({ id }) => systems.some(closed(systemsOf(db, id))) && inputs.every(closed(inputsOf(db, id))),
  );
  if (fitting.length === 1) noteForUser(`The ratings are taken to be about the test set ${fitting[0].name}.`);
  else if (listTestSets(db).length)
    noteForUser(
      `${fitting.length ? 'Several test sets have' : 'No test set has'} these inputs and systems, so the ratings are tied to none, and no metric is compared with them.`,
    );
  return fitting.length === 1 ? fitting[0].id : null;
}

/** A system goes by the name that it has in the study, even if it has been renamed since. */
function namesIn(db: ReadDb, study: Study | undefined, testSet: string | null) {
  const own = study?.systems ?? [];
  const current = testSet ? systemsOf(db, testSet) : [];
  const systems = new Map([
    ...current.map(({ name, id }) => [name, own.find((each) => each.id === id) ?? { name, id }] as const),
    ...own.map((each) => [each.name, each] as const),
  ]);
  const system = speller([...(testSet ? [HUMAN_SYSTEM] : []), ...systems.keys()]);
  const [knownRater, person] = [
    speller(study ? ratersOf(db, study.questionnaire) : [], false),
    nameMatcher(db),
  ];
  const spellers = {
    system: (name: string) => systems.get(system(name) ?? name)?.name ?? system(name),
    input: testSet
      ? speller(
          inputsOf(db, testSet).map(({ name }) => name),
          false,
        )
      : speller(),
    rater: (name: string) => knownRater(name) ?? person(name),
  };
  return { systems, spellers };
}

function putRatings(db: Edit, study: Study, source: string, read: ReadRatings, replace: boolean): Imported {
  const outcome = { study: study.id, name: study.name, added: 0, changed: 0, unchanged: 0 };
  const hasWithdrawn = withdrawnTest(db);
  const kept = read.ratings.filter(({ rater }) => !hasWithdrawn(rater));
  if (kept.length < read.ratings.length)
    noteForUser(
      `${source}: left out ${plural(read.ratings.length - kept.length, 'rating')} by people who have withdrawn.`,
    );
  for (const { input, system, versus, rater, answers, seconds, place } of kept) {
    const about = { input, system, versus, isCheck: false };
    const item = itemId(study, about);
    const id = ratingId(study, item, rater);
    const earlier = findRecord(db, ratings, id);
    const before = answerList(study.criteria, earlier?.answers ?? {});
    const differs = answers.map(
      (answer, at) => answer !== null && JSON.stringify(answer) !== JSON.stringify(before[at]),
    );
    const clash = study.criteria.find((_, at) => differs[at] && before[at] !== null);
    if (clash && !replace)
      throw fileError(
        source,
        place,
        `the study has another answer by ${rater} to “${clash.name}” for ${system} on ${input}. Remove the row, or replace such answers (--replace).`,
        'exists',
      );
    outcome[!earlier ? 'added' : differs.includes(true) ? 'changed' : 'unchanged']++;
    if (!differs.includes(true)) continue;
    db.put(ratings, {
      id,
      questionnaire: study.questionnaire,
      item,
      ...about,
      rater,
      answers: answersByName(
        study.criteria,
        answers.map((answer, at) => answer ?? before[at]),
      ),
      seconds: seconds ?? earlier?.seconds ?? null,
      imported: true,
    });
  }
  for (const [rater, reason] of read.excluded)
    if (!hasWithdrawn(rater)) setExclusion(db, study, rater, reason);
  return outcome;
}

export function importRatings(
  context: JobContext,
  table: RatingTable,
  choices: z.output<typeof importChoices>,
): Imported {
  const { db } = context;
  const found = findStudy(db, choices.study);
  const asked = choices.testSet === undefined ? undefined : findTestSet(db, choices.testSet).id;
  if (found && asked && asked !== found.testSet)
    throw new UserError(`“${found.name}” is not about that test set. Import into a new study.`);
  const testSet = found ? found.testSet : (asked ?? fittingTestSet(db, table));
  const criteria = found?.criteria ?? choices.questions ?? inferCriteria(table, choices);
  const names = namesIn(db, found, testSet);
  const read = readRatings(table, criteria, names.spellers);

  const rated = new Set(read.ratings.flatMap(({ system, versus }) => [system, versus ?? system]));
  const withSystems = (own: StudyRow['systems']): StudyRow['systems'] => {
    const more = [...rated].filter((name) => !own.some((each) => each.name === name));
    return [...own, ...more.flatMap((name) => names.systems.get(name) ?? [])];
  };
  const strangers = [...rated].filter((name) => !names.systems.has(name) && name !== HUMAN_SYSTEM);
  if (testSet && strangers.length)
    noteForUser(
      `The test set has no outputs of ${someOf(strangers)}. Their ratings count, with no metric beside them.`,
    );

  return context.edit('Import ratings', (edit) => {
    const study = found
      ? requireStudy(edit, found.id)
      : addStudy(edit, choices.study, { instructions: '', criteria }, { testSet, systems: [], design: null });
    if (found && study.questionnaire !== found.questionnaire)
      throw new UserError(
        'The study changed during the import, so nothing was saved. Try again.',
        'conflict',
      );
    edit.put(ratingStudies, { ...study, systems: withSystems(study.systems) });
    edit.label = `Import ratings into the study ${study.name}`;
    return putRatings(edit, study, table.source, read, choices.replace);
  });
}
