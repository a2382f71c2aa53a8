/** Drafts that go to the vote as they stand, as texts of the machine's. */
import type { ReadDb } from '../../../db/connection.ts';
import { rivalTasks } from '../../../db/corpus/leases.ts';
import type { Edit } from '../../../db/edit.ts';
import { type DraftTask, draftsHeld, type ListedDraft } from '../../../db/origin/drafts.ts';
import { machineDrafts } from '../../../db/origin/tables.ts';
import { findRecord } from '../../../db/records.ts';
import { isKnownName } from '../../../db/write/people.ts';
import { missingTextCount } from '../../../db/write/queue.ts';
import { UserError } from '../../common/errors.ts';
import { contentId } from '../../common/ids.ts';
import type { Report } from '../../common/progress.ts';
import { isModel, markModel } from '../../corpus/origin.ts';
import { nameMatcher } from '../../corpus/people.ts';
import { giveRuling } from '../../corpus/rulings.ts';
import { addText, requireText } from '../../corpus/texts.ts';
import { entryContext } from '../../stages/checks/in-project.ts';
import { isBlocked } from '../../stages/checks/model.ts';
import { checkDraft, kindOf, rankedDrafts, recordMaking } from '../../stages/write/offers.ts';
import { draftableTasks, type TaskChoice } from './tasks.ts';

/** The best draft of each task, unless it is blocked or its place in the quota is with a writer. */
export function draftsToSend(
  db: ReadDb,
  choice: TaskChoice & { model?: string | null },
  report: Report,
): { drafts: ListedDraft[]; blocked: number } {
  const drafts: ListedDraft[] = [];
  const taken = new Map<string, number>();
  let blocked = 0;
  for (const task of draftableTasks(db, choice, report)) {
    if (drafts.length === choice.limit) break;
    const [best] = task.drafts
      ? rankedDrafts(db, task, '').filter(({ model }) => model === (choice.model ?? model))
      : [];
    if (!best) continue;
    const { entry, language, source } = task;
    const rivals = rivalTasks<{ about: string }>(db, { person: '', kind: 'write', item: entry, language });
    const before = taken.get(`${entry} ${language}`) ?? 0;
    if (
      missingTextCount(db, entry, language) <= rivals.length + before ||
      rivals.some(({ about }) => about === source)
    )
      continue;
    if (isBlocked(best.findings)) blocked++;
    else {
      drafts.push(best);
      taken.set(`${entry} ${language}`, before + 1);
    }
  }
  return { drafts, blocked };
}

/** A curator's own choice may go beyond the quota, but not past a block. */
export function requireSendable(db: ReadDb, draft: ListedDraft): void {
  const { id, entry, language, state } = draft;
  if (state !== 'open')
    throw new UserError(`Draft ${id} is ${state.replaceAll('-', ' ')}, so it was not sent.`, 'conflict');
  if (draftsHeld(db, entry, language, '').includes(id))
    throw new UserError(`A writer is at work on draft ${id}.`, 'conflict');
  const { findings } = checkDraft(db, draft, entryContext(db, { entry, lang: language }));
  if (isBlocked(findings))
    throw new UserError(`Draft ${id} is blocked, so a writer must finish it. ${findings[0].message}`);
}

/** The model is the text's author, under a name that is no person's. */
export function draftSender(db: Edit): (draft: ListedDraft & DraftTask) => string {
  const spelt = nameMatcher(db);
  return (draft) => {
    const { id, entry, language, text, model } = draft;
    const name = spelt(model);
    const author =
      name === db.author || (isKnownName(db, name) && !isModel(db, name)) ? `${name} (model)` : name;
    markModel(db, author);
    const source = draft.source ? requireText(db, draft.source) : null;
    const shown = findRecord(db, machineDrafts, id)?.sentences;
    const row = addText(db, {
      id: contentId('sent draft', id),
      entry,
      text,
      author,
      lang: language,
      source: source?.id ?? null,
      sourceRevision: source?.revision ?? null,
      shown: shown?.length
        ? shown.map((sentence) => ({ ...sentence, revision: requireText(db, sentence.id).revision }))
        : null,
    });
    recordMaking(db, row, { offer: { id, text, model }, sent: true });
    // Or a single triple's sentence would wait for a curator alone.
    if (kindOf(db, { ...draft, source: null }) === 'single')
      giveRuling(db, row.id, 'pending', 'A machine’s draft, sent to the vote');
    return row.id;
  };
}
