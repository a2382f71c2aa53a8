import { expect } from 'vitest';
import { call } from '../../main/api/perform.ts';
import { Session } from '../../main/api/session.ts';
import { scratchFolder } from '../support/files.ts';

export const make = async (project, task, people, more = {}) =>
  (await project.call('packets.make', { task, people, out: scratchFolder(), ...more })).packets;
export const receive = async (project, ...packets) =>
  (await project.call('packets.receive', { paths: packets.map(({ path }) => path) })).receipts;

/** Answers a packet's tasks as its holder would, with no project. */
export async function work({ path }, answerOf, most = Infinity) {
  const session = new Session(null);
  await call(session, 'project.open', { path });
  for (let done = 0; done < most; done++) {
    const { task } = await call(session, 'packet.next', {});
    if (!task) break;
    expect(await call(session, 'packet.answer', { task: task.id, answer: answerOf(task) })).toMatchObject({
      saved: true,
    });
  }
  return session;
}
