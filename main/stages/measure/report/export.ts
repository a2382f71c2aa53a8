import { type WriteOptions, writeOneFile } from '../../../common/write-files.ts';
import type { Comparison } from '../comparison.ts';
import { type PaperTarget, renamer } from '../paper/target.ts';
import { writePaper } from '../paper/write.ts';
import { reportParts } from './contents.ts';
import { reportHtml } from './html.tsx';
import type { Table } from './table.ts';

export async function writeReport(
  { corpora: measured, conditions, notes }: Comparison,
  extraTables: readonly Table[],
  target: PaperTarget,
  options: WriteOptions,
): Promise<void> {
  const renamed = renamer(
    'corpus',
    measured.map(({ name }) => name),
    measured.length ? target.rename : [],
  );
  const corpora = measured.map((corpus) => ({ ...corpus, name: renamed(corpus.name) }));
  const parts = reportParts(corpora, extraTables);
  const title = corpora.map(({ name }) => name).join(' and ') || 'Report';
  const stated = [...conditions, ...notes];
  if (target.format === 'html' && !target.only?.length)
    return writeOneFile(target.path, reportHtml(title, stated, parts), options);
  const tables = parts.flatMap((part) => [...part.tables, ...part.longTables]);
  return writePaper(
    { title, notes: stated, tables, plots: parts.flatMap((part) => part.plots) },
    target,
    options,
  );
}
