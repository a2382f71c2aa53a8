import { createHash, hash } from 'node:crypto';
import { compareText } from '../../../common/collections.ts';
import { blocksOf, type OutputFile } from '../../../common/write-files.ts';
import type { ExportFormat } from '../../../corpus/releases/model.ts';
import type { Snapshot } from '../../../corpus/releases/snapshot.ts';

export const MANIFEST = 'manifest.json';

export const sha256 = (content: string | Uint8Array): string => hash('sha256', content);

/** Covers the manifest's own statements, so that an edited count or licence is noticed too. */
export const sealOf = (statements: object): string => sha256(JSON.stringify(statements));

export interface Listed {
  path: string;
  bytes: number;
  sha256: string;
}

function manifestText(
  { name, createdAt, summary, settings }: Snapshot,
  format: ExportFormat,
  files: readonly Listed[],
): string {
  const { options, guarantee } = summary;
  const statements = {
    release: name,
    created: createdAt,
    format,
    authors: summary.authors,
    orcids: summary.orcids,
    title: summary.title,
    doi: summary.doi,
    licence: summary.licence,
    attribution: summary.attribution,
    counts: { entries: summary.entries, texts: summary.texts, ...summary.parts },
    filters: {
      categories: options.categories,
      sizes: options.sizes,
      languages: options.languages,
      origins: options.origins,
      testOrigins: options.testOrigins,
    },
    split: { method: options.split, ratios: options.ratios, seed: options.seed, ...guarantee },
    overlap: summary.overlap,
    checklist: summary.checklist,
    settings,
    files: files.toSorted((a, b) => compareText(a.path, b.path)),
  };
  return `${JSON.stringify({ ...statements, seal: sealOf(statements) }, null, 2)}\n`;
}

/** Each file is measured as it is written, and added to `listed`. The manifest comes last, and lists them. */
export function withManifest(
  snapshot: Snapshot,
  format: ExportFormat,
  files: readonly OutputFile[],
  listed: Listed[],
): OutputFile[] {
  const measured = files.map(({ path, content }) => ({
    path,
    *content() {
      const digest = createHash('sha256');
      let bytes = 0;
      for (const block of blocksOf(content)) {
        digest.update(block);
        bytes += block.length;
        yield block;
      }
      listed.push({ path, bytes, sha256: digest.digest('hex') });
    },
  }));
  return [...measured, { path: MANIFEST, content: () => [manifestText(snapshot, format, listed)] }];
}
