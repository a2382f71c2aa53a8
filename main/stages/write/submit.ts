import * as z from 'zod';
import { type TextRow, texts } from '../../../db/corpus/tables.ts';
import type { Edit } from '../../../db/edit.ts';
import { findRecord } from '../../../db/records.ts';
import { textStates } from '../../../db/vote/tables.ts';
import { findDraft, saveDraft } from '../../../db/write/drafts.ts';
import { blockedAttempts } from '../../../db/write/tables.ts';
import { UserError } from '../../common/errors.ts';
import { newId } from '../../common/ids.ts';
import { requireEntryState } from '../../corpus/entries.ts';
import { addText, languageCode, requireTextAsSeen, reviseText, typedText } from '../../corpus/texts.ts';
import { pastedShare } from '../../model/pasting.ts';
import { checkText } from '../checks/check-text.ts';
import { dismissFindings } from '../checks/dismiss.ts';
import { entryContext } from '../checks/in-project.ts';
import type { Finding } from '../checks/model.ts';
import { mayOverride, override as reasonToOverride } from '../checks/override.ts';
import { offerFor, offerSchema, pasteRule, pastesSchema, recordMaking, recordMending } from './offers.ts';

const sourceText = z.object({ id: z.string(), revision: z.string(), text: z.string() });

/** A task as it was served, with its answer. What the writer saw is recorded, even if it has changed since. */
export const submission = z.object({
  entry: z.string(),
  language: languageCode,
  triplesKey: z.string(),
  sentences: z.array(sourceText.nullable()).default([]),
  source: sourceText.nullable().default(null),
  fix: z.object({ id: z.string(), revision: z.string().optional() }).nullable().default(null),
  text: typedText,
  seconds: z.number().min(0).nullable().default(null),
  /** The draft that the writer began from. Without it, the one that their task has now. */
  offer: offerSchema.nullish(),
  pastes: pastesSchema.optional(),
  /** Saves a text that is blocked. It lifts the block only for a writer who has no colleague to ask. */
  override: reasonToOverride,
});

export type Submission = z.output<typeof submission>;

function mend(db: Edit, id: string, { text, source, fix, pastes }: Submission): TextRow {
  if (
    requireTextAsSeen(db, id, { revision: fix?.revision }).text === text &&
    findRecord(db, textStates, id)?.status === 'needs-fix'
  )
    throw new UserError('The text is as it was. Change it, or skip it.');
  const row = reviseText(db, id, text);
  if (source) db.put(texts, { ...row, sourceRevision: source.revision });
  recordMending(db, row, pastes);
  return row;
}

/** `id` is null where a validator blocked the text. Attempts with the same `attempt` count as one. */
export function submit(
  db: Edit,
  given: Submission,
  attempt: string = newId(),
): { id: string | null; findings: Finding[] } {
  const { entry, language, triplesKey, source, fix, text, seconds, override, pastes } = given;
  requireEntryState(db, entry);
  if (pastes && pasteRule.read(db) === 'forbid' && pastedShare(text, pastes) > 0)
    throw new UserError('This project takes no words that were pasted from outside the task. Reword them.');
  const key = { person: db.author, language, entry, about: fix?.id ?? source?.id ?? '' };
  const offer = fix
    ? null
    : given.offer === undefined
      ? offerFor(db, key, !!findDraft(db, key))
      : given.offer;
  const shown = given.sentences
    .filter((sentence) => sentence !== null)
    // The triples of a fact with qualifiers share one.
    .filter(({ id }, at, all) => all.findIndex((other) => other.id === id) === at);
  const context = entryContext(db, { entry, lang: language, id: fix?.id });
  const sentences = shown.length ? shown.map((sentence) => sentence.text) : context.sentences;
  // Mending a word takes seconds, so only a text from scratch is held to the time on task.
  const { findings } = checkText({ ...context, sentences, text, seconds: fix || offer ? null : seconds });
  const blocks = findings.filter(({ level }) => level === 'block');
  if (blocks.length && !override) {
    db.label = 'A text was blocked';
    db.kind = 'permanent';
    db.put(blockedAttempts, {
      id: attempt,
      person: db.author,
      entry,
      text,
      validators: [...new Set(blocks.map(({ validator }) => validator))],
    });
    return { id: null, findings };
  }

  const row = fix
    ? mend(db, fix.id, given)
    : addText(db, {
        entry,
        text,
        triplesKey,
        seconds,
        lang: language,
        shown: shown.length ? shown : null,
        source: source?.id ?? null,
        sourceRevision: source?.revision ?? null,
      });
  if (!fix) recordMaking(db, row, { offer, pastes });
  const { id } = row;
  if (override && mayOverride(db, db.author, { entry, lang: language, id }))
    dismissFindings(db, id, blocks, override);
  saveDraft(db, key, null);
  db.label = fix ? 'Mend a text' : source ? 'Translate a text' : offer ? 'Finish a draft' : 'Write a text';
  return { id, findings };
}
