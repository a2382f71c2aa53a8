import { basename } from 'node:path';
import * as z from 'zod';
import { sum } from '../../common/collections.ts';
import { UserError } from '../../common/errors.ts';
import { writeFiles } from '../../common/write-files.ts';
import { readSource, type Source } from '../../corpus/source.ts';
import { job } from '../../project/operation.ts';
import { importedLayerCounts, recogniseLanguages } from '../../stages/annotate/import.ts';
import { addLinkedNames } from '../../stages/checks/aliases.ts';
import { recoverGlossary } from '../../stages/clarify/recover.ts';
import { recordCorpusSource, sourceTerms, termsInManifest } from '../../stages/release/corpus-source.ts';
import { corpusExport, EXPORT_FORMATS } from './export.ts';
import { type ImportPlan, planImport, writeImport } from './import.ts';

const importInput = sourceTerms.extend({
  sources: z.array(z.string().min(1)).min(1),
  dryRun: z.boolean().default(false),
  /** The entries whose clarified triples the file's should replace, where they differ. */
  takeFile: z.union([z.literal('all'), z.array(z.string())]).default([]),
});

export const corpusFileOperations = {
  /** `entries` and `texts` count what is new. */
  'corpus.import': job('Importing a corpus', importInput, async (context, input) => {
    const { sources, dryRun, takeFile } = input;
    const { db, report } = context;
    const read: Source[] = [];
    for (const path of sources) read.push(await readSource(path, report));
    for (const source of read) source.notes.push(...recogniseLanguages(source.entries));
    const stated = await Promise.all(sources.map(termsInManifest));
    const chosen = new Set(takeFile);
    const makePlan = (): ImportPlan =>
      planImport(
        db,
        read.map(({ entries }) => entries),
        (id) => takeFile === 'all' || chosen.has(id),
        report,
      );
    const { plan, glossary } = dryRun
      ? { plan: db.snapshot(makePlan), glossary: null }
      : context.edit(
          `Import ${sources
            .map((path) => basename(path))
            .join(', ')
            .slice(0, 200)}`,
          (edit) => {
            const made = makePlan();
            writeImport(edit, made, report);
            if (
              made.entries.size ||
              made.texts.size ||
              made.layers.size ||
              input.licence ||
              input.attribution
            )
              for (const [at, path] of sources.entries()) recordCorpusSource(edit, path, input, stated[at]);
            addLinkedNames(
              edit,
              [...made.places.values()].flatMap(({ links }) => links),
            );
            const recovered = made.entries.size ? recoverGlossary(edit) : null;
            report({ message: 'Indexing' });
            return { plan: made, glossary: recovered };
          },
        );
    return {
      entries: plan.added,
      texts: sum([...plan.texts.values()].map((rows) => rows.length)),
      layers: importedLayerCounts([...plan.layers.values()]),
      recognised: plan.recognised,
      differences: [...plan.differences.values()],
      glossary,
      notes: read.flatMap(({ notes }) => notes),
    };
  }),

  'corpus.export': job(
    'Exporting the corpus',
    z.object({
      format: z.enum(EXPORT_FORMATS).default('webnlg-xml'),
      out: z.string().min(1),
      overwrite: z.boolean().default(false),
    }),
    ({ db, publish, report }, { format, out, overwrite }) =>
      db.snapshot(() => {
        const { files, entries, texts } = corpusExport(db, format);
        if (!entries)
          throw new UserError('The project has no inputs to export. Select or import some first.');
        writeFiles(out, files, { overwrite, publish, report });
        return { out, files: files.length, entries, texts };
      }),
  ),
};
