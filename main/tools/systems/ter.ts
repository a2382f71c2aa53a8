/**
 * Translation edit rate (Snover et al. 2006): the insertions, deletions, substitutions and shifts of a phrase
 * that turn an output into a reference. The fewest cannot be found in reasonable time, so the figure is defined
 * by Tercom's greedy search. Its limits and its order of preference are kept here as sacreBLEU has them,
 * since any other gives other scores.
 */
import { countBy, getOrAdd, sum } from '../../common/collections.ts';
import { splitAtSpaces, type Tally } from '../probe/scores/ngrams.ts';

const LONGEST_PHRASE = 10;
const FARTHEST_SHIFT = 50;
const MOST_SHIFTS_TRIED = 1000;
const BEAM = 25;
const OUTSIDE = 2 ** 29;

type Words = readonly number[];

/** The table of edit distances between prefixes, within a band along its diagonal. A row is a word of the output. */
class Distances {
  private readonly reference: Words;
  private readonly ratio: number;
  private readonly beam: number;
  private readonly cells: Int32Array;

  constructor(outputLength: number, reference: Words) {
    this.reference = reference;
    this.ratio = outputLength ? reference.length / outputLength : 1;
    this.beam = this.ratio > 2 * BEAM ? Math.ceil(this.ratio / 2 + BEAM) : BEAM;
    this.cells = new Int32Array((outputLength + 1) * 2 * this.beam);
  }

  private bandStart(row: number): number {
    return Math.floor(row * this.ratio) - this.beam;
  }

  at(row: number, column: number): number {
    if (column < 0) return OUTSIDE;
    if (!row) return column;
    const offset = column - this.bandStart(row);
    return offset < 0 || offset >= 2 * this.beam ? OUTSIDE : this.cells[row * 2 * this.beam + offset];
  }

  /** Gives the distance. The first `shared` words are those of the output that `known` was filled for. */
  fill(output: Words, known: Distances = this, shared: number = 0): number {
    const { reference, cells } = this;
    const width = 2 * this.beam;
    cells.set(known.cells.subarray(shared * width, (shared + 1) * width), shared * width);
    for (let row = shared + 1; row <= output.length; row++) {
      const start = this.bandStart(row);
      const [first, last] = [Math.max(0, start), Math.min(reference.length, start + width - 1)];
      const word = output[row - 1];
      // This loop is nearly all of the time, so it reads the row above directly, as far as that row's band goes.
      const startAbove = this.bandStart(row - 1);
      const [here, up] = [row * width - start, (row - 1) * width - startAbove];
      const lastDirect = row > 1 ? startAbove + width - 1 : -1;
      let left = OUTSIDE;
      let diagonal = this.at(row - 1, first - 1);
      for (let column = first; column <= last; column++) {
        const above = column <= lastDirect ? cells[up + column] : this.at(row - 1, column);
        const paired = column > 0 && word === reference[column - 1] ? diagonal : diagonal + 1;
        left = Math.min(paired, above + 1, left + 1);
        cells[here + column] = left;
        diagonal = above;
      }
    }
    return this.at(output.length, reference.length);
  }
}

interface Alignment {
  /** For each prefix of the reference, the length of the output's prefix that goes with it. */
  reach: number[];
  outputRight: boolean[];
  referenceRight: boolean[];
}

/** Of equally short paths, the one that pairs words, and then the one that drops a word of the output. */
function align(output: Words, reference: Words, distances: Distances): Alignment {
  const reach = new Array<number>(reference.length + 1).fill(0);
  const [outputRight, referenceRight] = [output.map(() => false), reference.map(() => false)];
  for (let [row, column] = [output.length, reference.length]; row && column; ) {
    const here = distances.at(row, column);
    const same = output[row - 1] === reference[column - 1];
    if (here === distances.at(row - 1, column - 1) + Number(!same)) {
      reach[column] = row;
      outputRight[--row] = referenceRight[--column] = same;
    } else if (here === distances.at(row - 1, column) + 1) row--;
    else reach[column--] = row;
  }
  return { reach, outputRight, referenceRight };
}

