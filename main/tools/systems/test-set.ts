import { existsSync } from 'node:fs';
import * as z from 'zod';
import type { ReadDb } from '../../../db/connection.ts';
import type { Edit } from '../../../db/edit.ts';
import { findRecord } from '../../../db/records.ts';
import { type StoredInput, type TestInputsRow, testInputs, testSets } from '../../../db/systems/tables.ts';
import { formatCount, plural } from '../../common/counts.ts';
import { fileError, UserError } from '../../common/errors.ts';
import { contentId } from '../../common/ids.ts';
import { noteForUser } from '../../common/job-files.ts';
import type { Report } from '../../common/progress.ts';
import { findRelease } from '../../corpus/releases/list.ts';
import { isProjectSource } from '../../corpus/source.ts';
import { plainTerm } from '../../model/triple.ts';
import type { AnyEntry } from '../../stages/measure/model.ts';
import { readCorpus } from '../../stages/measure/read/corpus.ts';
import { SCORED_PARTS } from '../probe/scores/parts.ts';
import { scoredPart } from '../probe/scores/score-output.ts';
import { MOST_CHARACTERS, MOST_INPUTS } from './limits.ts';
import { findTestSet, listTestSets, nameKey, type TestSet } from './store.ts';

/** Where a test set's inputs come from. */
export const testSource = z.object({
  release: z.string().min(1).optional(),
  /** A corpus file or folder, or `PROJECT@RELEASE`. */
  corpus: z.string().min(1).optional(),
  part: z.enum(SCORED_PARTS).optional(),
  language: z.string().toLowerCase().optional(),
});
type TestSource = z.output<typeof testSource>;

export interface ReadTestSet {
  set: TestSet;
  content: TestInputsRow;
}

export const readEntries = (source: string, report: Report): ReturnType<typeof readCorpus> =>
  readCorpus(source, report, { categories: [], texts: 'not-rejected' });

/** WebNLG numbers its entries anew in each category and size. */
function inputNames(entries: readonly AnyEntry[]): string[] {
  const namings = [
    entries.map(({ eid }) => eid ?? ''),
    entries.map(({ category, triples, eid }) => (eid ? `${category}/${triples.length}/${eid}` : '')),
  ];
  const isUnique = (names: string[]): boolean => names.every(Boolean) && new Set(names).size === names.length;
  return namings.find(isUnique) ?? entries.map((_, at) => String(at + 1));
}

/** An input is seen if the training data has its category, and mentions each of its subjects. */
export function seenIn(training: readonly AnyEntry[], inputs: readonly StoredInput[]): boolean[] {
  const folded = (term: string): string => plainTerm(term).toLowerCase();
  const categories = new Set(training.map(({ category }) => category));
  const entities = new Set(
    training.flatMap(({ triples }) =>
      triples.flatMap(([subject, , object]) => [subject, object].map(folded)),
    ),
  );
  return inputs.map(
    ({ category, triples }) =>
      categories.has(category) && triples.every(([subject]) => entities.has(folded(subject))),
  );
}

function seenMarks(
  all: readonly AnyEntry[],
  written: readonly AnyEntry[],
  inputs: StoredInput[],
): boolean[] | null {
  if (written.every(({ seen }) => seen)) return written.map(({ seen }) => seen === 'seen');
  const training = all.filter(({ split }) => split === 'train');
  return training.length && written.every(({ split }) => split !== 'train') ? seenIn(training, inputs) : null;
}

function requireModest(source: string, inputs: readonly StoredInput[]): void {
  if (inputs.length > MOST_INPUTS)
    throw fileError(source, null, `a test set may have at most ${formatCount(MOST_INPUTS)} inputs.`, 'limit');
  const long = inputs.find(({ references }) => references.some((text) => text.length > MOST_CHARACTERS));
  if (long)
    throw fileError(
      source,
      `input ${long.name}`,
      `a reference may have at most ${formatCount(MOST_CHARACTERS)} characters.`,
      'limit',
    );
}

export async function readTestSet(db: ReadDb, from: TestSource, report: Report): Promise<ReadTestSet> {
  if (Boolean(from.release) === Boolean(from.corpus))
    throw new UserError('Give either --release or --corpus.');
  // A copy of texts that are still being edited would outlive their correction, or their writer's withdrawal.
  if (from.corpus && existsSync(from.corpus) && isProjectSource(from.corpus))
    throw fileError(from.corpus, null, 'a project’s texts may still change. Make a release, and give that.');
  const release = from.release ? findRelease(db, from.release) : null;
  const corpus = await readEntries(release ? `${db.path}@${release.id}` : (from.corpus ?? ''), report);
  const source = release?.label ?? corpus.name;
  const label = from.corpus ?? `Release ${source}`;
  const { split, language, written, referencesOf, layout } = scoredPart(corpus.entries, {
    source: label,
    split: from.part,
    language: from.language,
  });
  const names = inputNames(written);
  const inputs = written.map(
    (entry, at): StoredInput => ({
      name: names[at],
      category: entry.category,
      triples: entry.act && !entry.triples.length ? [[entry.act.type, '', '']] : entry.triples,
      isAct: Boolean(entry.act),
      references: referencesOf(entry),
    }),
  );
  requireModest(label, inputs);
  for (const note of corpus.notes) noteForUser(note);
  if (layout.length > written.length)
    noteForUser(
      `${label}: ${plural(layout.length - written.length, 'entry')} with no text in ${language} left out.`,
    );
  const id = contentId('test set', language, inputs, layout);
  return {
    set: {
      id,
      name: `${source} (${split === 'all' ? '' : `${split}, `}${language})`,
      source,
      part: split,
      language,
      inputs: inputs.length,
      seen: seenMarks(corpus.entries, written, inputs),
      removed: false,
    },
    content: { id, inputs, layout },
  };
}

/** The same inputs are one test set, however often and from wherever they are added. */
export function keepTestSet(db: Edit, { set, content }: ReadTestSet): TestSet {
  const known = findRecord(db, testSets, set.id);
  const taken = new Set(listTestSets(db).flatMap(({ id, name }) => (id === set.id ? [] : nameKey(name))));
  const wanted = known?.name ?? set.name;
  let name = wanted;
  for (let number = 2; taken.has(nameKey(name)); number++) name = `${wanted} ${number}`;
  db.put(testSets, { ...(known ?? set), name, seen: known?.seen ?? set.seen, removed: false });
  db.put(testInputs, content);
  return findTestSet(db, set.id);
}

/** The one that `from` describes, or else one that the project has. */
export async function chosenTestSet(
  db: ReadDb,
  from: TestSource & { set?: string },
  report: Report,
): Promise<ReadTestSet> {
  const isNew = from.release || from.corpus;
  if (isNew && from.set) throw new UserError('Give --set, --release or --corpus, and only one of them.');
  if (isNew) return readTestSet(db, from, report);
  if (from.part || from.language) throw new UserError('--part and --lang need --release or --corpus.');
  const set = findTestSet(db, from.set);
  return { set, content: findRecord(db, testInputs, set.id) ?? { id: set.id, inputs: [], layout: [] } };
}
