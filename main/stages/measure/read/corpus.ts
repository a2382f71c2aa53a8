import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { ReadDb } from '../../../../db/connection.ts';
import { facetCounts, searchEntries } from '../../../../db/corpus/search.ts';
import { fileError } from '../../../common/errors.ts';
import { type Report, silent } from '../../../common/progress.ts';
import { withLayers } from '../../../corpus/layers.ts';
import { originOfWording } from '../../../corpus/origin.ts';
import { corpusPasses } from '../../../corpus/project-corpus.ts';
import type { ReleasedEntry } from '../../../corpus/releases/model.ts';
import { openRelease } from '../../../corpus/releases/store.ts';
import { CORPUS_FILE, isProjectSource, readSource, webnlgFiles } from '../../../corpus/source.ts';
import { holdsFiles, noteOtherFiles, type SourceFile, sourceFiles } from '../../../corpus/source-files.ts';
import { requireReadableArchive } from '../../../formats/file-bytes.ts';
import { someOf } from '../../../formats/file-names.ts';
import { languageOf } from '../../../model/corpus.ts';
import { filterEntries } from '../../../model/corpus-filter.ts';
import { tripleSharer } from '../../../model/shared-triples.ts';
import { readProject } from '../../../project/open.ts';
import type { AnyEntry, Corpus, Source } from '../model.ts';
import { narrowed, type Scope, scopeSchema } from '../scope.ts';
import { frequencyListSetting } from '../settings.ts';
import { entriesOfActs } from './acts.ts';
import { asAct } from './e2e.ts';
import { parseRnnlg } from './rnnlg.ts';

const SPLIT_FILE = /^(train|dev|valid|test)/i;

const stemOf = (path: string): string =>
  basename(resolve(path)).replace(
    /\.(espalier|xml|json|jsonl|ndjson|csv|tsv|txt|xlsx|xlsm|zip)(\.gz|\.bz2)?$/i,
    '',
  );

