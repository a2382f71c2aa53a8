import type { ReadDb } from '../../../db/connection.ts';
import { othersAreAtWork, rivalTasks } from '../../../db/corpus/leases.ts';
import { texts } from '../../../db/corpus/tables.ts';
import { findRecord } from '../../../db/records.ts';
import { rulings } from '../../../db/vote/tables.ts';
import { type Draft, findDraft, type Offer, openDrafts } from '../../../db/write/drafts.ts';
import {
  liveTextCount,
  nextEntry,
  nextOwnText,
  promisedTextCount,
  type QueueAsk,
} from '../../../db/write/queue.ts';
import { type SourceText, sentencesFor, untranslatedTexts } from '../../../db/write/sources.ts';
import { waitingTexts } from '../../../db/write/tables.ts';
import { groupBy } from '../../common/collections.ts';
import { requireEntryState } from '../../corpus/entries.ts';
import { worksAlone } from '../../corpus/lab.ts';
import { requireText, revisionAsSource } from '../../corpus/texts.ts';
import type { Language } from '../../corpus/writing-settings.ts';
import { languageOf } from '../../model/corpus.ts';
import type { PasteRule } from '../../model/pasting.ts';
import type { Triple } from '../../model/triple.ts';
import { isOneUnit, unitPositions } from '../../model/units.ts';
import { type GlossaryNote, glossaryNotes } from '../clarify/glossary.ts';
import { offerFor, pasteRule } from './offers.ts';

/** All that a writer sees. It never holds another text for this input, but for the one to translate. */
export interface WritingTask {
  kind: 'single' | 'merge' | 'translate' | 'fix';
  entry: string;
  language: string;
  category: string;
  triples: Triple[];
  triplesKey: string;
  notes: GlossaryNote[];
  /** One for each triple of an input to merge; null where a curator unlocked it without one. */
  sentences: (SourceText | null)[];
  source: SourceText | null;
  /** The writer's own text, sent back. */
  fix: { id: string; reason: string; revision?: string } | null;
  /** The text that this task mends or translates, or ''. It keys the draft. */
  about: string;
  /** What the editor starts with. */
  draft: Draft;
  /** The machine's draft that it began as. This and the next are absent from a packet of an earlier version. */
  offer?: Offer | null;
  pasting?: PasteRule;
  /** The input needs this text no more, and is served only for its draft. */
  surplus?: boolean;
}

/**
 * Successive writers of one input get different sentences, so that their texts differ more. The triples of a
 * fact with qualifiers share one.
 */
export function sentencesToMerge(
  db: ReadDb,
  entry: string,
  size: number,
  language: string,
  turn: number,
): (SourceText | null)[] {
  const byTriple = groupBy(sentencesFor(db, entry, language), ({ position }) => position);
  const units = unitPositions(requireEntryState(db, entry).triples);
  return Array.from({ length: size }, (_, position) => {
    const choices = byTriple.get(position);
    if (!choices) return null;
    const { id, revision, text } =
      choices[(turn + (units.find((unit) => unit.includes(position))?.[0] ?? 0)) % choices.length];
    return { id, revision, text };
  });
}

type Particulars = Pick<WritingTask, 'kind'> &
  Partial<Pick<WritingTask, 'sentences' | 'source' | 'fix' | 'offer'>> & { start?: string };

function taskFor(
  db: ReadDb,
  person: string,
  entry: string,
  language: string,
  { kind, sentences = [], source = null, fix = null, start = '', offer: served }: Particulars,
): WritingTask {
  const { category, triples, triplesKey } = requireEntryState(db, entry);
  const about = fix?.id ?? source?.id ?? '';
  const notes = glossaryNotes(
    db,
    category,
    triples.map(([, property]) => property),
  );
  const key = { person, language, entry, about };
  const typed = findDraft(db, key);
  const offer = fix ? null : served === undefined ? offerFor(db, key, typed !== undefined) : served;
  return {
    kind,
    entry,
    language,
    category,
    triples,
    triplesKey,
    notes,
    sentences,
    source,
    fix,
    about,
    draft: typed ?? { text: offer?.text ?? start, seconds: 0 },
    offer,
    pasting: pasteRule.read(db),
  };
}

