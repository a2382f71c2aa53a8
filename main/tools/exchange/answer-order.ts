/**
 * A packet may come back several times, in any order. Each answer lists those that its holder took back
 * before it, which tells an amendment from an older copy. An answer given in Espalier 1 has no such list, and
 * is placed by what else the file shows.
 */
import type { ReadDb } from '../../../db/connection.ts';
import { answerTrails, type PacketTaskRow, packetTasks } from '../../../db/exchange/tables.ts';
import { keptVersions } from '../../../db/history/kept-versions.ts';
import { findRecord } from '../../../db/records.ts';
import { contentId } from '../../common/ids.ts';
import { textsGivenFor } from './answer-text.ts';
import type { PacketAnswer } from './packet-model.ts';

export interface Answered {
  task: PacketTaskRow;
  answer: PacketAnswer;
  replaces?: string[];
}

export const isWork = ({ kind }: PacketAnswer): boolean => kind === 'text' || kind === 'vote';

export const trailOf = ({ answer, replaces = [] }: Omit<Answered, 'task'>): string[] => [
  ...replaces,
  contentId(answer),
];

/** `lagging`: the file lacks answers that the project has from this packet. */
export function isOlder(db: ReadDb, answered: Answered, lagging: boolean): boolean {
  const { task, answer, replaces } = answered;
  if (!task.answer) return false;
  const stored = findRecord(db, answerTrails, task.id)?.trail;
  const [trail, taken] = [trailOf(answered), stored?.at(-1) === task.answer ? stored : []];
  if (trail.every((hash, at) => hash === taken[at])) return true;
  if (replaces?.includes(task.answer)) return false;
  if (keptVersions(db, packetTasks, task.id).some(({ row }) => row.answer === trail.at(-1))) return true;
  if (task.state === 'done' && !isWork(answer)) return true;
  if (replaces || (task.state !== 'done' && isWork(answer))) return false;
  // The clock of a text runs on when it is taken back.
  const seconds = textsGivenFor(db, task).at(-1)?.seconds ?? null;
  if (answer.kind !== 'text' || answer.seconds === null || seconds === null || answer.seconds === seconds)
    return lagging;
  return answer.seconds < seconds;
}
