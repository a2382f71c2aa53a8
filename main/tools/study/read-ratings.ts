/** From a table to checked ratings. Names are matched without case, and a rating may be spread over several rows. */
import * as z from 'zod';
import { getOrAdd } from '../../common/collections.ts';
import { plural } from '../../common/counts.ts';
import { fileError } from '../../common/errors.ts';
import { noteForUser } from '../../common/job-files.ts';
import { resolveName } from '../../common/names.ts';
import { personName } from '../../common/people.ts';
import { someOf } from '../../formats/file-names.ts';
import { folded } from '../../formats/table-header.ts';
import { findColumn } from '../../formats/table-reader.ts';
import {
  type AnswerValue,
  type Criterion,
  isAskedOf,
  MOST_QUESTIONS,
  MOST_SYSTEMS,
  type Rating,
} from '../../model/study.ts';
import { scoreOf } from '../../stages/vote/agreement/label-rows.ts';
import { parseAnswer } from '../../stages/vote/answers.ts';
import { inPairOrder } from './analysis/analyse.ts';
import { wantedInstead } from './answers.ts';
import { answerIn, criterionOfColumn, isBlank, type Pair, spanLabels } from './rating-cells.ts';
import type { KeyColumn, RatingTable } from './rating-table.ts';

/** How to read a table whose questions are not known. */
export const columnChoices = z.object({
  /** The columns to read. None means all that hold answers. */
  criteria: z.array(z.string()).default([]),
  /** Of columns of numbers, for α. */
  scale: z.enum(['ordinal', 'interval']).default('interval'),
  lowerIsBetter: z.array(z.string()).default([]),
});
export type ColumnChoices = z.output<typeof columnChoices>;

const CELLS_LOOKED_AT = 2000;

/** Headings of numbers that are no scores. */
const BOOKKEEPING =
  /^(id|index|row|no|size|trial|batch|time|timestamp|date|duration|unnamed\d*|worktimeinseconds)$/;
const isBookkeeping = (heading: string): boolean =>
  !folded(heading) ||
  BOOKKEEPING.test(folded(heading)) ||
  /[ _.-]id$/i.test(heading) ||
  /[a-z]I[dD]$/.test(heading);

const cellAt = ({ keys }: RatingTable, cells: readonly string[], key: KeyColumn): string =>
  keys[key] < 0 ? '' : cells[keys[key]];

function pairIn(table: RatingTable, cells: readonly string[]): Pair {
  const versus = cellAt(table, cells, 'versus');
  return { system: cellAt(table, cells, 'system'), versus: isBlank(versus) ? null : versus };
}

const otherColumns = ({ header, keys }: RatingTable): number[] =>
  [...header.keys()].filter((column) => !Object.values(keys).includes(column));

function requireColumn({ source, header }: RatingTable, name: string): number {
  const column = findColumn(header, [name]);
  if (column < 0)
    throw fileError(source, null, `no column is headed “${name}”. It has: ${header.join(', ')}.`);
  return column;
}

export function inferCriteria(table: RatingTable, choices: ColumnChoices): Criterion[] {
  const { source, header, rows } = table;
  const chosen = new Set(choices.criteria.map((name) => requireColumn(table, name)));
  const reversed = choices.lowerIsBetter.map((name) => requireColumn(table, name));
  const columns = otherColumns(table).filter((at) =>
    chosen.size ? chosen.has(at) : !isBookkeeping(header[at]),
  );
  const criteria = columns.flatMap((column) => {
    const filled = rows.filter(({ cells }) => !isBlank(cells[column]));
    const step = Math.ceil(filled.length / CELLS_LOOKED_AT);
    const some = filled
      .filter((_, at) => at % step === 0)
      .map(({ cells }) => ({ ...pairIn(table, cells), cell: cells[column] }));
    const reading = { scale: choices.scale, lowerIsBetter: reversed.includes(column) };
    const criterion = filled.length ? criterionOfColumn(header[column], some, reading) : null;
    if (criterion?.kind === 'spans') criterion.labels = spanLabels(filled.map(({ cells }) => cells[column]));
    // Other columns of words are mostly the outputs or their inputs, which may be long and are nobody's answer.
    const isWanted =
      criterion?.kind !== 'comment' || chosen.size || /comment|note|remark|feedback/i.test(header[column]);
    return criterion && isWanted ? [criterion] : [];
  });
  if (criteria.every(({ kind }) => kind === 'comment'))
    throw fileError(
      source,
      null,
      `no column holds scores, yes or no, preferences or error spans. Give each criterion a column beside system, input and rater. It has: ${header.join(', ')}.`,
    );
  if (criteria.length > MOST_QUESTIONS)
    throw fileError(
      source,
      null,
      `a study may have ${MOST_QUESTIONS} criteria. Choose some with --criterion.`,
      'limit',
    );
  return criteria;
}

