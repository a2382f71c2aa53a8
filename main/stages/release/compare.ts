import type { ReadDb } from '../../../db/connection.ts';
import { mapped } from '../../common/batches.ts';
import { fileError } from '../../common/errors.ts';
import { withLayers } from '../../corpus/layers.ts';
import { streamCorpus } from '../../corpus/project-corpus.ts';
import type { KnownEntry } from '../../corpus/releases/model.ts';
import { WORKING } from '../../corpus/releases/options.ts';
import type { Snapshot } from '../../corpus/releases/snapshot.ts';
import { openRelease } from '../../corpus/releases/store.ts';
import { TABLE_FORMATS } from '../../formats/table-format.ts';
import { tableBytes } from '../../formats/table-writer.ts';
import { type Change, changeMarkdown, changeTable } from './change-list.ts';
import { type Difference, difference } from './diff.ts';
import { releaseFilter, textsInPart } from './scope.ts';

/** What would be released now under the same filters, named by its places in that release. */
function* workingLike(db: ReadDb, release: Snapshot): Generator<KnownEntry> {
  const places = new Map(mapped(release.entries(), ({ id, split, file, eid }) => [id, { split, file, eid }]));
  const lids = new Map<string, string>();
  for (const { texts } of release.entries()) for (const { id, lid } of texts) lids.set(id, lid);
  for (const entry of withLayers(db, streamCorpus(db, releaseFilter(release.summary.options)))) {
    const { split = null, file = null, eid = null } = places.get(entry.id) ?? {};
    const texts = textsInPart(entry.texts, split, release.summary.options).map(
      ({ id, text, lang, comment, layers }) => ({
        id,
        text,
        lang,
        comment,
        layers,
        lid: lids.get(id) ?? null,
      }),
    );
    if (texts.length) yield { ...entry, split, file, eid, texts };
  }
}

/** Either side may be `working`, for the working corpus. */
export function compareVersions(
  db: ReadDb,
  from: string,
  to: string,
): Difference & { from: string; to: string } {
  const version = (name: string, other: string): { name: string; entries: Iterable<KnownEntry> } => {
    const release = openRelease(db, name === WORKING ? other : name);
    return name === WORKING
      ? { name, entries: workingLike(db, release) }
      : { name: release.name, entries: release.entries() };
  };
  const [earlier, later] = [version(from, to), version(to, from)];
  return { from: earlier.name, to: later.name, ...difference(earlier.entries, later.entries) };
}

export async function changeListFile(
  path: string,
  from: string,
  to: string,
  changes: readonly Change[],
): Promise<string | Uint8Array> {
  if (/\.md$/i.test(path)) return changeMarkdown(from, to, changes);
  const format = TABLE_FORMATS.find((name) => path.toLowerCase().endsWith(`.${name}`));
  if (!format) throw fileError(path, null, 'the name must end in .md, .csv, .tsv or .xlsx.');
  return tableBytes(changeTable(changes), format, { sheetName: 'Changes' });
}
