import type { ReadDb } from '../../../db/connection.ts';
import type { Edit } from '../../../db/edit.ts';
import { findRecord } from '../../../db/records.ts';
import { packs, releases } from '../../../db/release/tables.ts';
import { mapped } from '../../common/batches.ts';
import { contentId } from '../../common/ids.ts';
import { interner } from '../../common/interner.ts';
import { findRelease, listReleases, type Release, requireFreeName } from './list.ts';
import type { Part, Place, Placement, ReleasedEntry, TextNumber } from './model.ts';
import { cutRuns, makePack, PackReader, PackWriter, packText, type Run } from './packs.ts';
import type { FrozenVotes, Section, Snapshot } from './snapshot.ts';

/** Places are kept apart from entries, so that a new split stores no entry again. */
interface Contents {
  files: { path: string; split: Part; eids: string[]; seen: ReleasedEntry['seen'][] }[];
  entries: Run[];
  votes: Run[];
  glossary: Run[];
  datasheet: Section[];
  settings: Snapshot['settings'];
}

type Unplaced = Omit<ReleasedEntry, keyof Place>;
type Wordless = Omit<Placement, keyof Place>;

const contentsOf = (db: ReadDb, release: Release): Contents => JSON.parse(packText(db, release.contents));

export function releaseDatasheet(db: ReadDb, release: Release): Section[] {
  return contentsOf(db, release).datasheet;
}

/** Entries and votes are read from `db` as they are asked for. Packs never change, so no state need be held. */
export function openRelease(db: ReadDb, nameOrId: string): Snapshot {
  const release = findRelease(db, nameOrId);
  const contents = contentsOf(db, release);
  const reader = new PackReader(db);
  const runsOfFiles = cutRuns(
    contents.entries,
    contents.files.map(({ eids }) => eids.length),
  );
  const files = contents.files.map(({ path, split, eids, seen }, fileIndex) => ({
    path,
    split,
    *entries(): Generator<ReleasedEntry> {
      let index = 0;
      for (const { id, category, originals, triples, links, texts } of reader.read<Unplaced>(
        runsOfFiles[fileIndex],
      )) {
        yield {
          id,
          category,
          originals,
          triples,
          links,
          texts,
          file: path,
          split,
          eid: eids[index],
          seen: seen[index],
        };
        index++;
      }
    },
  }));
  return {
    name: release.name,
    createdAt: release.createdAt,
    summary: release.summary,
    files,
    *entries() {
      for (const file of files) yield* file.entries();
    },
    votes: () => reader.read<FrozenVotes>(contents.votes),
    glossary: [...reader.read<string[]>(contents.glossary)],
    datasheet: contents.datasheet,
    settings: contents.settings,
  };
}

/** With all its entries in memory, for small uses. */
export function loadRelease(
  db: ReadDb,
  nameOrId: string,
): Omit<Snapshot, 'entries'> & { entries: ReleasedEntry[] } {
  const snapshot = openRelease(db, nameOrId);
  return { ...snapshot, entries: [...snapshot.entries()] };
}

/** Where the entries and texts of each release stand, without their words. A pack is read once for all. */
export function releasePlacements(db: ReadDb): { release: Release; entries(): Iterable<Placement> }[] {
  const once = interner<string>();
  const read = new Map<string, Wordless[]>();
  const wordless = (pack: string): Wordless[] => {
    const entries =
      read.get(pack) ??
      packText(db, pack)
        .split('\n')
        .map((line) => {
          const { id, category, triples, texts }: Unplaced = JSON.parse(line);
          const lids = JSON.stringify(texts.map((text): TextNumber => [text.id, text.lang, text.lid]));
          return { id, category: once(category), size: triples.length, lids };
        });
    read.set(pack, entries);
    return entries;
  };
  return listReleases(db).map((release) => ({
    release,
    *entries() {
      const { files, entries: runs } = contentsOf(db, release);
      const entries = runs.flatMap(([pack, start, length]) => wordless(pack).slice(start, start + length));
      let next = 0;
      for (const { path: file, split, eids } of files)
        yield* mapped(eids, (eid) => {
          const { id, category, size, lids } = entries[next++];
          return { id, category, size, lids, file, split, eid };
        });
    },
  }));
}

/** Packs a release entry by entry, in the order of its exports. Nothing is written before the last step. */
export class ReleaseWriter {
  private readonly files: Contents['files'] = [];
  private readonly writers: Record<'entries' | 'votes' | 'glossary', PackWriter>;

  constructor(db: ReadDb) {
    this.writers = {
      entries: new PackWriter(db, 'entries'),
      votes: new PackWriter(db, 'votes'),
      glossary: new PackWriter(db, 'glossary'),
    };
  }

  addEntry({ id, category, originals, triples, links, texts, file, split, eid, seen }: ReleasedEntry): void {
    if (this.files.at(-1)?.path !== file) this.files.push({ path: file, split, eids: [], seen: [] });
    const last = this.files[this.files.length - 1];
    last.eids.push(eid);
    last.seen.push(seen);
    const kept = texts.map(({ id, text, lang, lid, comment, layers, origin, model, changed }) => ({
      id,
      text,
      lang,
      lid,
      comment,
      layers,
      // An imported text is stored as it always was, so that its line is shared with earlier releases.
      ...(origin !== 'imported' && { origin }),
      ...(model && { model, changed }),
    }));
    this.writers.entries.add({ id, category, originals, triples, links, texts: kept } satisfies Unplaced);
  }

  addVotes(votes: FrozenVotes): void {
    this.writers.votes.add(votes);
  }

  /** Returns the quick step that writes the release. */
  finish(rest: Omit<Snapshot, 'entries' | 'files' | 'votes'>): (edit: Edit) => Release {
    const { name, createdAt, summary, datasheet, settings } = rest;
    for (const row of rest.glossary) this.writers.glossary.add(row);
    const [entries, votes, glossary] = Object.values(this.writers).map((writer) => writer.finish());
    const contents = makePack(
      'contents',
      JSON.stringify({
        files: this.files,
        entries: entries.runs,
        votes: votes.runs,
        glossary: glossary.runs,
        datasheet,
        settings,
      } satisfies Contents),
    );
    const id = contentId(name, createdAt, summary, contents.id);
    const release = { id, name, createdAt, summary, contents: contents.id };
    return (edit) => {
      requireFreeName(edit, name);
      edit.kind = 'permanent';
      for (const pack of [...entries.fresh, ...votes.fresh, ...glossary.fresh, contents])
        if (!findRecord(edit, packs, pack.id)) edit.put(packs, pack);
      edit.put(releases, release);
      return release;
    };
  }
}
