/** Gathers the records of DART, E2E, GEM, JSON Lines and tables into entries. */
import { getOrAdd } from '../common/collections.ts';
import { plural } from '../common/counts.ts';
import type { CorpusRecord, RecordEntry } from '../formats/corpus-records.ts';
import { someOf } from '../formats/file-names.ts';
import {
  holdsRecords,
  isCorpusTable,
  isJsonLines,
  jsonRecords,
  lineRecords,
  tableRecords,
} from '../formats/record-files.ts';
import { type CorpusEntry, type CorpusText, languageOf } from '../model/corpus.ts';
import { inputKey } from '../model/triple.ts';
import { idsAfter } from './numbering.ts';
import type { SourceFile } from './source-files.ts';

const isTable = ({ name }: SourceFile): boolean => /\.(csv|tsv|txt|xlsx|xlsm)$/i.test(name);

export async function mayHoldRecords(file: SourceFile): Promise<boolean> {
  if (isTable(file)) return isCorpusTable(file.path);
  return /\.(json|jsonl|ndjson)$/i.test(file.name) && holdsRecords(await file.start());
}

async function recordsIn(file: SourceFile): Promise<AsyncIterable<CorpusRecord> | Iterable<CorpusRecord>> {
  if (isTable(file)) return tableRecords(file.path);
  const json = await file.read();
  return (isJsonLines(file.name, json) ? lineRecords : jsonRecords)(json, file.label);
}

const wordsOf = (text: CorpusText): string => `${languageOf(text)} ${text.text}`;

export class RecordSource {
  readonly notes: string[] = [];
  private readonly gathered = new Map<string | number, RecordEntry>();
  private readonly spellings = new Map<string, string>();

  /** An entry with an id may be spread over files, as GEM's is over languages. */
  private add({ entry, isWhole }: CorpusRecord): void {
    const { split, category, eid, file, slots, triples, texts } = entry;
    const key = JSON.stringify([split, category, eid ?? file, slots ?? inputKey(triples)]);
    const isRepeat = isWhole && this.gathered.get(key)?.file === file;
    const first = getOrAdd(this.gathered, isRepeat ? this.gathered.size : key, () => entry);
    if (first === entry) return;
    // One release may lie in a folder in two formats.
    const known = new Set(first.file === file ? [] : first.texts.map(wordsOf));
    for (const text of texts) if (!known.has(wordsOf(text))) first.texts.push(text);
  }

  async read(file: SourceFile, place: Pick<CorpusEntry, 'file' | 'split'>): Promise<void> {
    let [texts, empty] = [0, 0];
    const unread = new Set<string>();
    for await (const record of await recordsIn(file)) {
      const { entry } = record;
      for (const name of record.unread) unread.add(name);
      texts += entry.texts.length;
      // In a typed table, `town` is `Town`. A file with ids was written by a program, which may tell them apart.
      const { category } = entry;
      if (!entry.eid) entry.category = getOrAdd(this.spellings, category.toLowerCase(), () => category);
      Object.assign(entry, { file: place.file, split: entry.split ?? place.split });
      if (entry.triples.length) this.add(record);
      else empty++;
    }
    if (texts && unread.size) this.notes.push(`${file.label}: not kept: ${someOf([...unread])}.`);
    if (empty) this.notes.push(`${file.label}: not kept: ${plural(empty, 'entry')} with no triple.`);
    if (!texts)
      this.notes.push(
        `${file.label}: this has no texts${isTable(file) ? ' in a column headed ref or text' : ''}.`,
      );
  }

  /** Entries and texts that came without ids are numbered, so that a finding can name them. */
  entries(): RecordEntry[] {
    const entries = [...this.gathered.values()];
    const nextEids = new Map<string | null, () => string>();
    const given = entries.map(({ eid }) => eid).filter(Boolean);
    for (const entry of entries) {
      entry.eid ??= getOrAdd(nextEids, entry.file, () => idsAfter(given))();
      const nextLid = idsAfter(entry.texts.map(({ lid }) => lid));
      for (const text of entry.texts) text.lid ??= nextLid();
    }
    return entries;
  }
}
