import * as z from 'zod';
import { fileError, UserError } from '../../common/errors.ts';
import { writeOneFile } from '../../common/write-files.ts';
import { guidelines } from '../../corpus/writing-settings.ts';
import { hasColumns, namedRows, openTables } from '../../formats/table-reader.ts';
import { tableBytes, tableFormatOf } from '../../formats/table-writer.ts';
import { tripleText } from '../../model/triple.ts';
import { job } from '../../project/operation.ts';
import { addDrafts, draftDefaults, givenDraft, type NewDraft, readDraft } from './add.ts';
import { messagesFor } from './prompt.ts';
import { draftPrompt, materialReader, taskChoice, tasksToDraft } from './tasks.ts';

const TEXT = { draft: ['text', 'output', 'translation', 'target', 'completion', 'response'] };
const INPUT = { input_id: ['input', 'entry_id', 'entry', 'id'] };
const SOURCE = { text_id: ['source_id'] };
const OPTIONAL = { ...INPUT, ...SOURCE, model: ['system'], language: ['lang'] };

export const tableOperations = {
  'drafts.add': job(
    'Adding drafts',
    draftDefaults.extend({ drafts: z.array(givenDraft) }),
    (context, { drafts, ...defaults }) =>
      context.edit('Add drafts', (db) =>
        addDrafts(
          db,
          drafts.map((given, at) =>
            readDraft(db, given, defaults, (cause) => new UserError(`Draft ${at + 1}: ${cause}`)),
          ),
        ),
      ),
  ),

  /** `empty` counts the rows that have no draft. */
  'drafts.import': job(
    'Importing drafts',
    draftDefaults.extend({ path: z.string().min(1) }),
    async (context, { path, ...defaults }) => {
      const drafts: NewDraft[] = [];
      let empty = 0;
      for (const table of await openTables(path, { columns: TEXT })) {
        if (!hasColumns(table.header, INPUT) && !hasColumns(table.header, SOURCE))
          throw fileError(
            path,
            table.label || null,
            `it needs a column input, or text_id for translations. It has: ${table.header.join(', ').slice(0, 500)}.`,
          );
        for await (const { place, cells } of namedRows(table, { columns: TEXT, optional: OPTIONAL })) {
          context.report({ message: 'Reading the drafts', done: drafts.length });
          const given = { ...cells, input: cells.input_id, source: cells.text_id, text: cells.draft };
          if (given.text)
            drafts.push(readDraft(context.db, given, defaults, (cause) => fileError(path, place, cause)));
          else empty++;
        }
      }
      return { ...context.edit('Import drafts', (db) => addDrafts(db, drafts)), empty };
    },
  ),

  /** The tasks that want a draft, each with its prompt, and a column to fill elsewhere. */
  'drafts.export': job(
    'Exporting the tasks to draft',
    taskChoice.extend({ out: z.string().min(1), overwrite: z.boolean().default(false) }),
    async ({ db, report, publish }, { out, overwrite, ...choice }) => {
      const format = tableFormatOf(out);
      const rows = db.snapshot(() => {
        const run = { prompt: draftPrompt.read(db), guidelines: guidelines.read(db) };
        const materialOf = materialReader(db, run.prompt);
        return tasksToDraft(db, choice, 1, report).map((task) => {
          report({ message: 'Filling in the prompts' });
          const material = materialOf(task);
          const prompt = messagesFor(run, material).map(({ content }) => content);
          const triples = material.input.triples.map(tripleText).join('\n');
          return [
            task.entry,
            task.language,
            task.source ?? '',
            triples,
            material.source?.text ?? '',
            prompt.join('\n\n'),
            '',
            '',
          ];
        });
      });
      const header = ['input', 'language', 'text_id', 'triples', 'source', 'prompt', 'draft', 'model'];
      writeOneFile(out, await tableBytes([header, ...rows], format), { overwrite, publish });
      return { tasks: rows.length };
    },
  ),
};
