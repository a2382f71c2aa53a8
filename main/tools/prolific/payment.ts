/** Whom to pay. Prolific's own export says who really took part, and our places say what they did. */
import type { ReadDb } from '../../../db/connection.ts';
import { type Place, placesOf, type Study } from '../../../db/prolific/studies.ts';
import { findRecord } from '../../../db/records.ts';
import { bans } from '../../../db/vote/tables.ts';
import { median } from '../../common/collections.ts';
import { plural } from '../../common/counts.ts';
import { fileError } from '../../common/errors.ts';
import type { OutputFile } from '../../common/write-files.ts';
import { findColumn } from '../../formats/table-reader.ts';
import { tableBytes } from '../../formats/table-writer.ts';
import { decimalMarkOf, readNumber } from '../../stages/kb/wide/numbers.ts';
import { readWholeTable } from '../crowd/results-table.ts';
import { prolificId } from './places.ts';

interface Submission {
  participant: string;
  submission: string;
  status: string;
  seconds: number | null;
}

export interface Decision {
  participant: string;
  submission: string;
  person: string | null;
  /** `look`: a curator decides. `left`: not awaiting review. `forged`: an entry that Prolific does not list. */
  verdict: 'approve' | 'look' | 'left' | 'forged';
  reason: string;
}

/** Of the export, which also holds demographic data, only these four columns are read. */
export async function readSubmissions(file: string): Promise<Submission[]> {
  const { header, rows } = await readWholeTable(file);
  const [participant, submission, status] = ['Participant id', 'Submission id', 'Status'].map((name) => {
    const at = findColumn(header, [name]);
    if (at < 0)
      throw fileError(file, null, `there is no column “${name}”. Give the study’s export from Prolific.`);
    return at;
  });
  const time = findColumn(header, ['Time taken']);
  const mark = decimalMarkOf(rows.map(({ cells }) => cells[time] ?? '')) ?? '.';
  return rows.map(({ place, cells }) => {
    const idIn = (at: number): string => {
      const { data } = prolificId.safeParse(cells[at].trim());
      if (!data) throw fileError(file, place, `“${cells[at]}” under ${header[at]} is no Prolific id.`);
      return data;
    };
    const taken = cells[time]?.trim() ?? '';
    const seconds = readNumber(taken, mark);
    // It decides the bonus, so a time that cannot be read is not passed over.
    if (/\d/.test(taken) && (!seconds || seconds.unit))
      throw fileError(file, place, `“${taken}” under ${header[time]} is no number of seconds.`);
    return {
      participant: idIn(participant),
      submission: idIn(submission),
      status: cells[status]
        .trim()
        .toLowerCase()
        .replace(/[\s_]+/g, ' '),
      seconds: Number(seconds?.number) > 0 ? Number(seconds?.number) : null,
    };
  });
}

export const secondsOf = ({ active, entered }: Place): number => (active - entered) / 1000;

export function paceOf({ reward }: Study, times: (number | null)[]) {
  const seconds = median(times);
  return {
    minutes: seconds ? seconds / 60 : null,
    hourly: seconds ? Math.round((3600 * reward) / seconds) : null,
  };
}

function judge(
  db: ReadDb,
  study: Study,
  { status }: Submission,
  place?: Place,
): [Decision['verdict'], string] {
  if (status !== 'awaiting review') return ['left', `On Prolific it is ${status || 'without a status'}.`];
  if (!place) return ['look', 'No entry has these two ids: they never entered, or have withdrawn.'];
  const ban = findRecord(db, bans, place.person);
  if (ban) return ['look', `Banned: ${ban.reason}`];
  if (place.outcome === 'screened-out')
    return ['look', `Missed ${place.misses} of ${plural(study.screening.length, 'test question')}.`];
  const work = `${place.done} of ${plural(study.tasks, 'task')}`;
  if (!place.outcome) return ['look', `Did ${work}, and was not given the code.`];
  return ['approve', place.done < study.tasks ? `Did ${work}, and then none was left.` : `Did ${work}.`];
}

/** `bonus` is in pence or cents. By default it makes up the hourly pay that was planned, at the median time. */
export function reviewStudy(db: ReadDb, study: Study, submissions: Submission[], bonus?: number) {
  const keyOf = (ids: Pick<Place, 'participant' | 'submission'>): string =>
    `${ids.participant} ${ids.submission}`;
  const entries = new Map(placesOf(db, study.id).map((place) => [keyOf(place), place]));
  const listed = new Map(submissions.map((row) => [keyOf(row), row]));
  const decisions = [...listed].map(([key, row]): Decision => {
    const [verdict, reason] = judge(db, study, row, entries.get(key));
    const { participant, submission } = row;
    return { participant, submission, person: entries.get(key)?.person ?? null, verdict, reason };
  });
  for (const [key, { participant, submission, person, done }] of entries) {
    const reason = `The export lacks these ids: they are made up, or came later. Did ${plural(done, 'task')}.`;
    if (!listed.has(key)) decisions.push({ participant, submission, person, verdict: 'forged', reason });
  }
  const times = [...listed].flatMap(([key, { seconds }]) => {
    const place = entries.get(key);
    return place?.outcome === 'finished' && !findRecord(db, bans, place.person)
      ? [seconds ?? secondsOf(place)]
      : [];
  });
  const pace = paceOf(study, times);
  const shortfall = Math.max(0, Math.ceil(((pace.minutes ?? 0) * study.hourly) / 60) - study.reward);
  return { decisions, pace, currency: study.currency, bonus: bonus ?? shortfall };
}

/** Prolific's bulk approval takes ids between commas, and its bulk bonus a line of `id,amount` for each. */
export async function paymentFiles({
  decisions,
  bonus,
}: ReturnType<typeof reviewStudy>): Promise<OutputFile[]> {
  const approved = decisions.filter(({ verdict }) => verdict === 'approve').map((each) => each.participant);
  const reasons = decisions.map((each) => [
    each.participant,
    each.submission,
    each.person ?? '',
    each.verdict,
    each.reason,
  ]);
  return [
    { path: 'approve.txt', content: approved.join(',') },
    {
      path: 'bonuses.txt',
      content: bonus ? approved.map((id) => `${id},${(bonus / 100).toFixed(2)}\n`).join('') : '',
    },
    {
      path: 'reasons.csv',
      content: await tableBytes(
        [['participant', 'submission', 'alias', 'verdict', 'reason'], ...reasons],
        'csv',
      ),
    },
  ];
}
