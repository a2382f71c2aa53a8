import type { AnnotationRow } from '../../../db/annotate/tables.ts';
import type { ReadDb } from '../../../db/connection.ts';
import {
  type EntryRow,
  entries,
  entryStates,
  type PlaceRow,
  places,
  type TextRow,
  texts,
} from '../../../db/corpus/tables.ts';
import { textsOfEntry } from '../../../db/corpus/texts.ts';
import { lastPositionsInFiles } from '../../../db/corpus/whole.ts';
import type { Edit } from '../../../db/edit.ts';
import { type TextOriginRow, textOrigins } from '../../../db/origin/tables.ts';
import { findRecord } from '../../../db/records.ts';
import type { Report } from '../../common/progress.ts';
import { triplesKey } from '../../corpus/entries.ts';
import type { RecordEntry } from '../../formats/corpus-records.ts';
import type { CorpusEntry, CorpusText, Link } from '../../model/corpus.ts';
import { inputKey, type Triple, tripleText } from '../../model/triple.ts';
import { importedAnnotation, writeImportedLayers } from '../../stages/annotate/import.ts';
import { EntryMatcher } from './import-match.ts';
import { newTextRows, rowsOfTexts } from './import-texts.ts';

/** An entry that the project has, but with other clarified triples. */
export interface Difference {
  id: string;
  category: string;
  project: Triple[];
  file: Triple[];
}

/** All that an import would write. Records that it leaves as they are do not appear. */
export interface ImportPlan {
  entries: Map<string, EntryRow>;
  places: Map<string, PlaceRow>;
  texts: Map<string, TextRow[]>;
  /** By text. */
  layers: Map<string, AnnotationRow>;
  /** Of the new texts that a model wrote or drafted. */
  origins: TextOriginRow[];
  added: number;
  recognised: number;
  differences: Map<string, Difference>;
}

function withNew<Item>(
  old: readonly Item[],
  incoming: readonly Item[],
  keyOf: (item: Item) => string,
): Item[] {
  const known = new Set(old.map(keyOf));
  return [...old, ...incoming.filter((item) => !known.has(keyOf(item)))];
}

const linkKey = ({ kind, triple }: Link): string => `${kind} ${tripleText(triple)}`;

const isByMachine = ({ origin }: Pick<CorpusText, 'origin'>): boolean =>
  origin === 'machine' || origin === 'post-edited';

class Planner {
  readonly plan: ImportPlan = {
    entries: new Map(),
    places: new Map(),
    texts: new Map(),
    layers: new Map(),
    origins: [],
    added: 0,
    recognised: 0,
    differences: new Map(),
  };
  private readonly db: ReadDb;
  private readonly takesFile: (id: string) => boolean;
  private readonly lastPositions: Map<string, number>;

  constructor(db: ReadDb, takesFile: (id: string) => boolean) {
    this.db = db;
    this.takesFile = takesFile;
    this.lastPositions = lastPositionsInFiles(db);
  }

  add(id: string, { category, originals, triples }: CorpusEntry): Triple[] {
    this.plan.entries.set(id, {
      id,
      category,
      originals,
      base: triples,
      origin: 'imported',
      provenance: null,
      retired: false,
    });
    this.plan.added++;
    return triples;
  }

  /** Gives the triples that the entry's new texts count as written for. */
  extend(id: string, incoming: RecordEntry): Triple[] {
    const { plan, db } = this;
    const old = (plan.entries.get(id) ?? findRecord(db, entries, id)) as EntryRow;
    const shown = findRecord(db, entryStates, id)?.triples ?? old.base;
    const incomingKey = inputKey(incoming.triples);
    const differs =
      incomingKey !== inputKey(shown) && (old.origin === 'selected' || incomingKey !== inputKey(old.base));
    if (differs)
      plan.differences.set(id, { id, category: old.category, project: shown, file: incoming.triples });
    const replaces = differs && this.takesFile(id);
    const originals = withNew(
      old.originals,
      incoming.lacks?.includes('originals') ? [] : incoming.originals,
      inputKey,
    );
    if (replaces) plan.entries.set(id, { ...old, originals, base: incoming.triples, origin: 'imported' });
    else if (originals.length > old.originals.length) plan.entries.set(id, { ...old, originals });
    plan.recognised++;
    return differs && !replaces ? shown : incoming.triples;
  }

  place(id: string, known: boolean, { file, eid, split, links }: CorpusEntry): void {
    const old = this.plan.places.get(id) ?? (known ? findRecord(this.db, places, id) : undefined);
    if (old) {
      const merged = withNew(old.links, links, linkKey);
      if (merged.length > old.links.length) this.plan.places.set(id, { ...old, links: merged });
    } else if (file !== null && (!known || split !== null || links.length)) {
      const position = (this.lastPositions.get(file) ?? -1) + 1;
      this.lastPositions.set(file, position);
      this.plan.places.set(id, { id, file, position, eid, split, links });
    }
  }

  addTexts(id: string, known: boolean, writtenFor: Triple[], incoming: CorpusEntry): void {
    const planned = this.plan.texts.get(id) ?? [];
    const present = known ? [...textsOfEntry(this.db, id), ...planned] : [];
    const rows = newTextRows(id, triplesKey(writtenFor), incoming.texts, present);
    if (rows.length) this.plan.texts.set(id, [...planned, ...rows]);
    if (!incoming.texts.some((text) => text.enrichment || isByMachine(text))) return;
    for (const [at, row] of rowsOfTexts(id, incoming.texts, present).entries()) {
      const { origin, model = null } = incoming.texts[at];
      // The draft's own words are not in the file, so later changes count from these.
      if (isByMachine({ origin }) && rows.some((added) => added.id === row.id))
        this.plan.origins.push({
          id: row.id,
          draft: null,
          words: row.text,
          model,
          sent: origin === 'machine',
          pasted: null,
        });
      const annotation = importedAnnotation(this.db, row, incoming, incoming.texts[at]);
      if (annotation) this.plan.layers.set(row.id, annotation);
    }
  }
}

/** `takesFile` says for which entries the file's clarified triples replace the project's. */
export function planImport(
  db: ReadDb,
  sources: readonly CorpusEntry[][],
  takesFile: (id: string) => boolean,
  report: Report,
): ImportPlan {
  const matcher = new EntryMatcher(db);
  const planner = new Planner(db, takesFile);
  for (const source of sources) {
    matcher.startSource();
    for (const [done, entry] of source.entries()) {
      report({ message: 'Comparing with the project', done, total: source.length });
      const { id, known } = matcher.match(entry);
      const writtenFor = known ? planner.extend(id, entry) : planner.add(id, entry);
      planner.place(id, known, entry);
      planner.addTexts(id, known, writtenFor, entry);
    }
  }
  return planner.plan;
}

export function writeImport(db: Edit, plan: ImportPlan, report: Report): void {
  report({ message: 'Saving entries' });
  for (const row of plan.entries.values()) db.put(entries, row);
  for (const row of plan.places.values()) db.put(places, row);
  report({ message: 'Saving texts' });
  for (const rows of plan.texts.values()) for (const row of rows) db.put(texts, row);
  for (const row of plan.origins) db.put(textOrigins, row);
  writeImportedLayers(db, [...plan.layers.values()]);
}
