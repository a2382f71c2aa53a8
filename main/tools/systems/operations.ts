import * as z from 'zod';
import { findRecord } from '../../../db/records.ts';
import { systems, testSets } from '../../../db/systems/tables.ts';
import { fileError, UserError } from '../../common/errors.ts';
import { listReleases } from '../../corpus/releases/list.ts';
import { installedModels } from '../../language/entailment/installed.ts';
import { edit, job, query } from '../../project/operation.ts';
import { paperTarget } from '../../stages/measure/paper/target.ts';
import { addSystems, readSubmissions } from './add.ts';
import { writeOutputs, writeScores } from './export.ts';
import { LONGEST_NAME } from './limits.ts';
import { scoreSystems, scoresRequest } from './scores.ts';
import { outputsAt, scoredOutputs } from './side-by-side.ts';
import { findSystem, findTestSet, inputsOf, listTestSets, nameKey, systemsOf } from './store.ts';
import { chosenTestSet, keepTestSet, readEntries, readTestSet, seenIn, testSource } from './test-set.ts';

const name = z
  .string()
  .trim()
  .min(1, 'Give a name.')
  .max(LONGEST_NAME)
  .transform((text) => text.normalize().replace(/\s+/g, ' '));
/** A name or an id. It may be left out where the project has one test set. */
const inSet = z.object({ set: z.string().optional() });
const target = testSource.extend({ ...inSet.shape, replace: z.boolean().default(false) });
/** Without a system, the test set itself. */
const subject = inSet.extend({ system: z.string().optional() });

const overwrite = z.boolean().default(false);

function requireFree(wanted: string, own: string, others: readonly { id: string; name: string }[]): void {
  if (others.some((other) => other.id !== own && nameKey(other.name) === nameKey(wanted)))
    throw new UserError(`The name “${wanted}” is taken.`, 'exists');
}

export const systemOperations = {
  'systems.list': query(z.object({}), ({ db }) => ({
    sets: listTestSets(db).map(({ seen, removed: _, ...set }) => ({
      ...set,
      unseen: seen ? seen.filter((isSeen) => !isSeen).length : null,
      systems: systemsOf(db, set.id).map((system) => ({ id: system.id, name: system.name })),
    })),
    releases: listReleases(db).map(({ id, label }) => ({ id, label })),
    hasModel: installedModels().length > 0,
  })),

  'systems.inputs': query(inSet, ({ db }, { set }) => ({ inputs: inputsOf(db, findTestSet(db, set).id) })),

  'systems.addSet': job('Reading the test set', testSource, async (context, from) => {
    const read = await readTestSet(context.db, from, context.report);
    const set = context.edit(`Add the test set ${read.set.name}`, (db) => keepTestSet(db, read));
    return { id: set.id, name: set.name, inputs: set.inputs };
  }),

  'systems.add': job(
    'Adding a system',
    target.extend({ name, outputs: z.array(z.string()) }),
    async (context, input) => {
      const submission = {
        name: input.name,
        origin: input.name,
        unit: 'output' as const,
        lines: input.outputs,
      };
      return addSystems(
        context,
        await chosenTestSet(context.db, input, context.report),
        [submission],
        input.replace,
      );
    },
  ),

  /** Each path is a file with a line for each input, or a folder or zip of such files. */
  'systems.import': job(
    'Adding systems',
    target.extend({
      paths: z.array(z.string().min(1)).min(1),
      name: name.optional(),
      terms: z.string().optional(),
    }),
    async (context, input) => {
      const submissions = await readSubmissions(input.paths, input);
      return addSystems(
        context,
        await chosenTestSet(context.db, input, context.report),
        submissions,
        input.replace,
      );
    },
  ),

  /** Tells seen inputs from unseen ones by a corpus's training part, or by all of it if it has none. */
  'systems.markSeen': job(
    'Reading the training data',
    inSet.extend({ training: z.string().min(1) }),
    async (context, input) => {
      const { id } = findTestSet(context.db, input.set);
      const { entries } = await readEntries(input.training, context.report);
      const train = entries.filter(({ split }) => split === 'train');
      if (!entries.length) throw fileError(input.training, null, 'this has no entries.');
      const seen = seenIn(train.length ? train : entries, inputsOf(context.db, id));
      context.edit('Mark seen and unseen inputs', (db) => {
        const set = findRecord(db, testSets, id) ?? findTestSet(db, id);
        db.put(testSets, { ...set, seen });
      });
      return { seen: seen.filter(Boolean).length, unseen: seen.filter((isSeen) => !isSeen).length };
    },
  ),

  'systems.scores': job(
    'Scoring systems',
    scoresRequest.extend({ out: paperTarget.optional(), overwrite }),
    async (context, input) => {
      const scores = await scoreSystems(context, input);
      if (input.out)
        await writeScores(scores, input.out, { overwrite: input.overwrite, publish: context.publish });
      return scores;
    },
  ),

  'systems.outputsAt': query(inSet.extend({ position: z.int().min(0) }), ({ db }, { set, position }) =>
    outputsAt(db, findTestSet(db, set).id, position),
  ),

  /** With `out`, they go to a table and not into the result. */
  'systems.outputs': job(
    'Scoring outputs',
    inSet.extend({ inputs: z.array(z.string()).default([]), out: z.string().min(1).optional(), overwrite }),
    async ({ db, report, publish }, input) => {
      const inputs = scoredOutputs(db, findTestSet(db, input.set).id, input.inputs, report);
      if (input.out) await writeOutputs(inputs, input.out, { overwrite: input.overwrite, publish });
      return { count: inputs.length, inputs: input.out ? [] : inputs };
    },
  ),

  'systems.rename': edit('Rename a system', subject.extend({ name }), ({ db }, input) => {
    const set = findTestSet(db, input.set);
    const system = input.system === undefined ? null : findSystem(db, set.id, input.system);
    const old = system ?? set;
    requireFree(input.name, old.id, system ? systemsOf(db, set.id) : listTestSets(db));
    if (system) db.put(systems, { ...system, name: input.name });
    else db.put(testSets, { ...set, name: input.name });
    db.label = `Rename ${old.name} to ${input.name}`;
    return { id: old.id, name: input.name };
  }),

  'systems.remove': edit('Remove a system', subject, ({ db }, input) => {
    const set = findTestSet(db, input.set);
    const system = input.system === undefined ? null : findSystem(db, set.id, input.system);
    for (const each of system ? [system] : systemsOf(db, set.id)) db.put(systems, { ...each, removed: true });
    if (!system) db.put(testSets, { ...set, removed: true });
    db.label = system ? `Remove the system ${system.name}` : `Remove the test set ${set.name}`;
    return { id: (system ?? set).id, name: (system ?? set).name };
  }),
};
