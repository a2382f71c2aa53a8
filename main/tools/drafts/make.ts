import type { Connection, LocalDb } from '../../../db/connection.ts';
import { entries, texts } from '../../../db/corpus/tables.ts';
import { Edit } from '../../../db/edit.ts';
import { type DraftTask, draftsOfTask } from '../../../db/origin/drafts.ts';
import { clearStaged, noteFailedTask, stage, stagedDrafts, stagedRuns } from '../../../db/origin/staging.ts';
import { type DraftRunRow, draftRuns, machineDrafts, type Usage } from '../../../db/origin/tables.ts';
import { findRecord } from '../../../db/records.ts';
import { plural } from '../../common/counts.ts';
import { fileError, UserError } from '../../common/errors.ts';
import { newId } from '../../common/ids.ts';
import { requireEntryState } from '../../corpus/entries.ts';
import { guidelines } from '../../corpus/writing-settings.ts';
import type { JobContext } from '../../project/operation.ts';
import { requireAsSeen } from '../../project/seen.ts';
import { checkText, fingerprint } from '../../stages/checks/check-text.ts';
import { entryContext } from '../../stages/checks/in-project.ts';
import { isBlocked } from '../../stages/checks/model.ts';
import { Chat } from './chat.ts';
import { confirmEndpoint } from './keys.ts';
import { type DraftResult, FAILURE_TITLES, type Failure } from './model.ts';
import { messagesFor, usesPlaceholder } from './prompt.ts';
import { type DraftRequest, planDrafts } from './request.ts';
import { materialReader, taskId } from './tasks.ts';

const POLL_MS = 100;
const MOST_ERRORS_RUNNING = 5;
const MOST_FAILURES_LISTED = 100;

/** It goes ahead when the job is cancelled, unlike `context.edit`: what has been paid for is kept. */
export function publishStaged({ db, author, derivers }: JobContext): number {
  if (!stagedRuns(db).length) return 0;
  return Edit.commit(db as Connection, { author, derivers, label: 'Ask a model for drafts' }, (edit) => {
    for (const run of stagedRuns(edit)) edit.put(draftRuns, run);
    // Meanwhile an import may have been undone, or a writer may have withdrawn.
    const drafts = stagedDrafts(edit).filter(
      ({ entry, source, sentences, examples }) =>
        findRecord(edit, entries, entry) &&
        [source, sentences, examples].flat().every((quoted) => !quoted || findRecord(edit, texts, quoted.id)),
    );
    for (const draft of drafts) edit.put(machineDrafts, draft);
    clearStaged(edit);
    return drafts.length;
  });
}

/** One run: it asks for each task's drafts, and stages them. */
class Drafting {
  readonly run: DraftRunRow;
  readonly result: Omit<DraftResult, keyof Usage | 'recovered'>;
  answered = 0;
  private errorsRunning = 0;
  private readonly db: LocalDb;
  private readonly materialOf: ReturnType<typeof materialReader>;

  constructor(
    db: LocalDb,
    { endpoint, model, temperature, maxTokens, seed }: DraftRequest,
    plan: ReturnType<typeof planDrafts>,
  ) {
    const { system, user } = plan.prompt;
    this.db = db;
    this.materialOf = materialReader(db, plan.prompt);
    this.run = {
      id: newId(),
      model,
      endpoint,
      prompt: { system, user },
      guidelines: usesPlaceholder(plan.prompt, 'guidelines') ? guidelines.read(db) : '',
      settings: { temperature, maxTokens, seed },
      usage: { requests: 0, promptTokens: 0, completionTokens: 0 },
    };
    const failed = Object.fromEntries(Object.keys(FAILURE_TITLES).map((name) => [name, 0])) as Record<
      Failure,
      number
    >;
    this.result = { tasks: plan.tasks.length, drafts: 0, blocked: 0, failed, failures: [] };
  }

