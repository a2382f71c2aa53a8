import * as z from 'zod';
import { facetCounts } from '../../../db/corpus/search.ts';
import { entityCounts } from '../../../db/measure/terms.ts';
import { chosenCategory } from '../../corpus/known-names.ts';
import { listReleases } from '../../corpus/releases/list.ts';
import { job, query } from '../../project/operation.ts';
import { lastDashboard, measureDashboard } from './cache.ts';
import { compare } from './comparison.ts';
import { requireWritablePaper } from './paper/writable.ts';
import { comparisonRequest, originRequest } from './request.ts';
import { scopeSchema } from './scope.ts';
import { frequencyListSetting } from './settings.ts';
import { readFrequencyList } from './text/sophistication.ts';
import { projectWordings, sourceWordings } from './wording-sources.ts';

const scope = scopeSchema.prefault({});

export const measureOperations = {
  'measure.compare': job('Measuring', comparisonRequest, async (context, request) => {
    const { out, overwrite, extraTables } = request;
    requireWritablePaper(out, overwrite);
    const comparison = await compare(context, request);
    if (out) {
      const { writeReport } = await import('./report/export.ts');
      await writeReport(comparison, extraTables, out, { overwrite, publish: context.publish });
    }
    return comparison;
  }),

  'measure.choices': query(z.object({}), ({ db }) => ({
    path: db.path,
    categories: facetCounts(db, 'category').map(({ value }) => value),
    releases: listReleases(db).map(({ id, name, label }) => ({ id, name, label })),
    frequencyList: frequencyListSetting.read(db)?.name ?? null,
  })),

  'measure.last': query(z.object({ scope }), ({ db }, input) => lastDashboard(db, input.scope)),

  'measure.dashboard': job(
    'Measuring',
    z.object({ scope, countsOnly: z.boolean().default(false) }),
    ({ db, report }, input) => measureDashboard(db, input.scope, input.countsOnly, report),
  ),

  'measure.origins': job('Comparing the origins', originRequest, async ({ db, report, publish }, request) => {
    const { out, overwrite } = request;
    requireWritablePaper(out, overwrite);
    const { compareOrigins } = await import('./origins/compare.ts');
    const comparison = await db.snapshot(() => compareOrigins(db, request, report));
    if (out) {
      const { writeOrigins } = await import('./origins/export.ts');
      await writeOrigins(comparison, request, out, { overwrite, publish });
    }
    return comparison;
  }),

  'measure.setFrequencyList': job(
    'Reading the frequency list',
    z.object({ path: z.string().nullable() }),
    async (context, { path }) => {
      const list = path === null ? null : await readFrequencyList(path);
      context.edit('Choose the frequency list', (db) => frequencyListSetting.write(db, list));
      return { name: list?.name ?? null };
    },
  ),

  'measure.entities': job(
    'Listing entities',
    z.object({ category: z.string().nullable() }),
    ({ db }, { category }) => ({
      entities: entityCounts(db, chosenCategory(db, category)),
    }),
  ),

  /** Without a source, of the open project. */
  'measure.wordings': job(
    'Finding wordings',
    z.object({
      source: z.string().optional(),
      kind: z.enum(['property', 'entity']),
      term: z.string(),
      scope,
    }),
    async (context, request) => ({
      term: request.term,
      languages: request.source
        ? await sourceWordings(request.source, request, context.report)
        : projectWordings(context.db, request, context.report),
    }),
  ),
};