/** The column of each criterion, or -1. The user is told of the columns that are left over. */
function criterionColumns(table: RatingTable, criteria: readonly Criterion[]): number[] {
  const { source, header } = table;
  const columns = criteria.map(({ name }) => findColumn(header, [name]));
  const read = [...columns, ...Object.values(table.keys)].filter((column) => column >= 0);
  const twice = read.find((column) => findColumn(header.slice(column + 1), [header[column]]) >= 0);
  if (twice !== undefined)
    throw fileError(source, null, `two columns are headed “${header[twice]}”. Rename or remove one.`);
  if (columns.every((column) => column < 0))
    throw fileError(
      source,
      null,
      `no column is headed by one of the study’s questions: ${criteria.map(({ name }) => name).join(', ')}.`,
    );
  const unread = otherColumns(table).filter((column) => !columns.includes(column) && header[column]);
  if (unread.length)
    noteForUser(`${source}: not read as criteria: ${someOf(unread.map((at) => header[at]))}.`);
  return columns;
}

/** Gives a name as it is known, or null where it cannot be. */
export type Speller = (name: string) => string | null;

/** The known spelling of a name, or else the first that is met. */
export function speller(known: Iterable<string> = [], isOpen: boolean = true): Speller {
  const keyOf = (name: string): string =>
    name
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .replace(/[ .]$/, '');
  const exact = new Set(known);
  const spellings = new Map([...exact].map((name) => [keyOf(name), name]));
  return (name) => {
    if (exact.has(name)) return name;
    return isOpen ? getOrAdd(spellings, keyOf(name), () => name) : (spellings.get(keyOf(name)) ?? null);
  };
}

export interface ReadRatings {
  ratings: (Rating & { place: string })[];
  /** The raters whom the table marks as excluded. */
  excluded: Map<string, string>;
}

type Fail = (cause: string) => never;

/** Gives a row's checked answer to one criterion. A scale has few different cells, so each is read once. */
function answerReader(
  criterion: Criterion,
  column: number,
): (cells: readonly string[], pair: Pair, fail: Fail) => AnswerValue | null {
  const known = new Map<string, AnswerValue>();
  return (cells, pair, fail) => {
    const cell = column < 0 ? '' : cells[column];
    const answer = known.get(cell) ?? answerIn(cell, criterion, pair);
    if (answer === null) return null;
    if (!isAskedOf(criterion, pair.versus !== null))
      fail(
        pair.versus === null
          ? `“${criterion.name}” is a preference, so the column versus must name a second system.`
          : `“${criterion.name}” is about one output, so the column versus must be empty.`,
      );
    if (known.has(cell)) return answer;
    const wanted = wantedInstead(criterion, answer);
    if (wanted) fail(`“${criterion.name}” must be ${wanted}, not “${cell.slice(0, 60)}”.`);
    if (criterion.kind !== 'preference') known.set(cell, answer);
    return answer;
  };
}