  async draft(chat: Chat, { wanted, ...task }: DraftTask & { wanted: number }): Promise<void> {
    const { db, run, result } = this;
    if (!findRecord(db, entries, task.entry) || (task.source && !findRecord(db, texts, task.source))) return;
    const { material, triplesKey, context, earlier } = db.snapshot(() => ({
      material: this.materialOf(task),
      triplesKey: requireEntryState(db, task.entry).triplesKey,
      context: entryContext(db, { entry: task.entry, lang: task.language }),
      earlier: draftsOfTask(db, task),
    }));
    const known = new Set([
      ...context.siblings,
      ...earlier.flatMap(({ text, state }) => (state === 'out-of-date' ? [] : fingerprint(text))),
    ]);
    for (let turn = 0; turn < wanted; turn++) {
      // The same seed would only give the same draft again.
      const seed = run.settings.seed === undefined ? undefined : run.settings.seed + earlier.length + turn;
      const outcome = await chat.ask(messagesFor(run, material), seed);
      this.answered++;
      if ('failure' in outcome) this.fail(task, outcome.failure, outcome.detail);
      else if (known.has(fingerprint(outcome.text))) this.fail(task, 'repeated');
      else {
        const { text } = outcome;
        known.add(fingerprint(text));
        const row = {
          ...material,
          id: newId(),
          entry: task.entry,
          text,
          model: run.model,
          triplesKey,
          run: run.id,
          discarded: false,
        };
        db.transaction(() => stage(db, run, row));
        this.errorsRunning = 0;
        result.drafts++;
        const sentences = material.sentences?.map((sentence) => sentence.text) ?? context.sentences;
        if (isBlocked(checkText({ ...context, sentences, text }).findings)) result.blocked++;
      }
    }
  }

  private fail(task: DraftTask, failure: Failure, detail?: string): void {
    const { db, run, result } = this;
    result.failed[failure]++;
    if (result.failures.length < MOST_FAILURES_LISTED)
      result.failures.push({ input: task.entry, failure, detail: detail ?? null });
    db.transaction(() => {
      noteFailedTask(db, taskId(task));
      if (run.usage.promptTokens) stage(db, run, null);
    });
    this.errorsRunning = failure === 'error' ? this.errorsRunning + 1 : 0;
    if (this.errorsRunning === MOST_ERRORS_RUNNING)
      throw fileError(
        run.endpoint,
        null,
        `${detail}. ${MOST_ERRORS_RUNNING} requests running have failed, so no more are sent.`,
      );
  }
}

export async function makeDrafts(context: JobContext, request: DraftRequest): Promise<DraftResult> {
  const { db, author, report } = context;
  if (!author) throw new UserError('Say who is working first.');
  const recovered = publishStaged(context);
  const plan = db.snapshot(() => planDrafts(db, request, report));
  requireAsSeen(request.seen, plan.fingerprint, 'What would be sent');
  const drafting = new Drafting(db, request, plan);
  const { run, result } = drafting;
  if (!plan.tasks.length) return { ...result, ...run.usage, recovered };

  const key = confirmEndpoint(request.endpoint, plan.origin, request.model);
  const stop = new AbortController();
  const chat = await Chat.open({
    run,
    key,
    retries: request.retries,
    timeoutS: request.timeout,
    signal: stop.signal,
  });
  const watch = setInterval(() => {
    const tokens = plural(run.usage.promptTokens + run.usage.completionTokens, 'token');
    const message = chat.delay
      ? `Trying again, as ${chat.delay}`
      : `Drafting: ${plural(result.drafts, 'draft')}, ${tokens}`;
    try {
      report({ message, done: drafting.answered, total: plan.requests });
    } catch (cancelled) {
      stop.abort(cancelled);
    }
  }, POLL_MS);
  const waiting = plan.tasks.values();
  const work = async (): Promise<void> => {
    for (const task of waiting) await drafting.draft(chat, task);
  };
  await Promise.all(
    Array.from({ length: request.parallel }, () => work().catch((error) => stop.abort(error))),
  );
  clearInterval(watch);
  await chat.close();
  publishStaged(context);

  const { reason } = stop.signal;
  if (reason instanceof UserError && result.drafts)
    throw new UserError(
      `${reason.message} ${plural(result.drafts, 'draft is', 'drafts are')} kept, and asking again goes on from there.`,
      reason.code,
    );
  stop.signal.throwIfAborted();
  if (result.failed.error && result.failed.error === drafting.answered)
    throw fileError(run.endpoint, null, `${result.failures[0].detail}. No draft was made.`);
  return { ...result, ...run.usage, recovered };
}
