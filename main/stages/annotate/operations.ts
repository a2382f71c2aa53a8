import * as z from 'zod';
import {
  annotationsOf,
  liveTextCount,
  stateCounts,
  textsInStates,
  unalignedImports,
} from '../../../db/annotate/annotations.ts';
import { waitingCount } from '../../../db/annotate/queue.ts';
import { annotations, LAYER_STATES, type LayerState, layerStates } from '../../../db/annotate/tables.ts';
import type { ReadDb } from '../../../db/connection.ts';
import { itemsOut } from '../../../db/errands/errands.ts';
import { recordHistory } from '../../../db/history/changes.ts';
import { findRecord } from '../../../db/records.ts';
import { compareText, sum } from '../../common/collections.ts';
import { plural } from '../../common/counts.ts';
import { UserError } from '../../common/errors.ts';
import { personName } from '../../common/people.ts';
import { writeOneFile } from '../../common/write-files.ts';
import { knownNames } from '../../corpus/known-names.ts';
import { standingOf } from '../../corpus/layers.ts';
import { languagesOf } from '../../corpus/leases.ts';
import { knownSpelling } from '../../corpus/people.ts';
import { resolveFilter } from '../../model/corpus-filter.ts';
import { ORIGINS } from '../../model/origin.ts';
import { edit, job, type ProjectContext, query } from '../../project/operation.ts';
import { fingerprintOf, requireAsSeen, seen } from '../../project/seen.ts';
import { requireUnbanned } from '../vote/tasks.ts';
import { layerAgreement } from './agreement.ts';
import { annotationAnswer, recordAnnotation } from './answer.ts';
import { concordance } from './concordance.ts';
import { annotatorsWanted, defineLayer, layerDefinition, ownLayers, removeLayer } from './definitions.ts';
import { markList } from './marks.ts';
import { disputedText, reviewsOf, settleFor, settleText } from './settle.ts';
import { spanFields, spanRows } from './span-file.ts';
import { doubtfulCount, suggestAll, writeSuggestions } from './suggest-all.ts';
import { type Asker, annotationTask, annotatorOf, nextAnnotationTasks, requirePlacedText } from './tasks.ts';

const scope = z.object({
  categories: z.array(z.string()).default([]),
  languages: z.array(z.string()).default([]),
  origins: z.array(z.enum(ORIGINS)).optional(),
});
const queue = scope.extend({ unread: z.boolean().default(false), skipped: z.array(z.string()).default([]) });
const oneText = z.object({ text: z.string() });
const term = z.string().trim().max(1000).optional();

const filterOf = (
  db: ReadDb,
  { categories, languages, origins }: z.output<typeof scope>,
): z.output<typeof scope> => resolveFilter({ categories, languages, origins }, knownNames(db));

/** Where each text is to have one review, there is no independence to protect. */
function askerOf(context: ProjectContext<ReadDb>, input: z.output<typeof queue>): Asker {
  const { db, author: person, remit } = context;
  const { categories, languages } = filterOf(db, input);
  return {
    ...input,
    person,
    skipped: [...input.skipped, ...itemsOut(db, person, 'annotate')],
    categories: categories.length ? categories : remit?.categories,
    languages: languages.length ? languages : languagesOf(context),
    seesOthers: annotatorsWanted.read(db) === 1,
  };
}

const settingsOf = (db: ReadDb) => ({ annotators: annotatorsWanted.read(db), layers: ownLayers(db) });

