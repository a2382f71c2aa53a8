import { join } from 'node:path';
import * as z from 'zod';
import type { ReadDb } from '../../../db/connection.ts';
import type { Edit } from '../../../db/edit.ts';
import { errandsOf } from '../../../db/errands/errands.ts';
import { packetErrands } from '../../../db/errands/tables.ts';
import { listPackets, type PacketProgress, tasksOut } from '../../../db/exchange/packets.ts';
import { PACKET_WORKS, packetTasks } from '../../../db/exchange/tables.ts';
import { plural } from '../../common/counts.ts';
import { UserError } from '../../common/errors.ts';
import { personName } from '../../common/people.ts';
import { writeFiles } from '../../common/write-files.ts';
import { chosenCategory } from '../../corpus/known-names.ts';
import { fileNameOf } from '../../corpus/numbering.ts';
import { knownSpelling, nameMatcher } from '../../corpus/people.ts';
import { languageCode } from '../../corpus/texts.ts';
import { requireLanguage } from '../../corpus/writing-settings.ts';
import { type JobContext, job, query } from '../../project/operation.ts';
import { MOST_PACKET_TASKS, PACKET_EXTENSION } from '../../project/packet-name.ts';
import { fingerprintOf, requireAsSeen, seen } from '../../project/seen.ts';
import { isBanned } from '../../stages/vote/tasks.ts';
import { findStudy } from '../study/study.ts';
import { assign, type Order } from './assign.ts';
import { packetBytes } from './packet-file.ts';
import type { Receipt } from './receipt.ts';
import { readReturned, receive } from './receive.ts';

const destination = z.object({ out: z.string().min(1), overwrite: z.boolean().default(false) });

export interface Sent {
  packets: { id: string; person: string; tasks: number; path: string }[];
  /** Those for whom no task was left. */
  idle: string[];
}

/** The files are written inside the edit, so that no task is out unless its packet exists. */
function send(
  context: JobContext,
  { out, overwrite }: z.output<typeof destination>,
  ordersOf: (db: Edit) => Order[],
): Sent {
  return context.edit('Make packets', (db) => {
    const orders = ordersOf(db);
    const made = assign(db, orders, context.report);
    if (!made.length) throw new UserError('No task is waiting for these people.', 'not-found');
    db.label = `Make ${plural(made.length, 'packet')}`;
    const files = made.map(({ row, packet }) => ({
      path: `${fileNameOf(row.person)}-${row.number}-${row.task}-${row.id.slice(0, 4)}.${PACKET_EXTENSION}`,
      content: packetBytes(packet),
    }));
    writeFiles(out, files, { overwrite, publish: context.publish });
    return {
      packets: made.map(({ row, packet }, index) => ({
        id: row.id,
        person: row.person,
        tasks: packet.tasks.length,
        path: join(out, files[index].path),
      })),
      idle: orders
        .map(({ person }) => person)
        .filter((person) => !made.some(({ row }) => row.person === person)),
    };
  });
}

function requirePacket(db: ReadDb, id: string): PacketProgress {
  const packet = listPackets(db).find((each) => each.id === id);
  if (!packet) throw new UserError(`The project has no packet ${id}.`, 'not-found');
  return packet;
}

/** Gives the inputs that were out to write for, or else the texts or items. */
function recall(db: Edit, packet: string): string[] {
  const tasks = tasksOut(db, packet);
  const errands = errandsOf(db, packet).filter(({ state }) => state === 'out');
  for (const task of tasks) db.put(packetTasks, { ...task, state: 'recalled' });
  for (const errand of errands) db.put(packetErrands, { ...errand, state: 'recalled' });
  db.derive();
  return [
    ...tasks.map(({ kind, entry, text }) => (kind === 'vote' && text ? text : entry)),
    ...errands.map(({ item }) => item),
  ];
}

const hasEnded = (db: ReadDb, study: string | null): boolean =>
  study !== null && (findStudy(db, study)?.closed ?? true);

/** Everyone whose packets are all back gets another like their last. */
function nextOrders(db: ReadDb): Order[] {
  const all = listPackets(db);
  const latest = all.filter((packet) => all.find(({ person }) => person === packet.person) === packet);
  const free = latest.filter(
    ({ person }) =>
      !isBanned(db, person) && !all.some((packet) => packet.person === person && packet.out > 0),
  );
  if (!free.length) throw new UserError('Nobody has returned all of their tasks yet.', 'not-found');
  return free
    .filter(({ study }) => !hasEnded(db, study))
    .map(({ person, task, language, category, size, study }) => ({
      study,
      person,
      task,
      language,
      category,
      size,
    }));
}

function previewOf(db: ReadDb, paths: readonly string[]): { receipts: Receipt[]; fingerprint: string } {
  const returned = paths.map((path) => readReturned(db, path));
  return {
    receipts: returned.map(({ receipt }) => receipt),
    fingerprint: fingerprintOf(returned.map(({ fresh, receipt }) => [fresh, receipt])),
  };
}

export const packetOperations = {
  'packets.list': query(z.object({}), ({ db }) => ({ packets: listPackets(db) })),

  'packets.make': job(
    'Making packets',
    destination.extend({
      task: z.enum(PACKET_WORKS),
      /** For the task `study`. It need not be named while only one is open. */
      study: z.string().optional(),
      people: z.array(personName).min(1, 'Name at least one person.'),
      language: languageCode.optional(),
      category: z.string().optional(),
      size: z.int().min(1).max(MOST_PACKET_TASKS, 'A packet may have at most 2,000 tasks.').default(100),
    }),
    (context, { task, study, people, language, category, size, ...where }) =>
      send(context, where, (db) => {
        const common = {
          task,
          study,
          size,
          language: requireLanguage(db, language).code,
          category: chosenCategory(db, category),
        };
        return [...new Set(people.map(nameMatcher(db)))].map((person) => ({ ...common, person }));
      }),
  ),

  'packets.next': job('Making packets', destination, (context, where) => send(context, where, nextOrders)),

  'packets.recall': job('Recalling a packet', z.object({ packet: z.string() }), (context, { packet }) =>
    context.edit(`Recall a packet of ${requirePacket(context.db, packet).person}`, (db) => ({
      tasks: recall(db, packet).length,
    })),
  ),

  /** Tasks that the other person may not do, such as rating their own text, return to the queue. */
  'packets.reassign': job(
    'Reassigning a packet',
    destination.extend({ packet: z.string(), person: personName }),
    (context, { packet, person, ...where }) =>
      send(context, where, (db) => {
        const { task, language, category, size, study } = requirePacket(db, packet);
        const among = recall(db, packet);
        // A study's rota chooses each person's items, so the other person only gets as many.
        const share = study ? { study, size: among.length } : { among, size };
        return [{ person: knownSpelling(db, person), task, language, category, ...share }];
      }),
  ),

  'packets.receive': job(
    'Taking packets in',
    z.object({ paths: z.array(z.string().min(1)).min(1), dryRun: z.boolean().default(false), seen }),
    (context, { paths, dryRun, seen }) => {
      if (dryRun) return previewOf(context.db, paths);
      return context.edit('Take packets in', (db) => {
        if (seen) requireAsSeen(seen, previewOf(db, paths).fingerprint, 'What these packets bring');
        const receipts = paths.map((path) => {
          const returned = readReturned(db, path);
          receive(db, returned);
          db.derive();
          return returned.receipt;
        });
        db.label = `Take in the work of ${[...new Set(receipts.map(({ person }) => person))].join(', ')}`;
        return { receipts, fingerprint: seen };
      });
    },
  ),
};
