import * as z from 'zod';
import type { ReadDb } from '../../../db/connection.ts';
import {
  DRAFT_STATES,
  type DraftFilter,
  draftCounts,
  draftModels,
  draftsHeld,
  type ListedDraft,
  listDrafts,
  listedDraft,
} from '../../../db/origin/drafts.ts';
import { textOfDraft } from '../../../db/origin/origins.ts';
import { stagedCount } from '../../../db/origin/staging.ts';
import { draftRuns, machineDrafts, originStates, textOrigins } from '../../../db/origin/tables.ts';
import { allRecords, findRecord } from '../../../db/records.ts';
import { sum } from '../../common/collections.ts';
import { UserError } from '../../common/errors.ts';
import { resolveName } from '../../common/names.ts';
import { requireEntryState } from '../../corpus/entries.ts';
import { chosenCategory } from '../../corpus/known-names.ts';
import { originOf } from '../../corpus/origin.ts';
import { requireText } from '../../corpus/texts.ts';
import { requireLanguage } from '../../corpus/writing-settings.ts';
import { job, query } from '../../project/operation.ts';
import { fingerprintOf, requireAsSeen, seen } from '../../project/seen.ts';
import { entryContexts } from '../../stages/checks/in-project.ts';
import { isBlocked } from '../../stages/checks/model.ts';
import { checkDraft } from '../../stages/write/offers.ts';
import { setDiscarded } from './add.ts';
import { messagesFor } from './prompt.ts';
import { draftSender, draftsToSend, requireSendable } from './send.ts';
import { taskChoice } from './tasks.ts';

const ofModel = taskChoice.extend({ model: z.string().nullish() });
const choice = ofModel.extend({ search: z.string().max(400).nullish() });
const listChoice = choice.extend({
  state: z.enum(DRAFT_STATES).nullish(),
  offset: z.int().min(0).default(0),
});
const ids = z.array(z.string()).optional();

function filterOf(
  db: ReadDb,
  asked: z.output<typeof choice> & { state?: DraftFilter['state'] },
): DraftFilter {
  return {
    category: chosenCategory(db, asked.category),
    language: asked.language ? requireLanguage(db, asked.language).code : null,
    model: asked.model ? resolveName('model', asked.model, draftModels(db)) : null,
    state: asked.state ?? null,
    search: asked.search?.trim() || null,
  };
}

function requireDraft(db: ReadDb, id: string): ListedDraft {
  const draft = listedDraft(db, id);
  if (!draft) throw new UserError(`The project has no draft ${id}.`, 'not-found');
  return draft;
}

/** `textId` is the text that it became, of which it is no duplicate. */
function described(db: ReadDb, draft: ListedDraft, contextOf = entryContexts(db)) {
  const { entry: input, ...rest } = draft;
  const textId = textOfDraft(db, draft.id) ?? null;
  const { category, triples } = requireEntryState(db, input);
  const { findings, coverage, faithfulness } = checkDraft(
    db,
    draft,
    contextOf({ entry: input, lang: draft.language, id: textId }),
  );
  return {
    ...rest,
    input,
    category,
    triples,
    textId,
    blocked: isBlocked(findings),
    coverage,
    faithfulness,
    findings,
  };
}

/** How a draft was asked for. Both are null for one that was imported. */
function askedFor(db: ReadDb, id: string | null) {
  const draft = id ? findRecord(db, machineDrafts, id) : undefined;
  const run = draft?.run ? findRecord(db, draftRuns, draft.run) : undefined;
  return {
    settings: run ? { endpoint: run.endpoint, ...run.settings } : null,
    prompt: run && draft?.input ? messagesFor(run, { ...draft, input: draft.input }) : null,
  };
}

