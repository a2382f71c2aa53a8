import * as z from 'zod';
import type { ReadDb } from '../../../db/connection.ts';
import { texts } from '../../../db/corpus/tables.ts';
import { textOrigins } from '../../../db/origin/tables.ts';
import { findRecord } from '../../../db/records.ts';
import { requireEntryState } from '../../corpus/entries.ts';
import { corpusIds, type ProjectEntry, projectCorpus, streamEntries } from '../../corpus/project-corpus.ts';
import { giveRuling } from '../../corpus/rulings.ts';
import {
  addText,
  languageCode,
  requireText,
  requireTextAsSeen,
  reviseText,
  textAsSeen,
  typedText,
} from '../../corpus/texts.ts';
import { requireLanguage } from '../../corpus/writing-settings.ts';
import { languageOf } from '../../model/corpus.ts';
import { edit, job, query } from '../../project/operation.ts';
import { requireAsSeen } from '../../project/seen.ts';
import { checkInProject } from '../../stages/checks/in-project.ts';
import { blocksOn, mayOverride, override, overrideBlocks } from '../../stages/checks/override.ts';
import { entryFilter, filteredEntries } from './browse.ts';

/** In the corpus's order. The search index chooses the entries, and only those are read. */
function listedCorpus(db: ReadDb, filter: z.output<typeof entryFilter>): ProjectEntry[] {
  if (!Object.values(filter).some(Boolean)) return projectCorpus(db);
  return db.snapshot(() => {
    const wanted = new Set(filteredEntries(db, filter).states.map(({ id }) => id));
    const ids = corpusIds(db, { retired: filter.status === 'retired' }).filter((id) => wanted.has(id));
    return [...streamEntries(db, ids)];
  });
}

export const textOperations = {
  'corpus.inputs': job('Listing the inputs', entryFilter, ({ db }, filter) => ({
    inputs: listedCorpus(db, filter).map(
      ({ id, category, originals, triples, texts: its, eid, file, split }) => ({
        id,
        category,
        original: originals[0],
        originals,
        triples,
        texts: its.length,
        eid,
        file,
        split,
      }),
    ),
  })),

  'corpus.texts': job('Listing the texts', entryFilter, ({ db }, filter) => {
    const { status, lang, origin } = filter;
    const listed = listedCorpus(db, filter).flatMap(({ id: input, category, texts: its }) =>
      its.map((text) => ({
        ...text,
        input,
        category,
        revision: requireText(db, text.id).revision,
        pasted: findRecord(db, textOrigins, text.id)?.pasted ?? null,
        language: languageOf(text),
        lang: text.lang ?? '',
      })),
    );
    const hasStatus = (text: (typeof listed)[number]): boolean =>
      !status ||
      status === 'retired' ||
      status === text.status ||
      (status === 'out-of-date' && text.outOfDate);
    return {
      texts: listed.filter(
        (text) => hasStatus(text) && (!lang || text.language === lang) && (!origin || text.origin === origin),
      ),
    };
  }),

  /** What stands in the way of saving this wording. `id` is the stored text that it would replace. */
  'text.blocks': query(
    z.object({ entry: z.string(), lang: z.string().nullish(), id: z.string().nullish(), text: typedText }),
    ({ db, author }, place) => ({ blocks: blocksOn(db, place), mayOverride: mayOverride(db, author, place) }),
  ),

  /** A curator's: it saves whatever the validators find. */
  'text.add': edit(
    'Add a text',
    z.object({
      entry: z.string(),
      text: typedText,
      lang: languageCode.optional(),
      accept: z.boolean().default(false),
      triplesKey: textAsSeen.triplesKey,
      override,
    }),
    ({ db }, { entry, text, lang, accept, triplesKey, override: reason }) => {
      requireAsSeen(triplesKey, requireEntryState(db, entry).triplesKey, 'This input');
      const row = addText(db, { entry, text, lang: lang ?? requireLanguage(db, undefined).code });
      overrideBlocks(db, row.id, reason, { added: true });
      if (accept) giveRuling(db, row.id, 'accepted', 'Accepted as it was added');
      db.derive();
      return { id: row.id, revision: row.revision, findings: checkInProject(db, row).findings };
    },
  ),

  'text.edit': edit(
    'Edit a text',
    z.object({
      id: z.string(),
      text: typedText,
      accept: z.boolean().default(false),
      ...textAsSeen,
      override,
    }),
    ({ db }, { id, text, accept, override: reason, ...seen }) => {
      requireTextAsSeen(db, id, seen);
      const row = reviseText(db, id, text);
      overrideBlocks(db, id, reason);
      if (accept) giveRuling(db, id, 'accepted', 'Accepted with the edit');
      db.derive();
      return { id, revision: row.revision, findings: checkInProject(db, row).findings };
    },
  ),

  'text.remove': edit(
    'Remove a text',
    z.object({ id: z.string(), removed: z.boolean().default(true), revision: textAsSeen.revision }),
    ({ db }, { id, removed, revision }) => {
      requireAsSeen(revision, requireText(db, id).revision, 'This text');
      if (!removed) db.label = 'Restore a text';
      db.put(texts, { ...requireText(db, id), removed });
      return { id };
    },
  ),
};
