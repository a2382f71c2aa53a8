import * as z from 'zod';
import { countUnread, doubtfulTexts, SCOPE_NAMES } from '../../../../db/meaning/readings.ts';
import { UserError } from '../../../common/errors.ts';
import { requireEntryState } from '../../../corpus/entries.ts';
import { requireText } from '../../../corpus/texts.ts';
import { installedModels } from '../../../language/entailment/installed.ts';
import { edit, job, openTo, query } from '../../../project/operation.ts';
import { MAX_CHECKED_LENGTH } from '../check-text.ts';
import { dismissFindings, restoreFinding } from '../dismiss.ts';
import { entryContext } from '../in-project.ts';
import { withAcceptedInProject } from './accepted.ts';
import { agreementWithPeople } from './agreement.ts';
import { readInBackground } from './in-background.ts';
import { remarksOn } from './model.ts';
import { modelOperations } from './model-operations.ts';
import { readersOf, readProject } from './read-project.ts';
import { modelForLanguage } from './reader.ts';

const scope = z.enum(SCOPE_NAMES).default('all');

/** None is open to writers or raters: votes must owe nothing to the model. */
export const meaningOperations = {
  ...modelOperations,

  /**
   * Reads a text for an entry, saved or not. `reading` is null where no model reads its language, or if
   * the call was `overtaken` by the same person's next.
   */
  'meaning.read': openTo(
    ['curator'],
    query(
      z.object({ entry: z.string(), lang: z.string().nullish(), text: z.string().max(MAX_CHECKED_LENGTH) }),
      async ({ db, author }, { text, ...place }) => {
        const input = withAcceptedInProject(db)({ ...entryContext(db, place), text });
        const model = modelForLanguage(installedModels(), input.lang);
        const reading = model && (await readInBackground(author, model, input));
        return {
          reading: reading ? { ...reading, remarks: remarksOn(reading, text, input.triples) } : null,
          overtaken: reading === null,
        };
      },
    ),
  ),

  /** Whether a model reads this language. */
  'meaning.available': openTo(
    ['curator'],
    query(z.object({ lang: z.string().nullish() }), (_, { lang }) => ({
      available: modelForLanguage(installedModels(), lang) !== undefined,
    })),
  ),

  'meaning.status': openTo(
    ['curator'],
    query(z.object({ scope }), ({ db }, input) => {
      const models = installedModels();
      if (!models.length) return { installed: false, unread: 0, languagesWithoutModel: [] };
      const { readers, without } = readersOf(db, models);
      return {
        installed: true,
        unread: countUnread(db, input.scope, readers),
        languagesWithoutModel: without,
      };
    }),
  ),

  'meaning.run': openTo(
    ['curator'],
    job(
      'Reading for meaning',
      z.object({
        scope,
        again: z.boolean().default(false),
        limit: z.int().min(1).optional(),
        threads: z.int().min(1).max(64).optional(),
      }),
      readProject,
    ),
  ),

  'meaning.doubtful': openTo(
    ['curator'],
    query(
      z.object({
        dismissed: z.boolean().default(false),
        search: z.string().trim().default(''),
        limit: z.int().min(1).default(200),
      }),
      ({ db }, { limit, ...filter }) => doubtfulTexts(db, filter, limit),
    ),
  ),

  /** A curator has read the text, and finds it faithful. That holds until it or its triples change. */
  'meaning.dismiss': openTo(
    ['curator'],
    edit(
      'Dismiss a doubt about meaning',
      z.object({
        id: z.string(),
        revision: z.string(),
        triplesKey: z.string(),
        dismissed: z.boolean().default(true),
      }),
      ({ db }, { id, revision, triplesKey, dismissed }) => {
        const text = requireText(db, id);
        if (text.revision !== revision || requireEntryState(db, text.entry).triplesKey !== triplesKey)
          throw new UserError('This text or its input has changed meanwhile. Read it again.', 'conflict');
        const doubt = { validator: 'meaning', level: 'warn', message: `${revision} ${triplesKey}` };
        if (dismissed) dismissFindings(db, id, [doubt], '');
        else {
          restoreFinding(db, id, doubt);
          db.label = 'Reopen a doubt about meaning';
        }
        return { id };
      },
    ),
  ),

  'meaning.agreement': openTo(
    ['curator'],
    job('Comparing the model with the votes', z.object({}), ({ db }) => agreementWithPeople(db)),
  ),
};