/** WebNLG's JSON is an object. DART's is a list of objects. RNNLG's is a list of lists, usually after comments. */
const isRnnlg = async (file: SourceFile): Promise<boolean> =>
  /\.json$/i.test(file.name) && /^\s*(#|\[(?!\s*\{))/.test(await file.start());

/** RNNLG keeps each domain in a folder, with a file for each split. */
function domainOf(path: string, { name }: SourceFile): string {
  if (!SPLIT_FILE.test(basename(name))) return stemOf(name);
  if (name.includes('/')) return basename(dirname(name));
  return holdsFiles(path) ? stemOf(path) : basename(dirname(resolve(path)));
}

async function readFiles(path: string, report: Report): Promise<{ entries: AnyEntry[]; notes: string[] }> {
  if (!holdsFiles(path)) requireReadableArchive(path);
  const files = await sourceFiles(path, CORPUS_FILE);
  const rnnlg: SourceFile[] = [];
  for (const file of files) if (await isRnnlg(file)) rnnlg.push(file);
  if (!rnnlg.length || (await webnlgFiles(files)).length) {
    const { entries, notes } = await readSource(path, report);
    return { entries: entries.map(asAct), notes };
  }
  await noteOtherFiles(path, CORPUS_FILE);
  const parts: AnyEntry[][] = [];
  for (const [done, file] of rnnlg.entries()) {
    report({ message: 'Reading the corpus', done, total: rnnlg.length });
    parts.push(entriesOfActs(parseRnnlg(await file.read(), file.label), domainOf(path, file), file.name));
  }
  const skipped = files.filter((file) => !rnnlg.includes(file)).map(({ name }) => name);
  const notes = rnnlg
    .filter((_, index) => !parts[index].some(({ texts }) => texts.length))
    .map(({ label }) => `${label}: this has no texts.`);
  if (skipped.length) notes.push(`${path}: not read: ${someOf(skipped)}.`);
  return { entries: parts.flat(), notes };
}

/** `lab.espalier@v1`. A path or a release's name may hold an `@` of its own. */
function releaseIn(source: string): { path: string; release: string } | undefined {
  return [...source.matchAll(/@/g)]
    .map(({ index }) => ({ path: source.slice(0, index), release: source.slice(index + 1) }))
    .findLast(({ path }) => existsSync(path) && isProjectSource(path));
}

function inMemory({ name, entries, notes }: Corpus<AnyEntry[]>): Source {
  return {
    name,
    notes,
    categories: [...new Set(entries.map(({ category }) => category))],
    languages: [...new Set(entries.flatMap(({ texts }) => texts.map(languageOf)))],
    read: (filter) => () => filterEntries(entries, { ...filter, origins: [] }),
  };
}

function workingCorpus(db: ReadDb, name: string): Source {
  const listed = (facet: string): string[] => facetCounts(db, facet).map(({ value }) => value);
  // The counts of languages take in the texts of retired entries.
  const isInUse = (language: string): boolean =>
    searchEntries(
      db,
      '',
      [
        ['retired', 0],
        ['language', language],
      ],
      0,
      0,
    ).total > 0;
  return {
    name,
    notes: [],
    categories: listed('category'),
    languages: listed('language').filter(isInUse),
    read(filter) {
      const entries = corpusPasses(db, filter);
      return () => withLayers(db, entries());
    },
  };
}

/** A release that is older than origins gets those of its wordings from the project. */
function* withOrigins(db: ReadDb, entries: Iterable<ReleasedEntry>): Generator<ReleasedEntry> {
  for (const entry of entries)
    yield {
      ...entry,
      texts: entry.texts.map((text) => ({ ...text, origin: originOfWording(db, text) })),
    };
}

function releasedCorpus(db: ReadDb, project: string, release: string): Source {
  const { name, summary, entries } = openRelease(db, release);
  return {
    name: `${project}@${name}`,
    notes: [],
    categories: summary.categories.map((category) => category.name),
    languages: summary.languages.map((language) => language.name),
    read: (filter) => () =>
      filterEntries(
        filter.origins?.length && !summary.origins ? withOrigins(db, entries()) : entries(),
        filter,
      ),
  };
}

interface InProject {
  path: string;
  release?: string;
}

/** Files are read at once. A project is only found. */
async function locate(source: string, report: Report): Promise<Source | InProject> {
  report({ message: `Reading ${basename(source)}` });
  if (!existsSync(source)) {
    const named = releaseIn(source);
    if (!named) throw fileError(source, null, 'there is no such file or folder.', 'not-found');
    return named;
  }
  if (isProjectSource(source)) return { path: source };
  return inMemory({ name: stemOf(source), ...(await readFiles(source, report)) });
}

/**
 * Opens projects, `PROJECT@RELEASE`s, and files or folders of any corpus. Nothing is imported.
 * A project is streamed from one state of it, and is closed when `use` returns, so `use` may not await.
 */
export async function withSources<Result>(
  names: readonly string[],
  report: Report,
  use: (sources: Source[]) => Result,
): Promise<Result> {
  const found: (Source | InProject)[] = [];
  for (const name of names) found.push(await locate(name, report));
  const sources: Source[] = [];
  const openRest = (): Result => {
    for (const next of found.slice(sources.length)) {
      if ('path' in next)
        return readProject(next.path, (db) => {
          const name = stemOf(next.path);
          const source =
            next.release === undefined ? workingCorpus(db, name) : releasedCorpus(db, name, next.release);
          sources.push({ ...source, frequencyList: frequencyListSetting.read(db) });
          return openRest();
        });
      sources.push(next);
    }
    return use(sources);
  };
  return openRest();
}

/** For the uses that need a whole corpus in memory. */
export function loaded({ name, entries, notes }: Corpus): Corpus<AnyEntry[]> {
  const share = tripleSharer();
  return { name, notes, entries: Array.from(entries(), (entry) => Object.assign(entry, share(entry))) };
}

export function readCorpus(
  source: string,
  report: Report = silent,
  scope: Scope = scopeSchema.parse({}),
): Promise<Corpus<AnyEntry[]>> {
  return withSources([source], report, (sources) => loaded(narrowed(sources, scope)[0]));
}
