import * as z from 'zod';
import { settlements } from '../../../db/release/tables.ts';
import { acceptedLanguages, hasImportedSplit, releasable } from '../../../db/release/working.ts';
import { UserError } from '../../common/errors.ts';
import { noteForUser } from '../../common/job-files.ts';
import { resolveName } from '../../common/names.ts';
import { writeFiles, writeOneFile } from '../../common/write-files.ts';
import { requireEntryState } from '../../corpus/entries.ts';
import { citationOf, citationOptions } from '../../corpus/releases/citation.ts';
import type { Release } from '../../corpus/releases/list.ts';
import { findRelease, listReleases } from '../../corpus/releases/list.ts';
import { EXPORT_FORMATS, PARTS } from '../../corpus/releases/model.ts';
import { createOptions, planOptions, WORKING } from '../../corpus/releases/options.ts';
import { openRelease, releaseDatasheet } from '../../corpus/releases/store.ts';
import { edit, job, query } from '../../project/operation.ts';
import { NAME_CHOICES, nameChoice } from './names.ts';
import { possibleNames } from './possible-names.ts';
import { listStraddlers } from './settle.ts';
import { standardTerms } from './sources.ts';
import { surveyFingerprint, surveyRelease } from './survey.ts';

const overwrite = z.boolean().default(false);
const keepFrom = z.string().optional();

const described = ({ id, name, createdAt, summary }: Release) => ({ id, name, createdAt, ...summary });

export const releaseOperations = {
  'release.list': query(z.object({}), ({ db }) => ({
    releases: listReleases(db).map((release) => ({ ...described(release), label: release.label })),
  })),

  'release.datasheet': query(z.object({ name: z.string() }), ({ db }, { name }) => {
    const release = findRelease(db, name);
    return { name: release.name, sections: releaseDatasheet(db, release) };
  }),

  /** What the form for a new release offers. */
  'release.choices': query(z.object({}), ({ db }) => ({
    ...releasable(db),
    languages: acceptedLanguages(db),
    importedSplit: hasImportedSplit(db),
    ...standardTerms(db),
  })),

  /** The checklist and the split of a release that is not made. */
  'release.check': job('Checking the release', planOptions, ({ db, report }, options) =>
    db.snapshot(() => {
      const survey = surveyRelease(db, options, report);
      const { composition, guarantee, checklist, straddlers, names } = survey;
      return {
        ...composition,
        guarantee,
        checklist,
        straddlers,
        names,
        fingerprint: surveyFingerprint(survey),
      };
    }),
  ),

  'release.create': job('Releasing', createOptions, async (context, options) => {
    const { createRelease } = await import('./create.ts');
    return described(await createRelease(context, options));
  }),

  'release.straddlers': job('Looking for leaks', z.object({ keepFrom }), ({ db }, input) => ({
    straddlers: db.snapshot(() => listStraddlers(db, input.keepFrom)),
  })),

  /** Each input is given by all of its entries. */
  'release.settle': edit(
    'Settle inputs that stand in two parts',
    z.object({ inputs: z.array(z.object({ entries: z.array(z.string()), part: z.enum(PARTS) })) }),
    ({ db }, { inputs }) => {
      for (const { entries, part } of inputs)
        for (const id of entries) db.put(settlements, { id: requireEntryState(db, id).id, part });
      return { settled: inputs.length };
    },
  ),

  /** Words of the glossary and of sources' names that may be a person's name. */
  'release.names': query(z.object({}), ({ db }) => ({ names: possibleNames(db) })),

  'release.settleNames': edit(
    'Settle possible names',
    z.object({ names: z.array(z.object({ word: z.string().trim().min(1), choice: z.enum(NAME_CHOICES) })) }),
    ({ db }, { names }) => {
      const listed = possibleNames(db).map(({ word }) => word);
      for (const { word, choice } of names)
        nameChoice(resolveName('possible name', word, listed)).write(db, choice);
      return { settled: names.length };
    },
  ),

  'release.export': job(
    'Exporting the release',
    z.object({
      name: z.string(),
      format: z.enum(EXPORT_FORMATS),
      out: z.string().min(1),
      votes: z.boolean().default(false),
      delexicalise: z.enum(['full', 'name-only']).optional(),
      useLayers: z.boolean().default(false),
      // Each stands in for the release's own, in this export.
      ...citationOptions.shape,
      licence: createOptions.shape.licence,
      overwrite,
    }),
    async ({ db, report, publish }, { name, out, ...options }) => {
      if (options.delexicalise && options.format !== 'parallel')
        throw new UserError('Only the parallel format can be delexicalised.');
      if (options.useLayers && !options.delexicalise)
        throw new UserError('Layers are used to delexicalise. Choose what to delexicalise, too.');
      const { exportFiles } = await import('./export/files.ts');
      report({ message: 'Reading the release' });
      const { citedAs } = await import('./export/publication.ts');
      const snapshot = citedAs(openRelease(db, name), citationOf(options), options.licence);
      if (options.useLayers && !snapshot.summary.layers)
        throw new UserError(`Release ${snapshot.name} has no layers. Confirm some, and make a new release.`);
      report({ message: 'Writing files' });
      const files = await exportFiles(snapshot, options);
      const { earlierExport } = await import('./export/verify.ts');
      const earlier = earlierExport(out);
      // Files of another release, left beside the new ones, would mix two splits.
      const isCompanion = earlier?.release === snapshot.name && earlier.format !== options.format;
      const superseded = isCompanion ? [] : (earlier?.files ?? []);
      writeFiles(out, files, { overwrite: options.overwrite, superseded, publish, report });
      if (isCompanion)
        noteForUser(
          `${out} also holds release ${earlier.release} as ${earlier.format}. Its data files stay, but the manifest now lists the new export alone.`,
        );
      const { entries, texts } = snapshot.summary;
      return { out, format: options.format, files: files.length, entries, texts };
    },
  ),

  'release.verify': job('Verifying an export', z.object({ path: z.string().min(1) }), async (_, { path }) => {
    const { verifyExport } = await import('./export/verify.ts');
    return verifyExport(path);
  }),

  'release.diff': job(
    'Comparing versions',
    z.object({
      from: z.string(),
      to: z.string().default(WORKING),
      out: z.string().min(1).optional(),
      overwrite,
    }),
    async ({ db, report, publish }, input) => {
      const [{ changeListFile, compareVersions }, { changesOf }] = await Promise.all([
        import('./compare.ts'),
        import('./change-list.ts'),
      ]);
      report({ message: 'Comparing' });
      const result = db.snapshot(() => compareVersions(db, input.from, input.to));
      if (input.out) {
        const content = await changeListFile(input.out, result.from, result.to, changesOf(result));
        writeOneFile(input.out, content, { overwrite: input.overwrite, publish });
      }
      return result;
    },
  ),
};
