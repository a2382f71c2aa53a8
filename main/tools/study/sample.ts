/**
 * Stratified sampling by controlled rounding. The inputs form a table, with the first stratum as its rows and
 * the others as its columns. Each cell's share of the sample is rounded up or down at random, such that each
 * row's and each column's share is too. Every input has the same chance.
 */
import { compareText, getOrAdd, groupBy, sum } from '../../common/collections.ts';
import { type Random, shuffled } from '../../common/random.ts';
import type { Stratum } from '../../model/study.ts';
import type { TestInput } from '../systems/store.ts';

export function stratumOf({ triples, category, seen }: TestInput, stratum: Stratum): string {
  if (stratum === 'seen') return seen ?? 'not known';
  return stratum === 'size' ? String(triples.length) : category;
}

interface Cell {
  /** Its row and its column. */
  lines: [string, string];
  /** In parts, of which `whole` make one input. */
  share: number;
}

/** Each line holds no fraction or several, so a walk from fraction to fraction must come round. */
function circleFrom(start: Cell, fractions: ReadonlyMap<string, Set<Cell>>): Cell[] {
  const walked: Cell[] = [];
  const leftAt = new Map<string, number>();
  let line = start.lines[0];
  while (!leftAt.has(line)) {
    leftAt.set(line, walked.length);
    const [first, second] = fractions.get(line) as Set<Cell>;
    const next = first === walked.at(-1) ? second : first;
    walked.push(next);
    line = next.lines[Number(next.lines[0] === line)];
  }
  return walked.slice(leftAt.get(line));
}

/** Moving a share around a circle of cells, in and out by turns, leaves every line's total as it was. */
function roundShares(cells: readonly Cell[], whole: number, random: Random): void {
  const padding = [0, 1].flatMap((side) =>
    [...groupBy(cells, ({ lines }) => lines[side])].map(([line, own]): Cell => {
      const total = sum(own.map(({ share }) => share));
      return { lines: [line, `padding ${side}`], share: whole - (total % whole) };
    }),
  );
  const isFraction = ({ share }: Cell): boolean => share % whole !== 0;
  const fractions = new Map<string, Set<Cell>>();
  for (const cell of [...cells, ...padding].filter(isFraction))
    for (const line of cell.lines) getOrAdd(fractions, line, () => new Set()).add(cell);

  for (const start of cells)
    while (isFraction(start)) {
      const circle = circleFrom(start, fractions);
      const rooms = circle.map(({ share }, at) => (at % 2 ? share % whole : whole - (share % whole)));
      const [forth, back] = [Math.min(...rooms), whole - Math.max(...rooms)];
      const moved = random() * (forth + back) < back ? forth : -back;
      for (const [at, cell] of circle.entries()) {
        cell.share += at % 2 ? -moved : moved;
        if (!isFraction(cell)) for (const line of cell.lines) fractions.get(line)?.delete(cell);
      }
    }
}

/** In the order of `inputs`. */
export function stratifiedSample(
  inputs: readonly TestInput[],
  size: number,
  strata: readonly Stratum[],
  random: Random,
): TestInput[] {
  const linesOf = (input: TestInput): Cell['lines'] => {
    const [first, ...others] = strata.map((stratum) => stratumOf(input, stratum));
    return [`row ${first}`, `column ${others.join('\n')}`];
  };
  const cells = [...groupBy(shuffled(inputs, random), (input) => linesOf(input).join('\n'))]
    .sort(([a], [b]) => compareText(a, b))
    .map(([, own]) => ({ own, lines: linesOf(own[0]), share: own.length * Math.min(size, inputs.length) }));
  roundShares(cells, inputs.length, random);
  const taken = new Set(cells.flatMap(({ own, share }) => own.slice(0, share / inputs.length)));
  return inputs.filter((input) => taken.has(input));
}
