import type { WriteOptions } from '../../../common/write-files.ts';
import { type PaperTarget, renamer } from '../paper/target.ts';
import { writePaper } from '../paper/write.ts';
import { describeScope, type Scope } from '../scope.ts';
import type { OriginComparison } from './compare.ts';
import { originFindings, originTable } from './report.ts';

export function writeOrigins(
  comparison: OriginComparison,
  { scope: { categories }, sameInputs }: { scope: Scope; sameInputs: boolean },
  target: PaperTarget,
  options: WriteOptions,
): Promise<void> {
  const table = originTable(comparison);
  const [first, ...origins] = table.header;
  const header = [first, ...origins.map(renamer('origin', origins, target.rename))];
  const notes = [
    // The title has the language, and the choice of texts holds for some rows only.
    ...describeScope({ categories, texts: 'all' }),
    ...(sameInputs ? ['Only inputs with texts of several origins.'] : []),
    ...originFindings(comparison).map(({ title, lines }) => `${title}: ${lines.join(' ')}`),
  ];
  return writePaper(
    { title: table.title, notes, tables: [{ ...table, header }], plots: [] },
    target,
    options,
  );
}