export function fixTask(db: ReadDb, person: string, id: string, language: string): WritingTask {
  const own = requireText(db, id);
  const original = own.source ? findRecord(db, texts, own.source) : undefined;
  const reason =
    findRecord(db, waitingTexts, id)?.reason === 'source-changed'
      ? original?.removed
        ? 'The text that you translated has been removed. Check yours against the triples.'
        : 'The text that you translated has changed since.'
      : findRecord(db, rulings, id)?.reason || 'A curator sent this text back.';
  const source = original && { id: original.id, revision: revisionAsSource(original), text: original.text };
  return taskFor(db, person, own.entry, language, {
    kind: 'fix',
    source,
    fix: { id, reason, revision: own.revision },
    start: own.text,
  });
}

export function translationTask(
  db: ReadDb,
  person: string,
  entry: string,
  code: string,
  source: SourceText,
  offer?: Offer | null,
): WritingTask {
  return taskFor(db, person, entry, code, { kind: 'translate', source, offer });
}

const rivalsOf = (db: ReadDb, person: string, item: string, language: string): Pick<WritingTask, 'about'>[] =>
  rivalTasks(db, { person, kind: 'write', item, language });

/** The entry's texts that await translation, and that nobody else has leased. */
export function freeSources(
  db: ReadDb,
  person: string,
  entry: string,
  from: string,
  to: string,
): SourceText[] {
  const taken = rivalsOf(db, person, entry, to).map(({ about }) => about);
  return untranslatedTexts(db, entry, from, to).filter(({ id }) => !taken.includes(id));
}

/** `offer` is the draft that a lease has fixed. */
export function writingTask(
  db: ReadDb,
  person: string,
  entry: string,
  code: string,
  offer?: Offer | null,
): WritingTask {
  const { triples } = requireEntryState(db, entry);
  if (isOneUnit(triples)) return taskFor(db, person, entry, code, { kind: 'single', offer });
  return taskFor(db, person, entry, code, {
    kind: 'merge',
    offer,
    sentences: sentencesToMerge(
      db,
      entry,
      triples.length,
      code,
      liveTextCount(db, entry, code) +
        promisedTextCount(db, entry, code) +
        rivalsOf(db, person, entry, code).length,
    ),
  });
}

type Terms = Omit<QueueAsk, 'person' | 'language' | 'category'>;

export function nextTask(
  db: ReadDb,
  person: string,
  { code, from }: Language,
  category: string | null,
  terms: Terms = { alone: worksAlone(db, person, code), among: null },
): WritingTask | null {
  const ask = { person, language: code, category, ...terms };
  const own = nextOwnText(db, ask);
  if (own) return fixTask(db, person, own, code);
  const entry = nextEntry(db, ask, (id) => !from || freeSources(db, person, id, from, code).length > 0);
  if (!entry) return null;
  if (!from) return writingTask(db, person, entry, code);
  return translationTask(db, person, entry, code, freeSources(db, person, entry, from, code)[0]);
}

/** A draft stays with its writer when others fill the quota or translate its source. */
function draftedTask(
  db: ReadDb,
  person: string,
  { code, from }: Language,
  category: string | null,
): WritingTask | null {
  for (const { entry, about, queued } of openDrafts(db, { person, language: code, category })) {
    if (!about && !from) return { ...writingTask(db, person, entry, code), surplus: !queued };
    const source = findRecord(db, texts, about);
    if (!from || !source || source.removed || languageOf(source) !== from) continue;
    const isWanted = queued && freeSources(db, person, entry, from, code).some(({ id }) => id === about);
    const { id, revision, text } = source;
    return { ...translationTask(db, person, entry, code, { id, revision, text }), surplus: !isWanted };
  }
  return null;
}

/**
 * For someone at the Write screen, who may have drafts. The owner holds no lease, so by default they keep to
 * the far end of the queue while others work at its front.
 */
export function taskInApp(
  db: ReadDb,
  person: string,
  language: Language,
  category: string | null,
  terms: Terms = {
    alone: worksAlone(db, person, language.code),
    among: null,
    fromEnd: othersAreAtWork(db, person, 'write'),
  },
): WritingTask | null {
  const next = nextTask(db, person, language, category, terms);
  return next?.kind === 'fix' ? next : (draftedTask(db, person, language, category) ?? next);
}
