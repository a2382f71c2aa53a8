import type { Question } from '../../../db/vote/tables.ts';
import { countBy } from '../../common/collections.ts';
import { fileError } from '../../common/errors.ts';
import { findColumn } from '../../formats/table-reader.ts';
import { byQuestion } from '../../stages/vote/voting-rule.ts';
import { authorColumnOf, layoutOf, type Mapping } from './mapping.ts';
import type { ResultsTable } from './results-table.ts';

/** One answer of one row, as the file has it. */
export interface Submission {
  row: number;
  place: string;
  worker: string;
  /** The worker is a platform's id, in which case counts, and not a person's name. */
  isId: boolean;
  item: string;
  answer: string | Record<Question, string>;
  seconds: number | null;
  /** The share of a text that was pasted, where our own task page recorded it. */
  pasted?: number;
  /** Why the platform says not to use it. */
  withdrawn: string | null;
}

const DAY = 24 * 60 * 60;

/** Only the time of day is read, so that neither the order of a date nor its zone can matter. */
function secondsBetween(...moments: [string, string]): number | null {
  const [from, to] = moments.map((moment) => {
    const [, hours, minutes, seconds, half] = /(\d\d?):(\d\d):(\d\d)(?:\.\d+)? ?([ap]m)?/i.exec(moment) ?? [];
    const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
    return (hour * 60 + Number(minutes)) * 60 + Number(seconds);
  });
  return Number.isNaN(to - from) ? null : (to - from + DAY) % DAY;
}

function amount(cell: string): number | null {
  if (/^\d+(:\d\d){2}$/.test(cell))
    return cell.split(':').reduce((total, part) => total * 60 + Number(part), 0);
  const seconds = Number(cell.replace(',', '.') || Number.NaN);
  return Number.isFinite(seconds) && seconds >= 0 ? seconds : null;
}

/** `worker` stands in where a row names nobody. */
export function submissionsOf(
  file: string,
  { header, rows }: ResultsTable,
  mapping: Mapping,
  worker: string = '',
): Submission[] {
  const layout = layoutOf(header);
  const required = (name: string): number => {
    // `a1-1` and `a11` are two columns, so the exact name goes first.
    const at = header.includes(name) ? header.indexOf(name) : findColumn(header, [name]);
    if (at < 0)
      throw fileError(
        file,
        null,
        `no column is headed “${name}”. It has: ${header.join(', ').slice(0, 1000)}`,
      );
    return at;
  };
  const chosen = (name: string | undefined, usual: string[]): number =>
    name ? required(name) : findColumn(header, usual);
  const [who, time] = [chosen(mapping.worker, layout.worker), chosen(mapping.seconds, layout.seconds)];
  const [started, finished] = (layout.clock ?? []).map((name) => findColumn(header, [name]));
  const { column = '', value, cause = null } = layout.withdrawn ?? {};
  const mark = findColumn(header, [column]);
  const pasting =
    mapping.answers.length === 1 && layout.platform === 'mturk' ? findColumn(header, ['Answer.pasted']) : -1;
  const parts = mapping.answers.map((columns) => ({
    item: required(columns.item),
    author: authorColumnOf(header, required('text' in columns ? columns.text : columns.fluency)),
    answer: 'text' in columns ? required(columns.text) : byQuestion((name) => required(columns[name])),
  }));

  // A platform times a whole page, which may hold several rows.
  const pageOf = (cells: string[]): string => [cells[who], cells[started], cells[finished]].join('\n');
  const pages = countBy(rows, ({ cells }) => pageOf(cells));
  return rows.flatMap(({ row, place, cells }) => {
    const onClock = secondsBetween(cells[started] ?? '', cells[finished] ?? '');
    const spent = time >= 0 ? amount(cells[time]) : onClock && onClock / (pages.get(pageOf(cells)) ?? 1);
    const pasted = amount(cells[pasting] ?? '');
    return parts.flatMap(({ item, author, answer }) => {
      const named = cells[author < 0 ? who : author];
      const given =
        typeof answer === 'number' ? cells[answer] : byQuestion((question) => cells[answer[question]]);
      // A task with fewer annotators than the others leaves their columns empty.
      if (author >= 0 && !named && !Object.values(given).join('')) return [];
      const name = named || worker;
      return {
        row,
        place,
        isId: Boolean(named) && layout.signs.length > 0,
        // Each platform numbers its workers from 1.
        worker: layout.signs.length && /^\d+$/.test(name) ? `${layout.title} ${name}` : name,
        item: cells[item],
        answer: given,
        seconds: spent && spent / parts.length,
        ...(pasted !== null && pasted <= 1 && { pasted }),
        withdrawn: value?.test(cells[mark] ?? '') ? cause : null,
      };
    });
  });
}
