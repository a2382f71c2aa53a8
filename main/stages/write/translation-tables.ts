import * as z from 'zod';
import type { ReadDb } from '../../../db/connection.ts';
import { texts } from '../../../db/corpus/tables.ts';
import { findRecord } from '../../../db/records.ts';
import { entriesToTranslate, untranslatedTexts } from '../../../db/write/sources.ts';
import { translationDrafts } from '../../../db/write/tables.ts';
import { fileError, UserError } from '../../common/errors.ts';
import { writeOneFile } from '../../common/write-files.ts';
import { translationDraftId } from '../../corpus/origin.ts';
import { languageCode, typedText } from '../../corpus/texts.ts';
import { requireLanguage } from '../../corpus/writing-settings.ts';
import { readTable } from '../../formats/table-reader.ts';
import { tableBytes, tableFormatOf } from '../../formats/table-writer.ts';
import { job } from '../../project/operation.ts';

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
        entriesToTranslate(db, language)
          .flatMap((entry) => untranslatedTexts(db, entry, from, language))
          .map(({ id, text }) => [
            id,
            text,
            findRecord(db, translationDrafts, translationDraftId(id, language))?.text ?? '',
          ]),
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
    const drafts = new Map<string, string>();
    for await (const { place, cells } of readTable(path, {
      columns: { text_id: ['id'], draft: ['translation', 'target'] },
    })) {
      if (!cells.draft) continue;
      const refuse = (cause: string): UserError => fileError(path, place, cause);
      const id = cells.text_id.toLowerCase();
      const draft = typedText.safeParse(cells.draft);
      if (!findRecord(context.db, texts, id)) throw refuse(`the project has no text “${cells.text_id}”.`);
      if (!draft.success) throw refuse(draft.error.issues[0].message);
      if ((drafts.get(id) ?? draft.data) !== draft.data)
        throw refuse(`an earlier row gives text ${id} another draft.`);
      drafts.set(id, draft.data);
    }
    return context.edit('Import drafts of translations', (db) => ({
      drafts: [...drafts].filter(([source, text]) =>
        db.put(translationDrafts, { id: translationDraftId(source, language), source, language, text }),
      ).length,
    }));
  }),
};