export const listOperations = {
  /** Without a state, all but the discarded. */
  'drafts.list': job('Listing the drafts', listChoice, ({ db, report }, asked) =>
    db.snapshot(() => {
      const contextOf = entryContexts(db);
      const drafts = listDrafts(db, filterOf(db, asked), asked.limit, asked.offset).map(
        (draft, done, all) => {
          report({ message: 'Checking the drafts', done, total: all.length });
          return described(db, draft, contextOf);
        },
      );
      return { drafts };
    }),
  ),

  /** Unchecked, since checking a page of them would hold up the app. */
  'drafts.page': query(
    listChoice.extend({ limit: z.int().min(0).max(1000).default(50) }),
    ({ db }, asked) => ({
      offset: asked.offset,
      rows: listDrafts(db, filterOf(db, asked), asked.limit, asked.offset),
    }),
  ),

  'drafts.counts': query(choice, ({ db }, asked) => draftCounts(db, filterOf(db, asked))),

  /** `unpublished` counts the drafts of a run that is under way, or was killed. The next run publishes them. */
  'drafts.summary': query(z.object({}), ({ db }) => {
    const runs = allRecords(db, draftRuns).map(({ usage }) => usage);
    return {
      counts: draftCounts(db, { category: null, language: null, model: null, search: null }),
      models: draftModels(db),
      unpublished: stagedCount(db),
      requests: sum(runs.map(({ requests }) => requests)),
      promptTokens: sum(runs.map(({ promptTokens }) => promptTokens)),
      completionTokens: sum(runs.map(({ completionTokens }) => completionTokens)),
    };
  }),

  'drafts.show': query(z.object({ id: z.string() }), ({ db }, { id }) => {
    const draft = requireDraft(db, id);
    const shown = described(db, draft);
    return {
      ...shown,
      ...askedFor(db, id),
      original: draft.source && requireText(db, draft.source).text,
      became: shown.textId && requireText(db, shown.textId).text,
      held: draftsHeld(db, draft.entry, draft.language, '').includes(id),
    };
  }),

  'text.origin': query(z.object({ id: z.string() }), ({ db }, { id }) => {
    const text = requireText(db, id);
    const state = findRecord(db, originStates, id);
    return {
      id,
      text: text.text,
      ...originOf(db, text),
      draft: state?.words ?? null,
      pasted: findRecord(db, textOrigins, id)?.pasted ?? null,
      ...askedFor(db, state?.draft ?? null),
    };
  }),

  /** Without `ids`, the best draft of each open task. `blocked` counts the tasks whose best is blocked. */
  'drafts.send': job(
    'Sending drafts to the vote',
    ofModel.extend({ ids, dryRun: z.boolean().default(false), seen }),
    (context, asked) => {
      const plan = (db: ReadDb) => {
        const chosen = asked.ids
          ? { drafts: [...new Set(asked.ids)].map((id) => requireDraft(db, id)), blocked: 0 }
          : draftsToSend(db, { ...asked, model: filterOf(db, asked).model }, context.report);
        if (asked.ids) for (const draft of chosen.drafts) requireSendable(db, draft);
        return { ...chosen, fingerprint: fingerprintOf(chosen.drafts.map(({ id }) => id)) };
      };
      if (asked.dryRun) {
        const { drafts, ...rest } = context.db.snapshot(() => plan(context.db));
        return { ...rest, sent: drafts.length, texts: [] };
      }
      return context.edit('Send drafts to the vote', (db) => {
        const { drafts, ...rest } = plan(db);
        requireAsSeen(asked.seen, rest.fingerprint, 'The list of drafts to send');
        return { ...rest, sent: drafts.length, texts: drafts.map(draftSender(db)) };
      });
    },
  ),

  /** Without `ids`, every draft that the filter chooses and that has not become a text. */
  'drafts.discard': job(
    'Discarding drafts',
    choice.extend({
      ids,
      state: z.enum(['open', 'out-of-date']).nullish(),
      restore: z.boolean().default(false),
    }),
    (context, { restore, ...asked }) =>
      context.edit(restore ? 'Restore drafts' : 'Discard drafts', (db) => {
        const filter = filterOf(db, { ...asked, state: restore ? 'discarded' : asked.state });
        const drafts = asked.ids?.map((id) => requireDraft(db, id)) ?? listDrafts(db, filter);
        const chosen = drafts.filter(({ state }) => state !== 'used' && (state === 'discarded') === restore);
        return {
          drafts: chosen.slice(0, asked.limit).filter((draft) => setDiscarded(db, draft, !restore)).length,
        };
      }),
  ),
};
