import { type WriteOptions, writeOneFile } from '../../common/write-files.ts';
import { tableBytes, tableFormatOf } from '../../formats/table-writer.ts';
import { tripleText } from '../../model/triple.ts';
import { type PaperTarget, renamer } from '../../stages/measure/paper/target.ts';
import { METRICS } from './metric-names.ts';
import type { Scores, SystemScores } from './scores.ts';
import type { SideBySide } from './side-by-side.ts';
import { estimateTable, scoresPaper } from './tables.ts';

export async function writeScores(scores: Scores, target: PaperTarget, options: WriteOptions): Promise<void> {
  const nameOf = renamer(
    'system',
    scores.systems.map(({ name }) => name),
    target.rename,
  );
  const renamed = <Holder extends { systems: SystemScores[] }>(holder: Holder): Holder => ({
    ...holder,
    systems: holder.systems.map((system) => ({ ...system, name: nameOf(system.name) })),
  });
  const named = { ...renamed(scores), groups: scores.groups.map(renamed) };
  const paper = scoresPaper(named);
  if (target.format === 'csv') paper.tables.push(estimateTable(named));
  const { writePaper } = await import('../../stages/measure/paper/write.ts');
  await writePaper(paper, target, options);
}

/** A row for each output. */
export async function writeOutputs(
  inputs: readonly SideBySide[],
  path: string,
  options: WriteOptions,
): Promise<void> {
  const header = ['input', 'category', 'size', 'seen', 'triples', 'system', 'output', ...METRICS];
  const rows = inputs.flatMap(({ name, category, triples, seen, outputs }) =>
    outputs.map(({ system, text, metrics }) => [
      ...[name, category, triples.length, seen, triples.map(tripleText).join('\n'), system, text],
      ...METRICS.map((metric) => metrics?.[metric] ?? null),
    ]),
  );
  writeOneFile(path, await tableBytes([header, ...rows], tableFormatOf(path)), options);
}
