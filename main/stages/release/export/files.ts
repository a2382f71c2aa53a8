import type { OutputFile } from '../../../common/write-files.ts';
import { type ExportFormat, PARTS } from '../../../corpus/releases/model.ts';
import type { Snapshot } from '../../../corpus/releases/snapshot.ts';
import { dartJsonPieces } from '../../../formats/dart-json.ts';
import { type Cell, delimitedPieces, requireExcelRows, tableBytes } from '../../../formats/table-writer.ts';
import { webnlgJsonPieces } from '../../../formats/webnlg-json.ts';
import { enrichedXmlPieces, webnlgXmlPieces } from '../../../formats/webnlg-xml-writer.ts';
import type { Delexicalisation } from '../../../language/delexicalise.ts';
import { languageOf } from '../../../model/corpus.ts';
import { gemFiles, jsonlFiles, publishFiles } from './datasets.ts';
import { isMarked } from './fields.ts';
import { type Listed, withManifest } from './manifest.ts';
import { datasheetText } from './markdown.ts';
import { parallelFiles, referenceFiles } from './plain.ts';
import { byPart, byPartAndLanguage, PLACE_COLUMNS, placeCells, textTable } from './rows.ts';

export interface ExportOptions {
  format: ExportFormat;
  votes?: boolean;
  delexicalise?: Delexicalisation;
  /** Delexicalises by a text's references, where it has some. */
  useLayers?: boolean;
}

type Exporter = (
  snapshot: Snapshot,
  options: ExportOptions,
  written: readonly Listed[],
) => OutputFile[] | Promise<OutputFile[]>;

const WEBNLG_SIZES = [1, 2, 3, 4, 5, 6, 7];

async function csvFile(path: string, rows: () => Iterable<Cell[]>): Promise<OutputFile> {
  return { path, content: await delimitedPieces(rows, 'csv') };
}

/** The official reader lists `1triples` to `7triples`, and fails on a folder that is not there. */
function xmlFiles({ files }: Snapshot): OutputFile[] {
  const empty = PARTS.flatMap((part) => WEBNLG_SIZES.map((size) => `${part}/${size}triples/`))
    .filter((folder) => !files.some(({ path }) => path.startsWith(folder)))
    .map((folder) => ({ path: `${folder}empty.xml`, entries: () => [] }));
  return [...files, ...empty].map(({ path, entries }) => ({
    path,
    content: () => webnlgXmlPieces(entries()),
  }));
}

const EXPORTERS: Record<ExportFormat, Exporter> = {
  'webnlg-xml': xmlFiles,
  'webnlg-json': (snapshot) =>
    byPart(snapshot).map(({ part, entries }) => ({
      path: `${part}/${part}.json`,
      content: () => webnlgJsonPieces(entries()),
    })),
  'webnlg-enriched': ({ files }) =>
    files.map(({ path, entries }) => ({ path, content: () => enrichedXmlPieces(entries()) })),
  jsonl: jsonlFiles,
  publish: (snapshot, _, written) => publishFiles(snapshot, written),
  gem: gemFiles,
  dart: (snapshot) =>
    byPartAndLanguage(snapshot).map(({ part, folder, entries }) => ({
      path: `${folder}/${part}.json`,
      content: () => dartJsonPieces(entries()),
    })),
  references: (snapshot) => byPartAndLanguage(snapshot).flatMap(referenceFiles),
  async parallel(snapshot, { delexicalise, useLayers }) {
    const portions = byPartAndLanguage(snapshot).map((portion) =>
      parallelFiles(portion, delexicalise, useLayers),
    );
    return (await Promise.all(portions)).flat();
  },
  csv: async (snapshot) => [await csvFile('corpus.csv', () => textTable(snapshot))],
  async xlsx(snapshot) {
    requireExcelRows(snapshot.summary.texts + 1);
    const rows = textTable(snapshot);
    return [{ path: 'corpus.xlsx', content: await tableBytes(rows, 'xlsx', { sheetName: 'Texts' }) }];
  },
};

/** Votes are stored in the order of their texts, so the two are read side by side. */
function* voteTable(snapshot: Snapshot): Generator<Cell[]> {
  yield [...PLACE_COLUMNS, 'lid', 'lang', 'rater', 'fluency', 'adequacy', 'grammar', 'counted'];
  const stored = snapshot.votes()[Symbol.iterator]();
  let next = stored.next();
  for (const entry of snapshot.entries()) {
    for (const text of entry.texts) {
      if (next.done) return;
      const [id, votes] = next.value;
      if (id !== text.id) continue;
      for (const [rater, ...answers] of votes)
        yield [
          ...placeCells(entry),
          text.lid,
          languageOf(text),
          rater,
          ...answers.map((yes) => (yes ? 'yes' : 'no')),
        ];
      next = stored.next();
    }
  }
}

function* seenTable({ entries }: Snapshot): Generator<Cell[]> {
  yield [...PLACE_COLUMNS, 'seen'];
  for (const entry of entries()) if (entry.seen) yield [...placeCells(entry), entry.seen];
}

/** Every file of an export. They depend on the snapshot and the options alone: no clock, zone or locale. */
export async function exportFiles(snapshot: Snapshot, options: ExportOptions): Promise<OutputFile[]> {
  const written: Listed[] = [];
  const files = await EXPORTERS[options.format](snapshot, options, written);
  files.push({ path: 'DATASHEET.md', content: datasheetText(snapshot) });
  files.push(await csvFile('glossary.csv', () => snapshot.glossary));
  if (isMarked(snapshot.summary)) files.push(await csvFile('seen.csv', () => seenTable(snapshot)));
  if (options.votes) files.push(await csvFile('votes.csv', () => voteTable(snapshot)));
  return withManifest(snapshot, options.format, files, written);
}
