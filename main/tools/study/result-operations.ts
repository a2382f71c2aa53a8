import * as z from 'zod';
import { fileError, UserError } from '../../common/errors.ts';
import { writeOneFile } from '../../common/write-files.ts';
import { fileStem } from '../../formats/file-names.ts';
import { tableBytes, tableFormatOf } from '../../formats/table-writer.ts';
import { studyCriteria, studyName } from '../../model/study.ts';
import { job } from '../../project/operation.ts';
import { paperTarget } from '../../stages/measure/paper/target.ts';
import { analyse } from './analysis/analyse.ts';
import { describeStudy, descriptionMarkdown } from './description.ts';
import { anonymousRatings, writeResults } from './export.ts';
import { importChoices, importRatings } from './import.ts';
import { raterRecords, responsesTo } from './raters.ts';
import { MOST_RATINGS, readRatingTable, recordsAsTable } from './rating-table.ts';
import { columnChoices, excludeNamed, inferCriteria, readRatings } from './read-ratings.ts';
import { studyResults } from './results.ts';
import { requireStudy } from './study.ts';

const ofStudy = z.object({ study: z.string() });
const overwrite = z.boolean().default(false);
const toPaper = { out: paperTarget.optional(), overwrite };
const toFile = ofStudy.extend({ path: z.string().min(1), rename: paperTarget.shape.rename, overwrite });

export const resultOperations = {
  'studies.analyse': job(
    'Analysing ratings',
    columnChoices.extend({
      path: z.string(),
      questions: studyCriteria.optional(),
      exclude: z.array(z.string()).default([]),
      ...toPaper,
    }),
    async ({ report, publish }, input) => {
      const table = await readRatingTable(input.path, report);
      const criteria = input.questions ?? inferCriteria(table, input);
      const read = readRatings(table, criteria);
      const analysis = analyse(criteria, read.ratings, {
        excluded: excludeNamed(read, input.exclude),
        report,
      });
      if (input.out)
        await writeResults(fileStem(input.path), analysis, input.out, {
          overwrite: input.overwrite,
          publish,
        });
      return analysis;
    },
  ),

  'studies.import': job(
    'Importing ratings',
    importChoices.extend({ path: z.string(), study: studyName.optional() }),
    async (context, { path, study, ...choices }) =>
      importRatings(context, await readRatingTable(path, context.report), {
        ...choices,
        study: study ?? fileStem(path),
      }),
  ),

  /** Each record is a row of the table that `studies.import` reads. */
  'studies.addRatings': job(
    'Adding ratings',
    importChoices.extend({ ratings: z.array(z.record(z.string(), z.unknown())).max(MOST_RATINGS) }),
    (context, { ratings, ...choices }) => importRatings(context, recordsAsTable(ratings), choices),
  ),

  'studies.results': job(
    'Analysing ratings',
    ofStudy.extend(toPaper),
    async ({ db, report, publish }, input) => {
      const study = requireStudy(db, input.study);
      const results = studyResults(db, study, report);
      if (input.out && !results.counts.ratings)
        throw new UserError(`“${study.name}” has no ratings that count.`);
      if (input.out)
        await writeResults(study.name, results, input.out, { overwrite: input.overwrite, publish });
      return results;
    },
  ),

  'studies.exportRatings': job(
    'Exporting ratings',
    toFile.extend({ comments: z.boolean().default(false) }),
    async ({ db, publish }, { path, comments, rename, ...input }) => {
      const format = tableFormatOf(path);
      const study = requireStudy(db, input.study);
      const rows = anonymousRatings(study, responsesTo(db, study), { comments, rename });
      const bytes = await tableBytes(rows, format, { sheetName: 'Ratings' });
      writeOneFile(path, bytes, { overwrite: input.overwrite, publish });
      return { path, ratings: rows.length - 1 };
    },
  ),

  'studies.exportDesign': job(
    'Exporting the design',
    toFile,
    ({ db, publish }, { path, rename, ...input }) => {
      const extension = /\.(json|md)$/i.exec(path)?.[1].toLowerCase();
      if (!extension) throw fileError(path, null, 'the name must end in .md or .json.');
      const description = db.snapshot(() => describeStudy(db, requireStudy(db, input.study), rename));
      const text =
        extension === 'md' ? descriptionMarkdown(description) : `${JSON.stringify(description, null, 2)}\n`;
      writeOneFile(path, text, { overwrite: input.overwrite, publish });
      return { path };
    },
  ),

  'studies.raters': job('Reading ratings', ofStudy, ({ db }, input) =>
    db.snapshot(() => {
      const study = requireStudy(db, input.study);
      return { study: study.id, raters: raterRecords(db, study, responsesTo(db, study)) };
    }),
  ),
};
