import { entriesWithKey } from '../../../db/clarify/entries.ts';
import type { ReadDb } from '../../../db/connection.ts';
import { textsOfEntry } from '../../../db/corpus/texts.ts';
import { originalsOfAllEntries } from '../../../db/corpus/whole.ts';
import { contentId } from '../../common/ids.ts';
import { entryId, triplesKey } from '../../corpus/entries.ts';
import type { RecordEntry } from '../../formats/corpus-records.ts';
import type { CorpusEntry } from '../../model/corpus.ts';
import { inputKey } from '../../model/triple.ts';

/** One source may list an input twice on purpose: in one file, in two parts, or with other clarified triples. */
const standsApart = (a: CorpusEntry, b: CorpusEntry): boolean =>
  a.file === b.file || a.split !== b.split || inputKey(a.triples) !== inputKey(b.triples);

const repeatId = (id: string, repeat: number): string => (repeat ? contentId(id, repeat) : id);

/**
 * Finds the entry that an incoming one is: that of the same category with which it shares a set of originals.
 * Where a format has no originals, the clarified triples tell.
 */
export class EntryMatcher {
  private readonly byOriginals = new Map<string, string[]>();
  private readonly ids = new Set<string>();
  private claims = new Map<string, CorpusEntry>();

  private readonly db: ReadDb;

  constructor(db: ReadDb) {
    this.db = db;
    for (const { id, category, originals } of originalsOfAllEntries(db))
      this.remember(
        id,
        originals.map((set) => entryId(category, set)),
      );
  }

  private remember(id: string, keys: string[]): void {
    this.ids.add(id);
    for (const key of new Set(keys)) {
      const holders = this.byOriginals.get(key);
      if (!holders) this.byOriginals.set(key, [id]);
      else if (!holders.includes(id)) holders.push(id);
    }
  }

  startSource(): void {
    this.claims = new Map();
  }

  /** One input may be an entry in two categories. Where the file names none, the one with its texts comes first. */
  private clarifiedAlike({ lacks, triples, category, texts }: RecordEntry): string[] {
    if (!lacks?.includes('originals')) return [];
    const alike = entriesWithKey(this.db, triplesKey(triples))
      .filter((entry) => lacks.includes('category') || entry.category === category)
      .map(({ id }) => id);
    if (alike.length < 2) return alike;
    const words = new Set(texts.map(({ text }) => text));
    const ranked = alike.map((id) => {
      const own = textsOfEntry(this.db, id);
      return { id, all: own.length, shared: own.filter(({ text }) => words.has(text)).length };
    });
    return ranked.sort((a, b) => b.shared - a.shared || a.all - b.all).map(({ id }) => id);
  }

  match(entry: RecordEntry): { id: string; known: boolean } {
    const keys = entry.originals.map((set) => entryId(entry.category, set));
    const isFree = (id: string): boolean => {
      const claim = this.claims.get(id);
      return !claim || !standsApart(claim, entry);
    };
    // Its own id comes first, so that importing a source again pairs each entry with the one that it made.
    let repeat = 0;
    while (!isFree(repeatId(keys[0], repeat))) repeat++;
    const own = repeatId(keys[0], repeat);
    const found = this.ids.has(own)
      ? own
      : [...keys.flatMap((key) => this.byOriginals.get(key) ?? []), ...this.clarifiedAlike(entry)].find(
          isFree,
        );
    const id = found ?? own;
    this.remember(id, keys);
    this.claims.set(id, entry);
    return { id, known: found !== undefined };
  }
}
