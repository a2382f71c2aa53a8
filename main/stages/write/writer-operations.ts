import * as z from 'zod';
import type { LocalDb } from '../../../db/connection.ts';
import { latestLease } from '../../../db/corpus/leases.ts';
import { findRecord } from '../../../db/records.ts';
import { bans } from '../../../db/vote/tables.ts';
import { skippedFixCount, waitingCount } from '../../../db/write/curation.ts';
import { queuedCount, skipsOf } from '../../../db/write/queue.ts';
import { flags, skips } from '../../../db/write/tables.ts';
import { UserError } from '../../common/errors.ts';
import { contentId, newId } from '../../common/ids.ts';
import { requireEntryState } from '../../corpus/entries.ts';
import { chosenCategory } from '../../corpus/known-names.ts';
import { worksAlone } from '../../corpus/lab.ts';
import { allows, isConfined, languagesOf, taskQuery, WRITERS } from '../../corpus/leases.ts';
import { languageCode, MOST_TEXT_LENGTH } from '../../corpus/texts.ts';
import { type Language, languages, requireLanguage } from '../../corpus/writing-settings.ts';
import { edit, local, openTo, type ProjectContext, query } from '../../project/operation.ts';
import { answerOnce, keepDraft, leaseTask, submitAnswer } from './leased.ts';
import { offerSchema, pastesSchema } from './offers.ts';
import { submission } from './submit.ts';
import { taskInApp } from './task.ts';

const place = z.object({ entry: z.string(), language: languageCode });

function queueIn(context: ProjectContext<LocalDb>, language: Language, asked: string | null | undefined) {
  const { db, author, role, remit } = context;
  const barred = findRecord(db, bans, author)
    ? ('banned' as const)
    : allows(languagesOf(context), language.code)
      ? null
      : ('language' as const);
  const theirs = remit?.categories.length ? remit.categories : null;
  if (asked && theirs && !theirs.includes(asked))
    throw new UserError(`Your link is for these categories only: ${theirs.join(', ')}.`, 'forbidden');
  const category = barred ? null : chosenCategory(db, asked);
  const task = barred
    ? null
    : role === 'owner'
      ? taskInApp(db, author, language, category)
      : leaseTask(context, language, category);
  return {
    language,
    barred,
    task,
    alone: !isConfined(role) && worksAlone(db, author, language.code),
    skipped: task ? 0 : skipsOf(db, author, language.code).length,
    /** Their own texts that wait to be mended, and that they have skipped. */
    skippedFixes: task ? 0 : skippedFixCount(db, author, language.code),
  };
}

/** The person's languages, starting with that of the task that a writer holds. */
function languagesToTry(context: ProjectContext<LocalDb>): Language[] {
  const { db, author, role } = context;
  const listed = languagesOf(context);
  const theirs = languages.read(db).filter(({ code }) => allows(listed, code));
  if (!isConfined(role)) return theirs.slice(0, 1);
  const held = latestLease(db, author, 'write')?.language;
  return theirs.toSorted((a, b) => Number(b.code === held) - Number(a.code === held));
}

export const writerOperations = {
  /** Without a language, the first that this person works in; for a writer, the first that has a task. */
  'write.next': taskQuery(
    WRITERS,
    z.object({ language: languageCode.nullish(), category: z.string().nullish() }),
    (context, { language, category }) => {
      const [first = requireLanguage(context.db, language ?? undefined), ...others] = language
        ? []
        : languagesToTry(context);
      let queue = queueIn(context, first, category);
      for (const other of others) {
        if (queue.task) break;
        const next = queueIn(context, other, category);
        if (next.task || next.skipped > queue.skipped) queue = next;
      }
      return queue;
    },
  ),

  'write.counts': query(z.object({ language: languageCode.nullish() }), ({ db }, input) => {
    const codes = input.language ? [input.language] : languages.read(db).map(({ code }) => code);
    const total = (count: (code: string) => number): number =>
      codes.reduce((all, code) => all + count(code), 0);
    return {
      ready: total((code) => queuedCount(db, code, 'ready')),
      locked: total((code) => queuedCount(db, code, 'locked')),
      review: total((code) => waitingCount(db, 'review', code)),
      toMend: total((code) => waitingCount(db, 'fix', code)),
      sourceChanged: total((code) => waitingCount(db, 'source-changed', code)),
    };
  }),

  'write.draft': openTo(
    WRITERS,
    local(
      place.extend({
        about: z.string(),
        text: z.string().max(MOST_TEXT_LENGTH),
        seconds: z.number().min(0),
        offer: offerSchema.nullish(),
        pastes: pastesSchema.optional(),
      }),
      (context, draft) => {
        keepDraft(context, draft);
        return {};
      },
    ),
  ),

  'write.submit': openTo(WRITERS, edit('Write a text', submission, submitAnswer)),

  'write.skip': openTo(
    WRITERS,
    edit('Skip an input', place, (context, { entry, language }) =>
      answerOnce(context, { entry, language }, 'skip', () => {
        const { db, author } = context;
        requireEntryState(db, entry);
        db.put(skips, { id: contentId('skip', author, entry, language), person: author, entry, language });
        return {};
      }),
    ),
  ),

  'write.unskip': openTo(
    WRITERS,
    edit(
      'Bring back skipped inputs',
      z.object({ language: languageCode }),
      ({ db, author }, { language }) => ({
        inputs: skipsOf(db, author, language).filter((id) => db.remove(skips, id)).length,
      }),
    ),
  ),

  /** A flagged input leaves every writer's queue until a curator has looked. */
  'write.flag': openTo(
    WRITERS,
    edit(
      'Flag wrong data',
      z.object({
        entry: z.string(),
        note: z.string().trim().min(1, 'Say what is wrong.').max(2000),
        triple: z.int().min(0).nullable().default(null),
      }),
      (context, { entry, note, triple }) =>
        answerOnce(context, { entry }, ['flag', note, triple], () => {
          const { db, author } = context;
          const { triples } = requireEntryState(db, entry);
          const id = newId();
          db.put(flags, {
            id,
            entry,
            person: author,
            note,
            triple: triple === null ? null : (triples[triple] ?? null),
            settled: false,
          });
          return { id };
        }),
    ),
  ),
};
