import * as z from 'zod';
import type { ReadDb } from '../../../db/connection.ts';
import { findRecord } from '../../../db/records.ts';
import { placesFilled } from '../../../db/study/places.ts';
import { excludedFrom, listedStudies, ratersOf, ratingCount } from '../../../db/study/studies.ts';
import { ratingStudies } from '../../../db/study/tables.ts';
import { testSets } from '../../../db/systems/tables.ts';
import { plural } from '../../common/counts.ts';
import { UserError } from '../../common/errors.ts';
import { resolveName } from '../../common/names.ts';
import {
  askable,
  DEFAULT_DESIGN,
  designChoices,
  studyCriteria,
  studyInstructions,
  studyName,
  studyQuestions,
  withChoices,
} from '../../model/study.ts';
import { edit, job, query } from '../../project/operation.ts';
import { fingerprintOf, requireAsSeen, seen } from '../../project/seen.ts';
import { listTestSets, systemsOf } from '../systems/store.ts';
import { answeringOperations } from './answering-operations.ts';
import { readDesignFile } from './design-file.ts';
import { shapesAsked } from './draw.ts';
import { setExclusion } from './raters.ts';
import { resultOperations } from './result-operations.ts';
import {
  addStudy,
  changeStudy,
  describePlan,
  frozenBecause,
  planFingerprint,
  planStudy,
  requireUnfrozen,
  sampleKey,
} from './set-up.ts';
import { requireStudy, type Study, scopeOf, withQuestions } from './study.ts';

const planInput = z.object({
  testSet: z.string().optional(),
  questions: studyQuestions,
  design: designChoices.default({}).transform((choices) => withChoices(DEFAULT_DESIGN, choices)),
});

function summaryOf(db: ReadDb, study: Study) {
  const { id, name, testSet, design, closed, instructions, criteria, created } = study;
  const { items, filled } = design
    ? placesFilled(db, scopeOf(study), design.raters)
    : { items: 0, filled: 0 };
  return {
    id,
    name,
    created,
    testSet: testSet === null ? null : { id: testSet, name: findRecord(db, testSets, testSet)?.name ?? '' },
    design,
    closed,
    instructions,
    questions: criteria,
    items,
    /** The judgements that it wants, and how many of them it has from raters who count. */
    wanted: items * (design?.raters ?? 0),
    filled,
    /** With attention checks, and from anyone. */
    answers: ratingCount(db, study.questionnaire),
    frozen: frozenBecause(db, study),
    fingerprint: fingerprintOf(study),
  };
}
export type StudySummary = ReturnType<typeof summaryOf>;

export const studyOperations = {
  ...answeringOperations,
  ...resultOperations,

  'studies.list': query(z.object({}), ({ db }) => ({
    studies: listedStudies(db).map((row) => summaryOf(db, withQuestions(db, row))),
  })),

  'studies.choices': query(z.object({}), ({ db }) => ({
    testSets: listTestSets(db).map(({ id, name, inputs, seen: known }) => ({
      id,
      name,
      inputs,
      knowsSeen: known !== null,
      systems: systemsOf(db, id).map((system) => system.name),
    })),
  })),

  'studies.readDesign': job('Reading a design', z.object({ path: z.string() }), (_, { path }) =>
    readDesignFile(path),
  ),

  'studies.plan': query(
    planInput.extend({ secondsEach: z.number().positive().max(86_400).optional() }),
    ({ db }, { testSet, questions, design, secondsEach }) =>
      describePlan(planStudy(db, testSet, design, questions), questions, secondsEach),
  ),

  'studies.create': job(
    'Starting a study',
    planInput.extend({ name: studyName, instructions: studyInstructions.default(''), seen }),
    (context, { name, testSet, questions, design, instructions, seen: seenThen }) => {
      const planned = context.db.snapshot(() => planStudy(context.db, testSet, design, questions));
      requireAsSeen(seenThen, planFingerprint(planned), 'The list of systems');
      const { id } = context.edit(`Start the study ${name}`, (db) =>
        addStudy(db, name, { instructions, criteria: questions }, planned),
      );
      return { id, name, ...describePlan(planned, questions) };
    },
  ),

  'studies.change': job(
    'Changing a study',
    z.object({
      study: z.string(),
      name: studyName.optional(),
      instructions: studyInstructions.optional(),
      questions: studyCriteria.optional(),
      design: designChoices.default({}),
      closed: z.boolean().optional(),
      seen,
    }),
    (context, input) => {
      const before = requireStudy(context.db, input.study);
      const { name = before.name, instructions = before.instructions, closed = before.closed } = input;
      const criteria = input.questions ?? before.criteria;
      if (!before.design && Object.values(input.design).some((value) => value !== undefined))
        throw new UserError(
          `The ratings of “${before.name}” were made elsewhere, so it has no design to change.`,
        );
      if (before.design) askable(criteria);
      const design = before.design && withChoices(before.design, input.design);
      const isRedrawn =
        design &&
        before.design &&
        (sampleKey(design) !== sampleKey(before.design) ||
          shapesAsked(criteria).join() !== shapesAsked(before.criteria).join());
      if (isRedrawn) requireUnfrozen(context.db, before);
      const planned = isRedrawn
        ? planStudy(context.db, before.testSet ?? undefined, design, criteria)
        : undefined;
      return context.edit(`Change the study ${name}`, (db) => {
        requireAsSeen(
          input.seen ?? fingerprintOf(before),
          fingerprintOf(requireStudy(db, before.id)),
          'This study',
        );
        changeStudy(db, before, { ...before, name, instructions, closed, criteria, design }, planned);
        return summaryOf(db, requireStudy(db, before.id));
      });
    },
  ),

  'studies.remove': edit('Remove a study', z.object({ study: z.string() }), ({ db }, input) => {
    const study = requireStudy(db, input.study);
    db.label = `Remove the study ${study.name}`;
    db.put(ratingStudies, { ...study, removed: true });
    return { removed: study.name };
  }),

  'studies.exclude': edit(
    'Exclude raters',
    z.object({
      study: z.string(),
      raters: z.array(z.string()).min(1),
      /** Null lets them count again. */
      reason: z.string().trim().min(1).max(500).nullable(),
    }),
    ({ db }, { raters, reason, ...input }) => {
      const study = requireStudy(db, input.study);
      const known = ratersOf(db, study.questionnaire);
      const named = [...new Set(raters.map((rater) => resolveName('rater', rater, known)))];
      const changed = named.filter((rater) => setExclusion(db, study, rater, reason));
      const banned = reason === null && named.find((rater) => excludedFrom(db, study.id).has(rater));
      if (banned)
        throw new UserError(`${banned} is banned from the whole project. Lift the ban under People.`);
      db.label = `${reason === null ? 'Readmit' : 'Exclude'} ${plural(changed.length, 'rater')} in the study ${study.name}`;
      return { raters: changed };
    },
  ),
};
