import type { ReadDb } from '../../../db/connection.ts';
import { texts } from '../../../db/corpus/tables.ts';
import { allVersions, findRecord } from '../../../db/records.ts';
import { everyVote, outdatedOfBatch, voteCount } from '../../../db/vote/votes.ts';
import { withdrawnTest } from '../../../db/withdrawal/withdrawn.ts';
import { groupBy } from '../../common/collections.ts';
import { plural } from '../../common/counts.ts';
import { UserError } from '../../common/errors.ts';
import { contentId } from '../../common/ids.ts';
import { personName } from '../../common/people.ts';
import { writeOneFile } from '../../common/write-files.ts';
import { nameMatcher } from '../../corpus/people.ts';
import { unguardFormula } from '../../formats/table-format.ts';
import { readTable } from '../../formats/table-reader.ts';
import { type Cell, tableBytes, tableFormatOf } from '../../formats/table-writer.ts';
import type { JobContext } from '../../project/operation.ts';
import { parseAnswer, yesOrNo } from './answers.ts';
import { addVotes, type NewVote, type VoteOptions, type VoteOutcome } from './votes.ts';
import { byQuestion, QUESTIONS } from './voting-rule.ts';

const COLUMNS = { text_id: [], rater: ['worker'], fluency: [], adequacy: [], grammar: [] };
const OPTIONAL = { comment: [], faulty_triple: [], seconds: [], revision: [] };
const MOST_NAMED = 10;

type Cells = Record<keyof typeof COLUMNS | keyof typeof OPTIONAL, string>;
/** A cell of these that cannot be read is left empty, since the vote stands without it. */
const NUMBERS = {
  faulty_triple: { form: /^[1-9]\d{0,2}([.,]0+)?$/, what: 'a triple’s number, from 1' },
  seconds: { form: /^\d{1,9}([.,]\d+)?$/, what: 'a number' },
};
type NumberColumn = keyof typeof NUMBERS;
const NUMBER_COLUMNS = Object.keys(NUMBERS) as NumberColumn[];

type RowVote = NewVote & { place: string; unread: NumberColumn[] };

export interface VotesImported {
  /** How many were added. */
  votes: number;
  /** How many the project had already. */
  known: number;
  leftOut: number;
  total: number;
  warnings: string[];
}

const quoted = (cell: string): string => `“${cell.slice(0, 60)}”`;

/** The row's vote, or what is wrong with it. */
function voteOf(place: string, cells: Cells, revisionsOf: (text: string) => string[]): RowVote | string {
  const text = cells.text_id.toLowerCase();
  const revision = cells.revision.toLowerCase() || undefined;
  const revisions = revisionsOf(text);
  if (!revisions.length)
    return text ? `the project has no text ${quoted(cells.text_id)}` : 'text_id is empty';
  if (revision && !revisions.includes(revision)) return `text ${text} has no revision ${quoted(revision)}`;
  const rater = personName.safeParse(unguardFormula(cells.rater));
  if (!rater.success) return 'the rater needs a name of 1 to 200 characters';
  const unread = QUESTIONS.find((question) => parseAnswer(cells[question]) === undefined);
  if (unread) return `${unread} is ${cells[unread] ? quoted(cells[unread]) : 'empty'}, and must be yes or no`;
  const numberIn = (column: NumberColumn): number | null =>
    NUMBERS[column].form.test(cells[column]) ? Number(cells[column].replace(',', '.')) : null;
  const faulty = numberIn('faulty_triple');
  return {
    place,
    unread: NUMBER_COLUMNS.filter((column) => cells[column] && numberIn(column) === null),
    text,
    revision,
    rater: rater.data,
    ...byQuestion((question) => parseAnswer(cells[question]) === true),
    comment: unguardFormula(cells.comment),
    faultyTriple: faulty === null ? null : faulty - 1,
    seconds: numberIn('seconds'),
  };
}

async function readVotes({ db, report }: JobContext, path: string): Promise<RowVote[]> {
  const revisions = new Map<string, string[]>();
  const revisionsOf = (id: string): string[] => {
    const known =
      revisions.get(id) ??
      (findRecord(db, texts, id)
        ? allVersions(db, texts.name, id).map(({ data }) => String(data?.revision))
        : []);
    revisions.set(id, known);
    return known;
  };
  const votes: RowVote[] = [];
  const faults: string[] = [];
  for await (const { row, place, cells } of readTable(path, { columns: COLUMNS, optional: OPTIONAL })) {
    report({ message: 'Reading votes', done: row });
    const vote = voteOf(place, cells, revisionsOf);
    if (typeof vote === 'string') faults.push(`${path}, ${place}: ${vote}.`);
    else votes.push(vote);
  }
  if (!faults.length) return votes;
  const more = faults.length > MOST_NAMED ? ` ${plural(faults.length, 'row')} are at fault in all.` : '';
  throw new UserError(`${faults.slice(0, MOST_NAMED).join('\n')}\nNo vote was imported.${more}`);
}

