import * as z from 'zod';
import type { ReadDb } from '../../../db/connection.ts';
import type { DraftTask } from '../../../db/origin/drafts.ts';
import { firstReady, someInputs } from '../../../db/origin/tasks.ts';
import { requireEntryState } from '../../corpus/entries.ts';
import { projectCategory } from '../../corpus/known-names.ts';
import { languageCode } from '../../corpus/texts.ts';
import { guidelines, requireLanguage } from '../../corpus/writing-settings.ts';
import { app, edit, job, query } from '../../project/operation.ts';
import { fingerprintOf, requireAsSeen, seen } from '../../project/seen.ts';
import { draftPolicy, draftPolicySchema, kindOf, pasteRule } from '../../stages/write/offers.ts';
import { endpointSchema, originOfAddress } from './endpoint.ts';
import { bindKey, knownEndpoints } from './keys.ts';
import { listOperations } from './list-operations.ts';
import { modelNameOperations } from './model-names.ts';
import { messagesFor, promptSchema } from './prompt.ts';
import { draftRequest, planDrafts } from './request.ts';
import { tableOperations } from './table-operations.ts';
import { draftPrompt, materialReader, tasksOfInput } from './tasks.ts';
import { translationOperations } from './translation-tables.ts';

const PREVIEWS_OF_A_KIND = 10;

function settingsOf(db: ReadDb) {
  const prompt = draftPrompt.read(db);
  return {
    prompt,
    seenPrompt: fingerprintOf(prompt),
    policy: draftPolicy.read(db),
    pasting: pasteRule.read(db),
  };
}

/** Open tasks, single triples and merges by turns. Where none is open, any inputs. */
function tasksToPreview(db: ReadDb, input: string | undefined, asked: string | undefined): DraftTask[] {
  const { code, from } = requireLanguage(db, asked);
  const [singles, merges] = [false, true].map((merging) => firstReady(db, code, merging, PREVIEWS_OF_A_KIND));
  const open = Array.from({ length: PREVIEWS_OF_A_KIND }, (_, at) =>
    [singles[at] ?? [], merges[at] ?? []].flat(),
  ).flat();
  const inputs = input
    ? [requireEntryState(db, input).id]
    : open.length
      ? open
      : someInputs(db, PREVIEWS_OF_A_KIND);
  return inputs.flatMap((entry) => tasksOfInput(db, entry, code, from).slice(0, 1));
}

export const draftOperations = {
  ...modelNameOperations,
  ...listOperations,
  ...tableOperations,
  ...translationOperations,

  'drafts.settings': query(z.object({}), ({ db }) => settingsOf(db)),

  /** What is not given stays. `seen` is the `seenPrompt` that was edited. */
  'drafts.configure': edit(
    'Change the settings of drafts',
    z.object({
      prompt: promptSchema.optional(),
      policy: draftPolicySchema.partial().optional(),
      pasting: pasteRule.schema.optional(),
      seen,
    }),
    ({ db }, { prompt, policy, pasting, seen }) => {
      requireAsSeen(seen, settingsOf(db).seenPrompt, 'The prompt');
      if (prompt) draftPrompt.write(db, prompt);
      if (pasting) pasteRule.write(db, pasting);
      if (policy) {
        const old = draftPolicy.read(db);
        draftPolicy.write(db, {
          textsPerInput: policy.textsPerInput === undefined ? old.textsPerInput : policy.textsPerInput,
          kinds: [...new Set(policy.kinds ?? old.kinds)],
          categories: policy.categories?.map((name) => projectCategory(db, name)) ?? old.categories,
        });
      }
      if (!policy && !(prompt && pasting)) db.label = prompt ? 'Edit the prompt' : 'Set the rule on pasting';
      return settingsOf(db);
    },
  ),

  /** The prompt, saved or not, as it would be sent for real inputs. `at` counts round them. */
  'drafts.preview': query(
    z.object({
      prompt: promptSchema.optional(),
      input: z.string().optional(),
      language: languageCode.optional(),
      at: z.int().min(0).default(0),
    }),
    ({ db }, { input, language, at, prompt = draftPrompt.read(db) }) => {
      const tasks = tasksToPreview(db, input, language);
      const task = tasks.at(at % tasks.length);
      return {
        tasks: tasks.length,
        preview: task
          ? {
              input: task.entry,
              kind: kindOf(db, task),
              messages: messagesFor(
                { prompt, guidelines: guidelines.read(db) },
                materialReader(db, prompt)(task),
              ),
            }
          : null,
      };
    },
  ),

  /** What `drafts.make` would send, and where. It sends nothing. */
  'drafts.plan': job('Finding the tasks to draft', draftRequest, ({ db, report }, request) =>
    db.snapshot(() => {
      const { tasks, prompt, ...plan } = planDrafts(db, request, report);
      const first = tasks.length
        ? messagesFor({ prompt, guidelines: guidelines.read(db) }, materialReader(db, prompt)(tasks[0]))
        : [];
      return { ...plan, tasks: tasks.length, first };
    }),
  ),

  'drafts.make': job('Drafting', draftRequest, async (context, request) => {
    const { makeDrafts } = await import('./make.ts');
    return makeDrafts(context, request);
  }),

  /** This user's own: the endpoint last asked, and the origins that have a key. */
  'drafts.endpoints': app(z.object({}), () => knownEndpoints()),

  /** With neither a key nor the name of a variable, the origin's key is forgotten. */
  'drafts.setKey': app(
    z.object({
      endpoint: endpointSchema,
      key: z.string().max(4000).optional(),
      variable: z
        .string()
        .regex(/^[A-Za-z_]\w{0,63}$/, 'Give the name of a variable.')
        .optional(),
    }),
    (_, { endpoint, key, variable }) => {
      const origin = originOfAddress(endpoint);
      bindKey(origin, key === undefined ? (variable ? { variable } : null) : { key });
      return { origin };
    },
  ),
};
