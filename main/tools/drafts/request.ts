/** What a run of drafts is asked to do, and what it would send. */
import * as z from 'zod';
import type { ReadDb } from '../../../db/connection.ts';
import { sum } from '../../common/collections.ts';
import { plural } from '../../common/counts.ts';
import { personName } from '../../common/people.ts';
import type { Report } from '../../common/progress.ts';
import { guidelines } from '../../corpus/writing-settings.ts';
import { fingerprintOf, seen } from '../../project/seen.ts';
import { kindOf } from '../../stages/write/offers.ts';
import { endpointSchema, isOnThisComputer, originOfAddress } from './endpoint.ts';
import { KEY_VARIABLE, keyFor } from './keys.ts';
import { type Placeholder, usesPlaceholder } from './prompt.ts';
import { draftPrompt, taskChoice, tasksToDraft } from './tasks.ts';

export const draftRequest = taskChoice.extend({
  endpoint: endpointSchema,
  model: personName,
  /** Drafts for each task, of which the best is offered. */
  each: z.int().min(1).max(10).default(1),
  parallel: z.int().min(1).max(32).default(4),
  retries: z.int().min(0).max(10).default(4),
  /** In seconds, for one request. */
  timeout: z.number().positive().max(3600).default(300),
  /** Without it, the server's own. */
  temperature: z.number().min(0).max(2).optional(),
  maxTokens: z.int().min(1).max(200_000).default(1024),
  seed: z.int().min(0).optional(),
  /** The `fingerprint` of the plan that the user agreed to. */
  seen,
});
export type DraftRequest = z.output<typeof draftRequest>;

const SENT: [Placeholder, string][] = [
  ['triples', 'triples'],
  ['category', 'category'],
  ['notes', 'glossary notes'],
  ['guidelines', 'guidelines'],
  ['sentences', 'accepted sentences to merge'],
  ['source', 'text to translate'],
  ['examples', 'accepted texts as examples'],
];

export function planDrafts(db: ReadDb, request: DraftRequest, report: Report) {
  const { endpoint, model, each } = request;
  const prompt = draftPrompt.read(db);
  const tasks = tasksToDraft(db, request, each, report);
  const kinds = new Set(tasks.map((task) => kindOf(db, task)));
  const applies: Partial<Record<Placeholder, boolean>> = {
    guidelines: guidelines.read(db) !== '',
    sentences: kinds.has('merge'),
    source: kinds.has('translate'),
    examples: prompt.examples > 0,
  };
  const sends = SENT.filter(([name]) => usesPlaceholder(prompt, name) && applies[name] !== false).map(
    ([, what]) => what,
  );
  const origin = originOfAddress(endpoint);
  const { key, variable, withheldFor } = keyFor(origin);
  const where = isOnThisComputer(endpoint)
    ? 'on this computer'
    : `which is not on this computer${origin.startsWith('http:') ? ', without encryption' : ''}`;
  const requests = sum(tasks.map(({ wanted }) => wanted));
  const notice = [
    `${plural(requests, 'request')} for ${plural(tasks.length, 'task')} will be sent to ${model} at ${endpoint}, ${where}.`,
    `Each holds the project’s prompt, with: ${sends.join(', ')}. The names of writers and raters are not sent.`,
    key
      ? `The key ${variable ? `in ${variable}` : 'that you stored'} goes with them. It is bound to ${origin} alone.`
      : withheldFor
        ? `No key is sent: the one in ${KEY_VARIABLE} is bound to ${withheldFor}.`
        : 'No key is sent.',
  ];
  return {
    tasks,
    prompt,
    requests,
    origin,
    sends,
    notice,
    fingerprint: fingerprintOf([endpoint, prompt, sends, notice[2]]),
  };
}
