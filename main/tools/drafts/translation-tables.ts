import * as z from 'zod';
import type { ReadDb } from '../../../db/connection.ts';
import { entriesToTranslate, untranslatedTexts } from '../../../db/write/sources.ts';
import { fileError, UserError } from '../../common/errors.ts';
import { writeOneFile } from '../../common/write-files.ts';
import { languageCode } from '../../corpus/texts.ts';
import { requireLanguage } from '../../corpus/writing-settings.ts';
import { readTable } from '../../formats/table-reader.ts';
import { tableBytes, tableFormatOf } from '../../formats/table-writer.ts';
import { job } from '../../project/operation.ts';
import { rankedDrafts } from '../../stages/write/offers.ts';
import { addDrafts, type NewDraft, readDraft } from './add.ts';

const location = z.object({ language: languageCode, path: z.string().min(1) });

function sourceLanguage(db: ReadDb, code: string): string {
  const { from } = requireLanguage(db, code);
  if (!from)
    throw new UserError(`Texts in “${code}” are written, not translated. Give it a source language first.`);
  return from;
}

export const translationOperations = {
  /** The texts that wait to be translated, with a column for drafts made elsewhere. */
  'translation.export': job(
    'Exporting the texts to translate',
    location.extend({ overwrite: z.boolean().default(false) }),
    async ({ db, publish }, { language, path, overwrite }) => {
      const from = sourceLanguage(db, language);
      const rows = db.snapshot(() =>
        entriesToTranslate(db, language).flatMap((entry) =>
          untranslatedTexts(db, entry, from, language).map(({ id, text }) => [
            id,
            text,
            rankedDrafts(db, { entry, language, source: id }, '')[0]?.text ?? '',
          ]),
        ),
      );
      writeOneFile(path, await tableBytes([['text_id', 'source', 'draft'], ...rows], tableFormatOf(path)), {
        overwrite,
        publish,
      });
      return { texts: rows.length };
    },
  ),

  'translation.import': job('Importing drafts', location, async (context, { language, path }) => {
    sourceLanguage(context.db, language);
    const drafts = new Map<string | null, NewDraft>();
    for await (const { place, cells } of readTable(path, {
      columns: { text_id: ['id'], draft: ['translation', 'target'] },
      optional: { model: [] },
    })) {
      if (!cells.draft) continue;
      const refuse = (cause: string): UserError => fileError(path, place, cause);
      const draft = readDraft(
        context.db,
        { source: cells.text_id, text: cells.draft, model: cells.model },
        { language },
        refuse,
      );
      if ((drafts.get(draft.source) ?? draft).text !== draft.text)
        throw refuse(`an earlier row gives text ${draft.source} another draft.`);
      drafts.set(draft.source, draft);
    }
    return context.edit('Import drafts of translations', (db) => ({
      drafts: addDrafts(db, [...drafts.values()], true).drafts,
    }));
  }),
};