export function readRatings(
  table: RatingTable,
  criteria: readonly Criterion[],
  known: Partial<Record<'system' | 'input' | 'rater', Speller>> = {},
): ReadRatings {
  const { source } = table;
  const readers = criterionColumns(table, criteria).map((column, at) => answerReader(criteria[at], column));
  const { system = speller(), input = speller(), rater = speller() } = known;
  const respelled: string[] = [];
  const remembering = (spell: Speller): Speller => {
    const spellings = new Map<string, string | null>();
    return (name) =>
      getOrAdd(spellings, name, () => {
        const spelling = spell(name);
        if (spelling !== name) respelled.push(`“${name}” as “${spelling}”`);
        return spelling;
      });
  };
  const spellers = {
    system: remembering(system),
    input: remembering(input),
    rater: remembering((name) => {
      const { data } = personName.safeParse(name);
      return data ? rater(data) : null;
    }),
  };
  const read = new Map<string, Rating & { place: string }>();
  const excluded = new Map<string, string>();
  const systems = new Set<string>();
  let [blank, repeated] = [0, 0];

  for (const { place, cells } of table.rows) {
    const fail = (cause: string): never => {
      throw fileError(source, place, cause);
    };
    const named = (what: keyof typeof spellers, name: string = cellAt(table, cells, what)): string =>
      (name ? spellers[what](name) : fail(`the ${what} is empty.`)) ??
      fail(what === 'rater' ? 'a name may have 200 characters.' : `the test set has no ${what} “${name}”.`);
    const pair = pairIn(table, cells);
    const answers = readers.map((answerOf) => answerOf(cells, pair, fail));
    if (answers.every((answer) => answer === null)) {
      blank++;
      continue;
    }
    const rating = inPairOrder(criteria, {
      system: named('system'),
      versus: pair.versus && named('system', pair.versus),
      input: named('input'),
      rater: named('rater'),
      answers,
      seconds: scoreOf(cellAt(table, cells, 'seconds')),
    });
    if (rating.system === rating.versus) fail(`${rating.system} is set against itself.`);
    if (systems.add(rating.system).add(rating.versus ?? rating.system).size > MOST_SYSTEMS)
      throw fileError(source, place, `a study may have at most ${MOST_SYSTEMS} systems.`, 'limit');
    if (parseAnswer(cellAt(table, cells, 'excluded')))
      excluded.set(rating.rater, 'Marked as excluded in the table');

    const key = JSON.stringify([rating.system, rating.versus, rating.input, rating.rater]);
    const earlier = read.get(key);
    if (!earlier) read.set(key, Object.assign(rating, { place }));
    else if (!addAnswers(earlier, rating, criteria, fail)) repeated++;
  }
  if (!read.size) throw fileError(source, null, 'there are no ratings.');
  if (respelled.length) noteForUser(`${source}: read ${someOf(respelled)}.`);
  if (blank) noteForUser(`${source}: left out ${plural(blank, 'row')} with no answer.`);
  if (repeated) noteForUser(`${source}: left out ${plural(repeated, 'row')} that repeated another.`);
  return { ratings: [...read.values()], excluded };
}

/** Joins a second row for the same item and rater to the first, and tells whether it added anything. */
function addAnswers(
  earlier: Rating & { place: string },
  { answers, rater, system, input }: Rating,
  criteria: readonly Criterion[],
  fail: Fail,
): boolean {
  let added = false;
  for (const [at, answer] of answers.entries()) {
    if (answer === null || JSON.stringify(answer) === JSON.stringify(earlier.answers[at])) continue;
    if (earlier.answers[at] !== null)
      fail(
        `${rater} rates ${system} on ${input} for “${criteria[at].name}” otherwise in ${earlier.place}. Keep one.`,
      );
    earlier.answers[at] = answer;
    added = true;
  }
  return added;
}

/** Those whom the table marks, and those named. */
export function excludeNamed(
  { ratings, excluded }: ReadRatings,
  names: readonly string[],
): Map<string, string> {
  const raters = [...new Set(ratings.map(({ rater }) => rater))];
  const named = names.map((name): [string, string] => [
    resolveName('rater', name, raters),
    'Excluded on request',
  ]);
  return new Map([...excluded, ...named]);
}
