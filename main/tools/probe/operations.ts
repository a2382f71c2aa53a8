import * as z from 'zod';
import {
  addProbeReport,
  listProbeReports,
  probeReport,
  removeProbeReport,
} from '../../../db/probe/reports.ts';
import { newId } from '../../common/ids.ts';
import { app, job, local, query } from '../../project/operation.ts';
import { reportTarget } from '../../stages/measure/request.ts';
import { isOutgrown, noteUnfinished, probeId, removeCheckpoints, unfinishedProbes } from './checkpoints.ts';
import { compareSources, exportProbe } from './export.ts';
import { prepareProbe } from './prepare.ts';
import { type ProbeRequest, probeRequest } from './request.ts';
import type { ProbePlan, ProbeResult } from './results.ts';
import { STARTS_AGAIN } from './results.ts';
import { scoreOutput, scoreRequest } from './scores/score-output.ts';
import { summarise } from './summary.ts';
import { trainAll, workerCount } from './train-all.ts';

/** Discards the checkpoints of an unfinished probe with the same settings. */
const restart = z.boolean().default(false);
const byId = z.object({ id: z.string() });

export const probeOperations = {
  'probe.plan': job(
    'Preparing the probe',
    probeRequest.extend({ restart, estimate: z.boolean().default(true) }),
    async ({ report }, request): Promise<ProbePlan> => {
      const { conditions, runs } = await prepareProbe(request, report);
      const orders = runs.map(({ order }) => order);
      const startsAgain = !request.restart && isOutgrown(request, probeId(orders));
      const notes = [...conditions.notes, ...(startsAgain ? [STARTS_AGAIN] : [])];
      const plan = {
        ...conditions,
        notes,
        startsAgain,
        runs: runs.map(({ planned }) => planned),
        estimate: null,
      };
      if (!request.estimate) return plan;
      const { estimateTime } = await import('./estimate.ts');
      return {
        ...plan,
        estimate: await estimateTime(
          orders,
          workerCount(runs.length, request.workers),
          request.restart,
          report,
        ),
      };
    },
  ),

  /** With `keep`, the result also stays in the open project. */
  'probe.run': job(
    'Learning probe',
    probeRequest.extend({ restart, keep: z.boolean().default(false) }),
    async (context, { restart: afresh, keep, ...request }): Promise<ProbeResult & { id?: string }> => {
      const { conditions, runs } = await prepareProbe(request, context.report);
      const id = probeId(runs.map(({ order }) => order));
      if (afresh) removeCheckpoints(id);
      noteUnfinished(id, request);
      // Measured now and kept, since the corpora may have changed or moved by the time of an export.
      const comparison = keep ? await compareSources(context, request) : undefined;
      const trained = await trainAll(id, runs, workerCount(runs.length, request.workers), context.report);
      const finished = runs.map((run, index) => run.finish(trained[index]));
      const result = { ...conditions, runs: finished, summary: summarise(finished) };
      context.publish();
      const kept = keep ? newId() : undefined;
      if (kept)
        addProbeReport(context.db, {
          id: kept,
          at: new Date().toISOString(),
          request,
          result: { ...result, comparison },
        });
      removeCheckpoints(id);
      return { ...result, id: kept };
    },
  ),

  'probe.reports': query(z.object({}), ({ db }) => ({
    reports: listProbeReports<ProbeRequest>(db),
    unfinished: unfinishedProbes(),
  })),

  'probe.report': query(
    byId,
    ({ db }, input) => probeReport<ProbeRequest, ProbeResult>(db, input.id) ?? null,
  ),

  /** A kept result, in the report that compares its corpora. */
  'probe.export': job(
    'Exporting the probe',
    byId.extend({ out: reportTarget, overwrite: z.boolean().default(false) }),
    (context, input) => exportProbe(context, input),
  ),

  'probe.forget': local(byId, ({ db }, input) => {
    removeProbeReport(db, input.id);
    return input;
  }),

  'probe.discard': app(z.object({ id: z.string().regex(/^[0-9a-f]{24}$/) }), (_, input) => {
    removeCheckpoints(input.id);
    return input;
  }),

  'probe.score': job('Scoring', scoreRequest, ({ report }, request) => scoreOutput(request, report)),
};
