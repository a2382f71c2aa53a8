import type { ReadDb } from '../../../db/connection.ts';
import { IMPORTED_AUTHOR } from '../../common/people.ts';
import type { OutputFile } from '../../common/write-files.ts';
import { withLayers } from '../../corpus/layers.ts';
import { distinctEids, fileNameOf, withLids } from '../../corpus/numbering.ts';
import {
  type ProjectEntry,
  type ProjectText,
  streamCorpus,
  streamEntries,
} from '../../corpus/project-corpus.ts';
import { dartJsonPieces } from '../../formats/dart-json.ts';
import { webnlgJsonPieces } from '../../formats/webnlg-json.ts';
import { enrichedXmlPieces, webnlgXmlPieces } from '../../formats/webnlg-xml-writer.ts';
import { statusOfComment, type TextStatus } from '../../model/corpus.ts';

export const EXPORT_FORMATS = ['webnlg-xml', 'webnlg-json', 'webnlg-enriched', 'dart'] as const;

const COMMENTS: Record<TextStatus, string> = {
  accepted: 'good',
  'needs-fix': 'toFix',
  rejected: 'bad',
  pending: 'pending',
};

/** An imported comment stays for as long as it tells the truth about the text. */
function commentOf({ author, comment, status }: ProjectText): string | null {
  const cameFromFile = author === IMPORTED_AUTHOR || comment !== null;
  return cameFromFile && statusOfComment(comment) === status ? comment : COMMENTS[status];
}

interface FilePlan {
  stem: string;
  ids: string[];
  eids: (string | null)[];
}

/** Entries from XML or JSON go back to their files. The others are filed by part, size and category. */
function stemOf({ file, split, triples, category }: ProjectEntry): string {
  if (file && /\.(xml|json)$/i.test(file)) return file.replace(/\.\w+$/, '');
  return `${split ? `${split}/` : ''}${triples.length}triples/${fileNameOf(category)}`;
}

const WRITERS = {
  'webnlg-xml': { extension: 'xml', write: webnlgXmlPieces, stemOf },
  'webnlg-json': { extension: 'json', write: webnlgJsonPieces, stemOf },
  'webnlg-enriched': { extension: 'xml', write: enrichedXmlPieces, stemOf },
  dart: { extension: 'json', write: dartJsonPieces, stemOf: ({ split }: ProjectEntry) => split ?? 'corpus' },
};

function* entriesOf(db: ReadDb, plan: FilePlan): Generator<ProjectEntry> {
  const eids = distinctEids(plan.eids);
  let index = 0;
  for (const entry of streamEntries(db, plan.ids)) {
    const texts = withLids(entry.texts.map((text) => ({ ...text, comment: commentOf(text) })));
    yield { ...entry, eid: eids[index++], texts };
  }
}

/** The files are read from `db` as they are written, so do both inside one `db.snapshot`. */
export function corpusExport(
  db: ReadDb,
  format: (typeof EXPORT_FORMATS)[number],
): { files: OutputFile[]; entries: number; texts: number } {
  const { extension, write, stemOf } = WRITERS[format];
  const plans = new Map<string, FilePlan>();
  const counts = { entries: 0, texts: 0 };
  for (const entry of streamCorpus(db)) {
    const stem = stemOf(entry);
    // Many disks take names that differ only in letter case for one.
    const plan = plans.get(stem.toLowerCase()) ?? { stem, ids: [], eids: [] };
    plans.set(stem.toLowerCase(), plan);
    plan.ids.push(entry.id);
    plan.eids.push(entry.eid);
    counts.entries++;
    counts.texts += entry.texts.length;
  }
  const files = [...plans.values()].map((plan) => ({
    path: `${plan.stem}.${extension}`,
    content: () =>
      write(format === 'webnlg-enriched' ? withLayers(db, entriesOf(db, plan)) : entriesOf(db, plan)),
  }));
  return { files, ...counts };
}
