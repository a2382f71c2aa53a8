/** Which machine draft a writer starts from, and the record of how their text was made. */

import * as z from 'zod';
import { textsToCheck } from '../../../db/checks/texts.ts';
import type { ReadDb } from '../../../db/connection.ts';
import type { TextRow } from '../../../db/corpus/tables.ts';
import type { Edit } from '../../../db/edit.ts';
import {
  type DraftTask,
  draftedTextCount,
  draftRecord,
  draftsHeld,
  draftsOfTask,
  type ListedDraft,
} from '../../../db/origin/drafts.ts';
import { machineDrafts, originStates, textOrigins } from '../../../db/origin/tables.ts';
import { findRecord } from '../../../db/records.ts';
import { type DraftKey, findMaking, type Offer } from '../../../db/write/drafts.ts';
import { compareText } from '../../common/collections.ts';
import { requireEntryState } from '../../corpus/entries.ts';
import { MOST_TEXT_LENGTH } from '../../corpus/texts.ts';
import { languageOf } from '../../model/corpus.ts';
import { PASTE_RULES, pastedShare } from '../../model/pasting.ts';
import { isOneUnit } from '../../model/units.ts';
import { setting } from '../../project/settings.ts';
import { checkText, fingerprint } from '../checks/check-text.ts';
import { type EntryContext, entryContext } from '../checks/in-project.ts';
import { type CheckResult, isBlocked } from '../checks/model.ts';

export const DRAFT_KINDS = ['single', 'merge', 'translate'] as const;
export type DraftKind = (typeof DRAFT_KINDS)[number];

export const draftPolicySchema = z.object({
  /** How many texts of each input, in each language, may come from a model. Null allows all. */
  textsPerInput: z.int().min(0).max(20).nullable(),
  kinds: z.array(z.enum(DRAFT_KINDS)),
  /** None means all. */
  categories: z.array(z.string()),
});

export const draftPolicy = setting('drafts.policy', draftPolicySchema, {
  textsPerInput: null,
  kinds: [...DRAFT_KINDS],
  categories: [],
});

export const pasteRule = setting('writing.pasting', z.enum(PASTE_RULES), 'record');

export const offerSchema = z.object({
  id: z.string(),
  text: z.string().max(MOST_TEXT_LENGTH),
  model: z.string().max(200),
});

/** The runs of a text's words that were pasted from outside its task. */
export const pastesSchema = z
  .array(z.string())
  .refine(
    (runs) => runs.join(' ').length <= 2 * MOST_TEXT_LENGTH,
    'The pasted words are longer than a text can be.',
  );

export function kindOf(db: ReadDb, { entry, source }: DraftTask): DraftKind {
  return source ? 'translate' : isOneUnit(requireEntryState(db, entry).triples) ? 'single' : 'merge';
}

/** How many more texts of this input the project lets come from a model. */
export function draftPlaces(db: ReadDb, task: DraftTask): number {
  const { textsPerInput, kinds, categories } = draftPolicy.read(db);
  if (!kinds.includes(kindOf(db, task))) return 0;
  if (categories.length && !categories.includes(requireEntryState(db, task.entry).category)) return 0;
  return textsPerInput === null
    ? Number.POSITIVE_INFINITY
    : textsPerInput - draftedTextCount(db, task.entry, task.language);
}

/** The open drafts. One that repeats a text of its input is of no use to anyone. */
export function usableDrafts(db: ReadDb, task: DraftTask): ListedDraft[] {
  const open = draftsOfTask(db, task).filter(({ state }) => state === 'open');
  const texts = open.length
    ? textsToCheck(db, task.entry).filter((text) => languageOf(text) === task.language)
    : [];
  const written = texts.map(({ text }) => fingerprint(text));
  return open.filter(({ text }) => !written.includes(fingerprint(text)));
}

export function checkDraft(db: ReadDb, { id, text }: ListedDraft, context: EntryContext): CheckResult {
  const sentences = findRecord(db, machineDrafts, id)?.sentences?.map((sentence) => sentence.text);
  return checkText({ ...context, sentences: sentences ?? context.sentences, text });
}

/** Those that this person may take, best first: not blocked, then most faithful, then with the fewest findings. */
export function rankedDrafts(db: ReadDb, task: DraftTask, person: string): (ListedDraft & CheckResult)[] {
  const usable = usableDrafts(db, task);
  if (!usable.length) return [];
  const held = draftsHeld(db, task.entry, task.language, person);
  if (draftPlaces(db, task) <= held.length) return [];
  const context = entryContext(db, { entry: task.entry, lang: task.language });
  return usable
    .filter(({ id }) => !held.includes(id))
    .map((draft) => ({ ...draft, ...checkDraft(db, draft, context) }))
    .sort(
      (a, b) =>
        Number(isBlocked(a.findings)) - Number(isBlocked(b.findings)) ||
        b.faithfulness - a.faithfulness ||
        a.findings.length - b.findings.length ||
        compareText(a.id, b.id),
    );
}

/** Once someone has typed, their task keeps the draft that it began with, or the lack of one. */
export function offerFor(db: ReadDb, key: DraftKey, hasTyped: boolean): Offer | null {
  const making = hasTyped ? findMaking(db, key) : undefined;
  if (making) return making.offer;
  // What was typed in an earlier format began as a draft only if it is a translation.
  if (hasTyped && !key.about) return null;
  const [best] = rankedDrafts(db, { ...key, source: key.about || null }, key.person);
  return best ? { id: best.id, text: best.text, model: best.model } : null;
}

/** Makes sure of the draft's record: it may date from format 2, or have been undone while a writer worked on it. */
export function keepOffer(db: Edit, offer: Offer, task: DraftTask): void {
  db.put(machineDrafts, draftRecord(db, { ...task, ...offer }));
}

export interface Making {
  offer: Offer | null;
  /** Absent where no editor watched. */
  pastes?: readonly string[];
  sent?: boolean;
}

export function recordMaking(db: Edit, text: TextRow, { offer, pastes, sent = false }: Making): void {
  // A translation without a record is taken for one of format 2.
  if (!offer && !pastes && !text.source) return;
  if (offer) keepOffer(db, offer, { entry: text.entry, language: languageOf(text), source: text.source });
  db.put(textOrigins, {
    id: text.id,
    draft: offer?.id ?? null,
    words: offer?.text ?? null,
    model: offer?.model ?? null,
    sent,
    pasted: pastes ? pastedShare(text.text, pastes) : null,
  });
}

/** Of a mended text the greater share stands, since it is not known which of its old words were pasted. `of` is the text that it is a new copy of. */
export function recordMending(
  db: Edit,
  text: TextRow,
  pastes: readonly string[] | undefined,
  of: string = text.id,
): void {
  if (!pastes?.length && of === text.id) return;
  const [before, state] = [findRecord(db, textOrigins, of), findRecord(db, originStates, of)];
  if (!before) {
    const offer = state?.draft ? { id: state.draft, text: state.words, model: state.model } : null;
    recordMaking(db, text, { offer, pastes });
    return;
  }
  const pasted = pastes?.length
    ? Math.max(before.pasted ?? 0, pastedShare(text.text, pastes))
    : before.pasted;
  db.put(textOrigins, { ...before, id: text.id, pasted });
}
