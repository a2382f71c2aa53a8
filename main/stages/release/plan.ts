import type { ReadDb } from '../../../db/connection.ts';
import { allRecords } from '../../../db/records.ts';
import { settlements } from '../../../db/release/tables.ts';
import { batches } from '../../common/batches.ts';
import { UserError } from '../../common/errors.ts';
import type { Report } from '../../common/progress.ts';
import { withLayers } from '../../corpus/layers.ts';
import { type ProjectEntry, streamCorpus, streamEntries } from '../../corpus/project-corpus.ts';
import type { Guarantee, Part, ReleasedEntry } from '../../corpus/releases/model.ts';
import type { PlanOptions } from '../../corpus/releases/options.ts';
import { keepsEntry, keepsText } from '../../model/corpus-filter.ts';
import { type Edition, earlierEditions, editionsToKeep, guaranteeOf, testedInRivals } from './editions.ts';
import { numberEntries, numberTexts, type PlannedEntry } from './numbering.ts';
import { type Outline, outliner } from './outline.ts';
import { releasedComment, releaseFilter, textsInPart } from './scope.ts';
import { type Kept, keptParts } from './split/kept.ts';
import { splitEntries } from './split/split.ts';
import { settleHeldOut } from './split/unseen.ts';

const ENTRIES_PER_BATCH = 200;

/** What a release would hold if it were made now. */
export interface Plan {
  options: PlanOptions;
  guarantee: Guarantee;
  /** In the order of the release. */
  entries: PlannedEntry[];
  /** Where entries stood before, whether or not that is kept. */
  earlier: Kept;
  /** The entries that are in test in a release that was made apart from the one whose split is kept. */
  testedApart: Set<string>;
  /** Whose split is kept; null stands for the imported files. */
  keptFrom: (string | null)[];
  leftOutOfTest: number;
}

function guaranteeFor(db: ReadDb, options: PlanOptions, entries: Outline[], kept: Edition[]): Guarantee {
  const { split, ratios, seed, heldOutCategories: categories, heldOutEntities: entities } = options;
  if (split !== 'unseen' && categories.length + entities.length)
    throw new UserError('Only the unseen split holds out categories or entities.');
  if (split !== 'keep' && options.keepFrom !== undefined)
    throw new UserError('Only the keep split takes its parts from an earlier release or an import.');
  if (split === 'keep') return guaranteeOf(db, kept[0]);
  const holdsOut = split === 'unseen' && entries.length > 0;
  return {
    constrained: split === 'constrained',
    heldOut: holdsOut ? settleHeldOut(entries, { categories, entities }, ratios.test / 100, seed) : null,
  };
}

export function earlierParts(db: ReadDb, corpus: readonly Outline[], editions: readonly Edition[]): Kept {
  const settled = new Map(allRecords(db, settlements).map(({ id, part }) => [id, part]));
  return keptParts(corpus, editions, settled);
}

/** Is shown what the filters choose, accepted or not, a batch at a time. */
type ScopeVisitor = (entries: ProjectEntry[]) => void;

/** The whole corpus, the entries that would be released, and those of them that have no text for test. */
function readOutlines(db: ReadDb, options: PlanOptions, visit: ScopeVisitor, report: Report) {
  const outlineOf = outliner();
  const [corpus, accepted]: Outline[][] = [[], []];
  const untestable = new Set<Outline>();
  const filter = releaseFilter(options);
  const { languages, origins } = options;
  for (const batch of batches(streamCorpus(db, { languages, origins }), ENTRIES_PER_BATCH)) {
    report({ message: 'Reading the corpus' });
    visit(batch.filter((entry) => keepsEntry(filter, entry)));
    for (const entry of batch) {
      const outline = outlineOf(entry);
      corpus.push(outline);
      const texts = keepsEntry(filter, entry) ? entry.texts.filter((text) => keepsText(filter, text)) : [];
      if (!texts.length) continue;
      accepted.push(outline);
      if (!textsInPart(texts, 'test', options).length) untestable.add(outline);
    }
  }
  return { corpus, accepted, untestable };
}

export function planRelease(db: ReadDb, options: PlanOptions, visit: ScopeVisitor, report: Report): Plan {
  const { corpus, accepted, untestable } = readOutlines(db, options, visit, report);

  report({ message: 'Reading earlier releases' });
  const editions = earlierEditions(db);
  const kept = options.split === 'keep' ? editionsToKeep(db, editions, options.keepFrom) : [];
  const earlier = earlierParts(db, corpus, kept.length ? kept : editions);
  const guarantee = guaranteeFor(db, options, accepted, kept);

  report({ message: 'Splitting' });
  const fixed = new Map<Outline, Part>();
  for (const entry of kept.length ? accepted : []) {
    const part = earlier.parts.get(entry.id);
    if (part) fixed.set(entry, part);
  }
  // They go to train, unless that could break what the split promises of test.
  if (options.ratios.train && !guarantee.heldOut && !(guarantee.constrained && kept.length))
    for (const entry of untestable) if (!fixed.has(entry)) fixed.set(entry, 'train');
  const { parts, unseen } = splitEntries(accepted, { ...options, ...guarantee }, fixed);
  const released = accepted.filter((entry) => !untestable.has(entry) || parts.get(entry) !== 'test');

  report({ message: 'Numbering' });
  const entries = numberEntries(
    released,
    (entry) => {
      const split = parts.get(entry) as Part;
      const marked = guarantee.heldOut && split === 'test';
      return { split, seen: marked ? (unseen.has(entry) ? 'unseen' : 'seen') : null };
    },
    editions,
  );
  const keptFrom = kept.map(({ release }) => release?.name ?? null);
  const testedApart = testedInRivals(db, options.keepFrom === undefined ? kept : []);
  return {
    options,
    guarantee,
    entries,
    earlier,
    testedApart,
    keptFrom,
    leftOutOfTest: accepted.length - released.length,
  };
}

/** The planned entries with their texts, a batch at a time. `db` must be in the state that was planned from. */
export function* releasedBatches(db: ReadDb, { entries, options }: Plan): Generator<ReleasedEntry[]> {
  for (const batch of batches(entries, ENTRIES_PER_BATCH)) {
    const read = streamEntries(
      db,
      batch.map(({ id }) => id),
      releaseFilter(options),
    );
    yield Array.from(withLayers(db, read), ({ links, texts: chosen }, index) => {
      const { id, category, originals, triples, file, split, eid, seen } = batch[index];
      const texts = textsInPart(chosen, split, options);
      const lids = numberTexts(texts, batch[index]);
      const numbered = texts.map((text, at) => ({
        id: text.id,
        text: text.text,
        lang: text.lang,
        lid: lids[at],
        comment: releasedComment(text),
        origin: text.origin,
        model: text.model,
        changed: text.changed,
        ...(text.layers && { layers: text.layers }),
      }));
      return { id, category, originals, triples, links, texts: numbered, file, split, eid, seen };
    });
  }
}
