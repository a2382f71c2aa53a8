/** Drafts that were made elsewhere. */
import * as z from 'zod';
import type { ReadDb } from '../../../db/connection.ts';
import { entryStates, texts } from '../../../db/corpus/tables.ts';
import type { Edit } from '../../../db/edit.ts';
import { type DraftTask, draftRecord, draftsOfTask } from '../../../db/origin/drafts.ts';
import { machineDrafts } from '../../../db/origin/tables.ts';
import { findRecord } from '../../../db/records.ts';
import { UserError } from '../../common/errors.ts';
import { contentId } from '../../common/ids.ts';
import { personName } from '../../common/people.ts';
import { requireEntryState } from '../../corpus/entries.ts';
import { languageCode, requireText, typedText } from '../../corpus/texts.ts';
import { languages, requireLanguage } from '../../corpus/writing-settings.ts';
import { languageOf } from '../../model/corpus.ts';
import { UNKNOWN_MODEL } from '../../model/origin.ts';

/** A translation names its `source` text, and then needs no `input`. */
export const givenDraft = z.object({
  input: z.string().nullish(),
  source: z.string().nullish(),
  text: z.string(),
  model: z.string().nullish(),
  language: z.string().nullish(),
});
export type GivenDraft = z.output<typeof givenDraft>;

/** For the drafts that name none of their own. */
export const draftDefaults = z.object({ model: personName.nullish(), language: languageCode.nullish() });

export interface NewDraft extends DraftTask {
  text: string;
  model: string;
}

function valid<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const { data, error } = schema.safeParse(value);
  if (error) throw new UserError(error.issues[0].message);
  return data;
}

/** Without a language: for a translation the only one that its source is translated into, and else the project's first. */
function taskOf(db: ReadDb, given: GivenDraft, code: string | undefined): DraftTask {
  const [input, sourceId] = [given.input, given.source].map((id) => id?.trim().toLowerCase());
  const source = sourceId ? findRecord(db, texts, sourceId) : undefined;
  if (sourceId && !source) throw new UserError(`the project has no text “${given.source}”.`);
  const entry = input || source?.entry;
  if (!entry) throw new UserError('it names neither an input nor a text to translate.');
  if (!findRecord(db, entryStates, entry)) throw new UserError(`the project has no input “${given.input}”.`);
  if (source && source.entry !== entry) throw new UserError(`text ${source.id} belongs to another input.`);
  const targets = source ? languages.read(db).filter(({ from }) => from === languageOf(source)) : [];
  if (source && !code && targets.length !== 1) throw new UserError('say which language it is in.');
  const language = requireLanguage(db, code ?? targets[0]?.code);
  if (language.from && !source)
    throw new UserError(
      `texts in “${language.code}” are translated, so it must name the text that it translates.`,
    );
  if (source && language.from !== languageOf(source))
    throw new UserError(`texts in “${language.code}” are not translated from “${languageOf(source)}”.`);
  return { entry, language: language.code, source: source?.id ?? null };
}

/** `refuse` names the place of a fault. */
export function readDraft(
  db: ReadDb,
  given: GivenDraft,
  defaults: z.output<typeof draftDefaults>,
  refuse: (cause: string) => Error,
): NewDraft {
  try {
    const code = given.language?.trim()
      ? valid(languageCode, given.language)
      : (defaults.language ?? undefined);
    const model = given.model?.trim() ? valid(personName, given.model) : (defaults.model ?? UNKNOWN_MODEL);
    return { ...taskOf(db, given, code), text: valid(typedText, given.text), model };
  } catch (error) {
    throw error instanceof UserError ? refuse(error.message) : error;
  }
}

export function setDiscarded(db: Edit, draft: NewDraft & { id: string }, discarded: boolean): boolean {
  return db.put(machineDrafts, { ...draftRecord(db, draft), discarded });
}

/** A wording that its task has already is `known`. With `replace`, a task's other imported drafts are discarded. */
export function addDrafts(
  db: Edit,
  drafts: readonly NewDraft[],
  replace: boolean = false,
): { drafts: number; known: number } {
  const added = drafts.filter((draft) => {
    const { entry, language, text, model } = draft;
    const present = draftsOfTask(db, draft).filter(({ state }) => state !== 'out-of-date');
    for (const other of replace ? present : [])
      if (other.state === 'open' && other.text !== text && !findRecord(db, machineDrafts, other.id)?.run)
        setDiscarded(db, other, true);
    const same = present.find((other) => other.text === text);
    if (same) return replace && same.state === 'discarded' && setDiscarded(db, same, false);
    const { triplesKey } = requireEntryState(db, entry);
    const original = draft.source ? requireText(db, draft.source) : null;
    const source = original && { id: original.id, revision: original.revision, text: original.text };
    const id = contentId('draft', entry, language, source?.revision, triplesKey, text, model);
    const blank = { run: null, input: null, sentences: null, examples: null, discarded: false };
    return db.put(machineDrafts, { ...blank, id, entry, language, source, text, model, triplesKey });
  });
  return { drafts: added.length, known: drafts.length - added.length };
}
