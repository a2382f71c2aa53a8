import { statSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { formatCount } from '../common/counts.ts';
import { fileError } from '../common/errors.ts';
import { type Report, silent } from '../common/progress.ts';
import { splitNamed as anySplitNamed, type RecordEntry } from '../formats/corpus-records.ts';
import { requireReadableArchive } from '../formats/file-bytes.ts';
import { someOf } from '../formats/file-names.ts';
import { readWebnlgJson } from '../formats/webnlg-json.ts';
import type { CorpusEntry } from '../model/corpus.ts';
import { readProject } from '../project/open.ts';
import { projectCorpus } from './project-corpus.ts';
import { mayHoldRecords, RecordSource } from './record-source.ts';
import { holdsFiles, noteOtherFiles, type SourceFile, sourceFiles } from './source-files.ts';

export interface Source {
  entries: RecordEntry[];
  /** What the files hold that the entries do not. */
  notes: string[];
}

const WEBNLG_FILE = /\.(xml|json)$/i;
/** In a folder or a zip, a `.txt` file is prose. */
export const CORPUS_FILE = /\.(xml|json|jsonl|ndjson|csv|tsv|xlsx|xlsm)$/i;
/** What a release's export holds besides its data. */
const COMPANION = /(^|\/)((manifest|croissant)\.json|(glossary|seen|votes)\.csv)$/;
export const NO_CORPUS =
  'this holds no corpus: WebNLG, DART, E2E, JSON Lines, or a table of inputs and texts.';
const SPLITS = ['train', 'dev', 'test'] as const;
const splitNamed = (name: string | undefined): CorpusEntry['split'] =>
  SPLITS.find((split) => split === name?.toLowerCase()) ?? null;

/** A source may be one part of `<split>/<n>triples/<file>`; the folders above it then belong to its files' names. */
function placeOf(path: string, { name }: SourceFile): Pick<CorpusEntry, 'file' | 'split'> {
  const inside = name.split('/').filter((part) => part && part !== '.' && part !== '..');
  const isFolder = statSync(path).isDirectory();
  const whole = [
    ...resolve(path)
      .split(sep)
      .slice(0, isFolder ? undefined : -1),
    ...inside,
  ];
  const inLayout = splitNamed(whole.at(-3)) && /^\d+triples?$/i.test(whole.at(-2) ?? '');
  const own = isFolder && splitNamed(whole.at(-inside.length - 1)) ? inside.length + 1 : inside.length;
  const parts = whole.slice(-Math.max(own, inLayout ? 3 : 0));
  const inName = /(?:^|[_-])(train|dev|test)(?:data)?[_.-]/i.exec(parts[parts.length - 1])?.[1];
  return { file: parts.join('/'), split: splitNamed(parts.findLast(splitNamed) ?? inName) };
}

const isXml = ({ name }: SourceFile): boolean => /\.xml$/i.test(name);

/** XML counts unless it plainly starts as something else, so that a damaged file is refused and not skipped. */
async function mayBeWebnlg(file: SourceFile): Promise<boolean> {
  const start = await file.start();
  if (!isXml(file)) return /"entries"\s*:\s*\[/.test(start);
  return /<(benchmark|modifiedtripleset)\b/.test(start) || !/<[a-z_]/i.test(start);
}

/** Those of a folder's or zip's files that are read. Releases ship the same entries in both formats. */
export async function webnlgFiles(found: readonly SourceFile[]): Promise<SourceFile[]> {
  const files: SourceFile[] = [];
  for (const file of found) if (WEBNLG_FILE.test(file.name) && (await mayBeWebnlg(file))) files.push(file);
  return files.some(isXml) ? files.filter(isXml) : files;
}

async function readWebnlg(path: string, report: Report): Promise<Source> {
  const { readWebnlgXml } = await import('../formats/webnlg-xml-reader.ts');
  const found = await sourceFiles(path, WEBNLG_FILE);
  await noteOtherFiles(path, WEBNLG_FILE);
  const files = holdsFiles(path) ? await webnlgFiles(found) : found;
  const leftOut = new Map<string, number>();
  const count = (name: string): void => void leftOut.set(name, (leftOut.get(name) ?? 0) + 1);
  const skipped = found.filter((file) => !files.includes(file));
  const entries: CorpusEntry[] = [];
  for (const [done, file] of files.entries()) {
    report({ message: 'Reading the corpus', done, total: files.length });
    const text = await file.read();
    const read = isXml(file) ? readWebnlgXml(text, file.label, count) : readWebnlgJson(text, file.label);
    if (!read) skipped.push(file);
    const place = placeOf(path, file);
    for (const entry of read ?? []) entries.push(Object.assign(entry, place));
  }
  if (skipped.length === found.length) throw fileError(path, null, NO_CORPUS);
  const notes = [];
  if (leftOut.size)
    notes.push(
      `${path}: not kept: ${[...leftOut].map(([name, n]) => `${name} (${formatCount(n)})`).join(', ')}.`,
    );
  const names = (files: SourceFile[]): string => someOf(files.map(({ name }) => name));
  const [xml, json] = [
    skipped.filter(isXml),
    skipped.filter((file) => !isXml(file) && !COMPANION.test(file.name)),
  ];
  if (xml.length) notes.push(`${path}: not read, as not WebNLG: ${names(xml)}.`);
  if (json.length) notes.push(`${path}: JSON files not read: ${names(json)}.`);
  return { entries, notes };
}

/** `trainset.csv`, `validation.jsonl`, `data/validation/part.jsonl`. */
const splitInName = (file: string): CorpusEntry['split'] =>
  anySplitNamed([...file.matchAll(/(?:^|\/|[_-](?=valid))(train|dev|valid|test)/gi)].at(-1)?.[1]);

async function readRecords(path: string, found: SourceFile[], report: Report): Promise<Source> {
  const isOne = !holdsFiles(path);
  const candidates = found.filter(({ name }) => isOne || !COMPANION.test(name));
  const files: SourceFile[] = [];
  for (const file of candidates) if (isOne || (await mayHoldRecords(file))) files.push(file);
  // Reading a file that stands alone says what it lacks.
  if (!files.length && candidates.length === 1 && !WEBNLG_FILE.test(candidates[0].name))
    files.push(candidates[0]);
  if (!files.length) throw fileError(path, null, NO_CORPUS);
  await noteOtherFiles(path, CORPUS_FILE);
  const source = new RecordSource();
  for (const [done, file] of files.entries()) {
    report({ message: 'Reading the corpus', done, total: files.length });
    const place = placeOf(path, file);
    await source.read(file, { ...place, split: place.split ?? splitInName(file.name) });
  }
  const skipped = candidates.filter((file) => !files.includes(file)).map(({ name }) => name);
  const notes = skipped.length ? [...source.notes, `${path}: not read: ${someOf(skipped)}.`] : source.notes;
  return { entries: source.entries(), notes };
}

/** Whatever is not a folder, a zip or named like a data file is taken for a project. */
export function isProjectSource(path: string): boolean {
  return (
    !statSync(path).isDirectory() &&
    !/\.(xml|json|jsonl|ndjson|zip|csv|tsv|txt|xlsx|xlsm|gz|bz2|xz|zst|tar|tgz|7z|rar)$/i.test(path)
  );
}

/** A project, a corpus file, or a folder or zip of them. A project gives its texts of every status. */
export async function readSource(path: string, report: Report = silent): Promise<Source> {
  if (isProjectSource(path)) return { entries: readProject(path, projectCorpus), notes: [] };
  if (!holdsFiles(path)) requireReadableArchive(path);
  const found = await sourceFiles(path, CORPUS_FILE);
  if ((await webnlgFiles(found)).length) return readWebnlg(path, report);
  // The reader of WebNLG says what is wrong with XML or JSON of no known kind.
  const isUnknown = !holdsFiles(path) && WEBNLG_FILE.test(found[0].name) && !(await mayHoldRecords(found[0]));
  if (isUnknown) return readWebnlg(path, report);
  if (!holdsFiles(path) && !CORPUS_FILE.test(found[0].name) && !/\.txt$/i.test(found[0].name))
    throw fileError(path, null, NO_CORPUS);
  return readRecords(path, found, report);
}