const WHY_LEFT_OUT = {
  'own-text':
    'nobody rates their own text, or one that they have edited (a lab of one may pass --self-review)',
  differs:
    'the rater has voted otherwise on that text, and the first vote stands (--replace takes the new one)',
  outdated: 'this file was imported before the text was edited (--replace applies it to the new wording)',
};

/** "rows 2, 5", with the sheet's name where a file has several. */
function placesOf(rows: RowVote[]): string {
  const bySheet = groupBy(rows.slice(0, MOST_NAMED), ({ place }) => place.replace(/ \d+$/, ''));
  const lists = [...bySheet].map(
    ([start, its]) =>
      `${start}${its.length > 1 ? 's' : ''}${its.map(({ place }) => place.slice(start.length)).join()}`,
  );
  return lists.join('; ') + (rows.length > MOST_NAMED ? ', …' : '');
}

function warning(path: string, rows: RowVote[], why: string): string[] {
  return rows.length
    ? [`${path}, ${placesOf(rows)}: ${plural(rows.length, 'vote')} left out, as ${why}.`]
    : [];
}

function unreadWarning(path: string, read: RowVote[], column: NumberColumn): string[] {
  const rows = read.filter(({ unread }) => unread.includes(column));
  return rows.length
    ? [`${path}, ${placesOf(rows)}: ${column} is not ${NUMBERS[column].what}, and was left empty.`]
    : [];
}

export async function importVotes(
  job: JobContext,
  path: string,
  options: VoteOptions,
): Promise<VotesImported> {
  const read = await readVotes(job, path);
  // The same votes are the same batch, however the file was saved or sorted.
  const batch = contentId(
    read
      .map((vote) => [vote.text, vote.rater, ...QUESTIONS.map((question) => +vote[question])].join())
      .sort(),
  );
  const spelt = nameMatcher(job.db);
  for (const vote of read) Object.assign(vote, { batch, rater: spelt(vote.rater) });
  return job.edit('Import votes', (db) => {
    const earlier = options.replace ? new Set() : outdatedOfBatch(db, batch);
    const isOutdated = (vote: RowVote): boolean =>
      !vote.revision && earlier.has(`${vote.text} ${vote.rater}`);
    const hasWithdrawn = withdrawnTest(db);
    const fresh = read.filter((vote) => !isOutdated(vote) && !hasWithdrawn(vote.rater));
    const outcomes = addVotes(db, fresh, options);
    const rowsThat = (outcome: VoteOutcome): RowVote[] =>
      fresh.filter((_, index) => outcomes[index] === outcome);
    const [votes, known] = [rowsThat('added').length, rowsThat('same').length];
    db.label = `Import ${plural(votes, 'vote')}`;
    return {
      votes,
      known,
      leftOut: read.length - votes - known,
      total: voteCount(db),
      warnings: [
        ...warning(path, rowsThat('own-text'), WHY_LEFT_OUT['own-text']),
        ...warning(path, rowsThat('differs'), WHY_LEFT_OUT.differs),
        ...warning(path, read.filter(isOutdated), WHY_LEFT_OUT.outdated),
        ...warning(
          path,
          read.filter(({ rater }) => hasWithdrawn(rater)),
          'the rater has withdrawn from the project',
        ),
        ...NUMBER_COLUMNS.flatMap((column) => unreadWarning(path, read, column)),
      ],
    };
  });
}

function voteRows(db: ReadDb): Cell[][] {
  return Array.from(everyVote(db), (vote) => [
    vote.text,
    vote.rater,
    ...QUESTIONS.map((question) => yesOrNo(vote[question])),
    vote.comment,
    vote.faultyTriple === null ? null : vote.faultyTriple + 1,
    vote.seconds,
    vote.revision,
    vote.byModel
      ? 'model'
      : vote.banned
        ? 'banned rater'
        : vote.gold
          ? 'gold question'
          : vote.current
            ? null
            : 'earlier revision',
  ]);
}

export async function exportVotes(
  job: JobContext,
  path: string,
  overwrite: boolean,
): Promise<{ votes: number }> {
  const format = tableFormatOf(path);
  const rows = voteRows(job.db);
  const header = [...Object.keys(COLUMNS), ...Object.keys(OPTIONAL), 'set_aside'];
  const bytes = await tableBytes([header, ...rows], format, { sheetName: 'Votes' });
  writeOneFile(path, bytes, { overwrite, publish: job.publish });
  return { votes: rows.length };
}
