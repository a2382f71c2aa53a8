import type * as z from 'zod';
import { probeReport } from '../../../db/probe/reports.ts';
import { UserError } from '../../common/errors.ts';
import { noteForUser } from '../../common/job-files.ts';
import type { JobContext } from '../../project/operation.ts';
import { type Comparison, compare } from '../../stages/measure/comparison.ts';
import { type PaperTarget, renamer } from '../../stages/measure/paper/target.ts';
import { comparisonRequest, type reportTarget } from '../../stages/measure/request.ts';
import type { ProbeRequest } from './request.ts';
import type { ProbeResult } from './results.ts';
import { reportTables } from './tables.ts';

export function compareSources(context: JobContext, { sources, scope }: ProbeRequest): Promise<Comparison> {
  return compare(context, comparisonRequest.parse({ sources, scope, cache: true }));
}

/** A result of format 1 has no comparison of its own, so its corpora are measured now, if they are still there. */
async function comparisonNow(context: JobContext, request: ProbeRequest): Promise<Comparison> {
  try {
    return await compareSources(context, request);
  } catch (error) {
    if (!['ENOENT', 'not-found'].includes(Object(error).code)) throw error;
    const note = 'The corpora are no longer where they were, so the report has the probe’s figures alone.';
    noteForUser(note);
    return { corpora: [], sample: null, categories: [], languages: [], conditions: [], notes: [note] };
  }
}

export function withNames<Result extends { runs: { corpus: string }[] }>(
  result: Result,
  rename: PaperTarget['rename'],
): Result {
  const renamed = renamer(
    'corpus',
    result.runs.map(({ corpus }) => corpus),
    rename,
  );
  return { ...result, runs: result.runs.map((run) => ({ ...run, corpus: renamed(run.corpus) })) };
}

export async function exportProbe(
  context: JobContext,
  { id, out, overwrite }: { id: string; out: z.output<typeof reportTarget>; overwrite: boolean },
): Promise<{ path: string }> {
  const kept = probeReport<ProbeRequest, ProbeResult & { comparison?: Comparison }>(context.db, id);
  if (!kept) throw new UserError(`The project has no probe result ${id}.`, 'not-found');
  const comparison = kept.result.comparison ?? (await comparisonNow(context, kept.request));
  const { writeReport } = await import('../../stages/measure/report/export.ts');
  await writeReport(comparison, reportTables(withNames(kept.result, out.rename)), out, {
    overwrite,
    publish: context.publish,
  });
  return { path: out.path };
}
