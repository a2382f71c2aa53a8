/**
 * Saving a text that a validator blocks. A screen first asks `blocksOn`, and then the curator for a reason,
 * which the saving edit hands to `overrideBlocks`. A script may give none: its text is saved with the block open.
 */
import * as z from 'zod';
import type { ReadDb } from '../../../db/connection.ts';
import type { Edit } from '../../../db/edit.ts';
import { wasBlockedOn } from '../../../db/write/people.ts';
import { worksAlone } from '../../corpus/lab.ts';
import { samePerson } from '../../corpus/people.ts';
import { requireText } from '../../corpus/texts.ts';
import { languageOf } from '../../model/corpus.ts';
import { checkText } from './check-text.ts';
import { dismissFindings, isDismissed } from './dismiss.ts';
import { entryContext, type TextPlace, timeToCheck } from './in-project.ts';
import type { Finding } from './model.ts';

/** A curator's reason for saving a text that is blocked. */
export const override = z.string().trim().max(2000).optional();

/** The blocks that this wording would have, but for those overridden before. */
export function blocksOn(db: ReadDb, place: TextPlace & { text: string }): Finding[] {
  const stored = place.id ? requireText(db, place.id) : undefined;
  const context = entryContext(db, place);
  const sentences = stored?.shown?.map(({ text }) => text) ?? context.sentences;
  return checkText({
    ...context,
    sentences,
    text: place.text,
    seconds: stored && timeToCheck(db, stored),
  }).findings.filter(
    (finding) => finding.level === 'block' && !(stored && isDismissed(db, stored.id, finding)),
  );
}

/**
 * Nobody overrides a block on their own text, unless they have no colleague to ask. A curator may add a
 * blocked text (no `id`), but not for an input on which they were blocked as a writer.
 */
export function mayOverride(db: ReadDb, person: string, { entry, lang, id }: TextPlace): boolean {
  const isOwn = id ? samePerson(requireText(db, id).author, person) : wasBlockedOn(db, person, entry);
  return !isOwn || worksAlone(db, person, languageOf({ lang: lang ?? null }));
}

/** Records the reason against each block of a saved text. Without a reason or the right to give one, they stay open. */
export function overrideBlocks(
  db: Edit,
  id: string,
  reason: string | undefined,
  { added = false }: { added?: boolean } = {},
): void {
  if (!reason) return;
  const row = requireText(db, id);
  if (mayOverride(db, db.author, { ...row, id: added ? null : id }))
    dismissFindings(db, id, blocksOn(db, row), reason);
}