interface Shift {
  start: number;
  length: number;
  target: number;
}

/** For each phrase that is wrong where it stands and missed elsewhere, the places that it might go to. */
function* shiftsByPhrase(output: Words, reference: Words, alignment: Alignment): Generator<Shift[]> {
  const { reach, outputRight, referenceRight } = alignment;
  for (let start = 0; start < output.length; start++) {
    const last = Math.min(reference.length - 1, start + FARTHEST_SHIFT);
    for (let match = Math.max(0, start - FARTHEST_SHIFT); match <= last; match++) {
      const longest = Math.min(LONGEST_PHRASE, output.length - start, reference.length - match);
      let [isWrong, isMissed] = [false, false];
      for (let end = 0; end < longest && output[start + end] === reference[match + end]; end++) {
        const length = end + 1;
        isWrong ||= !outputRight[start + end];
        isMissed ||= !referenceRight[match + end];
        const isThereAlready = reach[match + 1] > start && reach[match + 1] <= start + length;
        if (isWrong && isMissed && !isThereAlready)
          yield [...new Set(reach.slice(match, match + length + 1))].map((target) => ({
            start,
            length,
            target,
          }));
      }
    }
  }
}

function shifted(words: Words, { start, length, target }: Shift): Words {
  const place = target > start + length ? target - length : target;
  const rest = words.slice();
  rest.splice(place, 0, ...rest.splice(start, length));
  return rest;
}

function editsBetween(written: Words, reference: Words): number {
  if (!reference.length) return written.length;
  const [current, trial] = [0, 1].map(() => new Distances(written.length, reference));
  let [output, tried] = [written, 0];
  for (let shifts = 0; ; shifts++) {
    const distance = current.fill(output);
    let best: (Shift & { gain: number }) | undefined;
    for (const options of shiftsByPhrase(output, reference, align(output, reference, current))) {
      tried += options.length;
      if (tried >= MOST_SHIFTS_TRIED) return shifts + distance;
      for (const shift of options) {
        const { start, length, target } = shift;
        const gain = distance - trial.fill(shifted(output, shift), current, Math.min(start, target));
        const lead =
          best && (gain - best.gain || length - best.length || best.start - start || best.target - target);
        if (lead === undefined || lead > 0) best = { ...shift, gain };
      }
    }
    if (!best || best.gain <= 0) return shifts + distance;
    output = shifted(output, best);
  }
}

/** Shifts cannot mend words that only one side has. */
function fewestPossible(output: Words, reference: Words): number {
  const wanted = countBy(reference, (word) => word);
  let shared = 0;
  for (const [word, count] of countBy(output, (each) => each))
    shared += Math.min(count, wanted.get(word) ?? 0);
  return Math.max(output.length, reference.length) - shared;
}

/** Tallies outputs: the fewest edits to any of these references, and their mean length. Letter case is ignored. */
export function terTallier(references: readonly string[]): (output: string) => Tally {
  const numbers = new Map<string, number>();
  const wordsOf = (text: string): Words =>
    splitAtSpaces(text.toLowerCase()).map((word) => getOrAdd(numbers, word, () => numbers.size));
  const targets = references.map(wordsOf);
  const meanLength = sum(targets.map(({ length }) => length)) / targets.length;
  return (output) => {
    const words = wordsOf(output);
    const nearestFirst = targets
      .map((target) => ({ target, bound: fewestPossible(words, target) }))
      .sort((a, b) => a.bound - b.bound);
    let fewest = OUTSIDE;
    for (const { target, bound } of nearestFirst)
      if (bound < fewest) fewest = Math.min(fewest, editsBetween(words, target));
    return [fewest, meanLength];
  };
}

/** Edits for each 100 words of reference. Lower is better. */
export const terOf = ([edits, length]: Tally): number => 100 * (length ? edits / length : Math.min(edits, 1));
