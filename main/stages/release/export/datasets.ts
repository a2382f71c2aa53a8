/** The exports that Hugging Face's `datasets` loads: JSON Lines, with a card that declares their types. */
import { mapped } from '../../../common/batches.ts';
import { groupBy } from '../../../common/collections.ts';
import type { OutputFile } from '../../../common/write-files.ts';
import { fileNameOf } from '../../../corpus/numbering.ts';
import type { Snapshot } from '../../../corpus/releases/snapshot.ts';
import { jsonLine } from '../../../formats/json-lines.ts';
import { datasetCard, fieldsSection, languagesOf } from './card.ts';
import { croissantMetadata } from './croissant.ts';
import { ENTRY_FIELDS, type Field, fieldsOf, GEM_FIELDS, type GemRow, rowOf } from './fields.ts';
import type { Listed } from './manifest.ts';
import { citationFile, publicationOf, zenodoMetadata } from './publication.ts';
import { byPart, byPartAndLanguage, type Portion } from './rows.ts';

const jsonLines = <Of>(fields: readonly Field<Of>[], rows: Iterable<Of>): Iterable<string> =>
  mapped(rows, (row) => `${jsonLine(rowOf(fields, row))}\n`);

const jsonText = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

function entryFiles(snapshot: Snapshot) {
  const fields = fieldsOf(ENTRY_FIELDS, snapshot.summary);
  const files = byPart(snapshot).map(({ part, entries }) => ({
    split: part,
    path: `${part}/${part}.jsonl`,
    content: () => jsonLines(fields, entries()),
  }));
  return { fields, files, configs: new Map([['default', files]]) };
}

export function jsonlFiles(snapshot: Snapshot): OutputFile[] {
  const { fields, files, configs } = entryFiles(snapshot);
  return [...files, { path: 'README.md', content: datasetCard(snapshot, configs, fields) }];
}

/** `written` has the checksum of each file by the time that a later one is made. */
export function publishFiles(snapshot: Snapshot, written: readonly Listed[]): OutputFile[] {
  const { fields, files, configs } = entryFiles(snapshot);
  const publication = publicationOf(snapshot);
  const datasheet = snapshot.datasheet.toSpliced(1, 0, fieldsSection(fields));
  const croissant = (): object => {
    const parts = files.map(({ split }, at) => ({ ...written[at], split }));
    return croissantMetadata(publication, languagesOf(snapshot), parts, fields);
  };
  return [
    ...files,
    { path: 'README.md', content: datasetCard({ ...snapshot, datasheet }, configs, fields) },
    { path: 'croissant.json', content: () => [jsonText(croissant())] },
    { path: 'CITATION.cff', content: citationFile(publication) },
    { path: '.zenodo.json', content: jsonText(zenodoMetadata(publication)) },
  ];
}

const gemSplit = ({ part }: Portion): string => (part === 'dev' ? 'validation' : part);

/** One row for each text in train, and elsewhere one for each entry. */
function* gemRows(dataset: string, portion: Portion): Generator<GemRow> {
  const { part, language, entries } = portion;
  let index = 0;
  for (const entry of entries())
    for (const target of part === 'train' ? entry.texts : [entry.texts[0]])
      yield { id: `${dataset}_${language}-${gemSplit(portion)}-${index++}`, part, entry, target };
}

export function gemFiles(snapshot: Snapshot): OutputFile[] {
  const fields = fieldsOf(GEM_FIELDS, snapshot.summary);
  const files = byPartAndLanguage(snapshot).map((portion) => ({
    config: portion.folder.split('/').at(1) ?? 'default',
    split: gemSplit(portion),
    path: `${portion.folder}/${portion.part}.jsonl`,
    content: () => jsonLines(fields, gemRows(fileNameOf(snapshot.name), portion)),
  }));
  const configs = groupBy(files, ({ config }) => config);
  return [...files, { path: 'README.md', content: datasetCard(snapshot, configs, fields) }];
}