export const annotateOperations = {
  'layers.suggest': job(
    'Suggesting layers',
    scope.extend({ accept: z.boolean().default(false) }),
    ({ db, author, edit: commit, report }, { accept, ...input }) => {
      if (accept) requireUnbanned(db, author, 'annotate');
      const { rows, confirmed } = db.snapshot(() => suggestAll(db, filterOf(db, input), report));
      report({ message: 'Saving' });
      const label = `${accept ? 'Accept suggested' : 'Suggest'} layers for ${plural(rows.length, 'text')}`;
      commit(label, (writing) => writeSuggestions(writing, rows, accept));
      return {
        texts: rows.length,
        doubtful: doubtfulCount(rows),
        accepted: accept ? rows.length : 0,
        confirmed,
      };
    },
  ),

  /** How many texts are in each state. */
  'layers.status': query(z.object({}), ({ db }) => {
    const counts = stateCounts(db);
    const texts = liveTextCount(db);
    const states = Object.fromEntries(LAYER_STATES.map((state) => [state, counts.get(state) ?? 0]));
    return { texts, without: texts - sum(counts.values()), ...(states as Record<LayerState, number>) };
  }),

  'layers.waiting': query(queue, (context, input) => ({
    mine: waitingCount(context.db, annotatorOf(context.db, askerOf(context, input))),
  })),

  'layers.next': query(queue.extend({ count: z.int().min(1).max(100).default(1) }), (context, input) => ({
    tasks: nextAnnotationTasks(context.db, askerOf(context, input), input.count),
  })),

  /** Any one text as a task, starting from the layers that stand, with its annotations and their history. */
  'layers.text': query(oneText, ({ db, author }, { text: id }) => {
    const task = annotationTask(db, id, { person: author, seesOthers: true });
    const { all, reviews, chosen } = standingOf(annotationsOf(db, [id]), task);
    const isOthers =
      chosen?.row.basis === 'settlement' || reviews.some(({ row }) => row.annotator !== author);
    const history = all.flatMap(({ row }) =>
      recordHistory(db, annotations, row.id).map(({ author: by, at, label }) => ({ author: by, at, label })),
    );
    return {
      task,
      /** Set where the task shows other people's work. A change is then a settlement, with this as `seen`. */
      corrects: chosen && reviews.length && isOthers ? reviewsOf(db, id).fingerprint : null,
      entry: requirePlacedText(db, id).entry,
      state: findRecord(db, layerStates, id)?.state ?? null,
      annotations: all.map(({ row: { annotator, basis, origin, id: own }, outOfDate }) => ({
        annotator,
        basis,
        origin,
        outOfDate,
        stands: own === chosen?.row.id,
      })),
      history: history.sort((a, b) => compareText(a.at, b.at)),
      ...spanFields(task, task.origin, task.outOfDate),
    };
  }),

  'layers.confirm': edit('Confirm a text’s layers', annotationAnswer, ({ db, author }, answer) => {
    requireUnbanned(db, author, 'annotate');
    requirePlacedText(db, answer.text);
    return { outcome: recordAnnotation(db, author, answer) };
  }),

  'layers.unaligned': query(z.object({}), ({ db }) => ({
    unaligned: unalignedImports(db).flatMap(({ text, wording, unaligned }) =>
      (unaligned ?? []).map((item) => ({ text, wording, ...item })),
    ),
  })),

  'layers.agreement': job('Measuring agreement', z.object({}), ({ db }) => ({
    pairs: db.snapshot(() => layerAgreement(db)),
  })),

  'layers.disputes': query(
    z.object({ skipped: z.array(z.string()).default([]), limit: z.int().min(1).max(1000).default(50) }),
    ({ db }, { skipped, limit }) => {
      const ids = textsInStates(db, ['disputed']);
      const open = ids.filter((id) => !skipped.includes(id));
      return { total: ids.length, texts: open.slice(0, limit).map((id) => disputedText(db, id)) };
    },
  ),

  'layers.settle': edit(
    'Settle a text’s layers',
    oneText.extend({ marks: markList, seen }),
    ({ db }, input) => {
      requireUnbanned(db, db.author, 'annotate');
      settleText(db, input.text, input.marks, input.seen);
      return { settled: 1 };
    },
  ),

  /** Settles every disputed text that this person has reviewed, or the one named, as they have it. */
  'layers.prefer': job(
    'Settling layers',
    z.object({ annotator: personName, text: z.string().optional() }),
    ({ edit: commit }, input) =>
      commit('Settle layers by one annotator’s', (db) => {
        requireUnbanned(db, db.author, 'annotate');
        const annotator = knownSpelling(db, input.annotator);
        const ids = input.text ? [input.text] : textsInStates(db, ['disputed']);
        const settled = ids.filter((id) => settleFor(db, id, annotator)).length;
        if (!settled) throw new UserError(`${annotator} has reviewed no such disputed text.`, 'not-found');
        return { settled, left: ids.length - settled };
      }),
  ),

  'layers.concordance': job(
    'Searching the layers',
    scope
      .extend({
        entity: term,
        property: term,
        label: term,
        suggested: z.boolean().default(false),
        limit: z.int().min(1).max(1_000_000).default(1000),
      })
      .refine(
        ({ entity, property, label }) => entity || property || label,
        'Give an entity, a property or a label.',
      ),
    ({ db, report }, input) => db.snapshot(() => concordance(db, input, filterOf(db, input), report)),
  ),

  'layers.export': job(
    'Exporting the layers',
    scope.extend({
      out: z.string().min(1),
      everyone: z.boolean().default(false),
      overwrite: z.boolean().default(false),
    }),
    ({ db, publish }, { out, everyone, overwrite, ...input }) =>
      db.snapshot(() => {
        const lines = Array.from(spanRows(db, filterOf(db, input), everyone), (row) =>
          Buffer.from(`${JSON.stringify(row)}\n`),
        );
        if (!lines.length)
          throw new UserError('No text has confirmed layers. Annotate some, or accept suggestions.');
        writeOneFile(out, Buffer.concat(lines), { overwrite, publish });
        return { out, rows: lines.length };
      }),
  ),

  'layers.settings': query(z.object({}), ({ db }) => settingsOf(db)),

  'layers.configure': edit(
    'Set how many people annotate a text',
    z.object({ annotators: annotatorsWanted.schema }),
    ({ db }, { annotators }) => {
      annotatorsWanted.write(db, annotators);
      return settingsOf(db);
    },
  ),

  'layers.define': edit(
    'Define a layer',
    layerDefinition.extend({ seenLabels: layerDefinition.shape.labels.element.array().optional() }),
    ({ db }, { seenLabels, ...layer }) => {
      const labels =
        ownLayers(db).find(({ name }) => name.toLowerCase() === layer.name.toLowerCase())?.labels ?? [];
      if (seenLabels?.length === 0 && labels.length)
        throw new UserError(`There is a layer “${layer.name}” already.`, 'conflict');
      requireAsSeen(seenLabels && fingerprintOf(seenLabels), fingerprintOf(labels), 'This layer');
      db.label = `Define the layer ${layer.name}`;
      return defineLayer(db, layer);
    },
  ),

  'layers.remove': edit('Remove a layer', z.object({ name: z.string() }), ({ db }, { name }) => {
    const removed = removeLayer(db, name);
    db.label = `Remove the layer ${removed}`;
    return { name: removed };
  }),
};
