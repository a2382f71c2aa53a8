import * as z from 'zod';
import type { ReadDb } from '../../../db/connection.ts';
import { progressOf } from '../../corpus/lab.ts';
import { allows, languagesOf, notYourTask, WRITERS } from '../../corpus/leases.ts';
import { languageCode, MOST_TEXT_LENGTH } from '../../corpus/texts.ts';
import { guidelines, languages } from '../../corpus/writing-settings.ts';
import { LINK_ROLES } from '../../project/actor.ts';
import { openTo, type ProjectContext, query } from '../../project/operation.ts';
import { adviseInBackground } from '../checks/advice/in-background.ts';
import { adviceRequest } from '../checks/advice/model.ts';
import { type EntryContext, entryContext } from '../checks/in-project.ts';
import { questionWording } from '../vote/settings.ts';
import { isBanned } from '../vote/tasks.ts';
import { leaseOn } from './leased.ts';

const place = z.object({ entry: z.string(), language: languageCode });

/** What the live checks need for a leased task. Of other people's texts it holds only the task's own sentences. */
function leasedContext(context: ProjectContext<ReadDb>, asked: z.output<typeof place>): EntryContext | null {
  const lease = leaseOn(context, asked);
  if (!lease) throw notYourTask();
  if (!lease.task) return null;
  return {
    ...entryContext(context.db, { entry: asked.entry, lang: asked.language, id: lease.task.fix?.id }),
    sentences: [...new Set(lease.task.sentences.flatMap((sentence) => sentence?.text ?? []))],
  };
}

/** What the page of a writer or rater needs besides their tasks. */
export const deskOperations = {
  'desk.state': openTo(
    LINK_ROLES,
    query(z.object({}), (context) => {
      const { db, author, remit } = context;
      const theirs = languagesOf(context);
      return {
        guidelines: guidelines.read(db),
        questions: questionWording.read(db),
        languages: languages.read(db).flatMap(({ code }) => (allows(theirs, code) ? code : [])),
        categories: remit?.categories ?? [],
        due: remit?.due ?? null,
        banned: isBanned(db, author),
        done: progressOf(db, author),
      };
    }),
  ),

  /** Null once the task is answered. */
  'write.context': openTo(
    WRITERS,
    query(place, (context, asked) => ({ context: leasedContext(context, asked) })),
  ),

  'write.advice': openTo(
    WRITERS,
    query(place.extend({ text: z.string().max(MOST_TEXT_LENGTH) }), async (context, { text, ...asked }) => {
      const known = leasedContext(context, asked);
      const request = known && adviceRequest({ ...known, text });
      return { advice: request ? await adviseInBackground(request) : [] };
    }),
  ),
};
