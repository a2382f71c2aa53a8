import { copyFileSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { call } from '../../main/api/perform.ts';
import { readPacket, savePacket } from '../../main/tools/exchange/packet-file.ts';
import { guest } from '../desk/support.ts';
import { copyOf, merge } from '../exchange/copies.ts';
import { make, receive, work } from '../exchange/packets.ts';
import { projectWithStudy, summary } from '../study/lab.ts';
import { scratchFolder } from '../support/files.ts';
import { answerTo, projectToAnnotate, reviews } from './lab.ts';

const confirmed = (changes) => (task) => ({ kind: 'errand', given: answerTo(task.errand, changes) });
const waiting = async (project) => (await project.call('layers.next', { count: 10 })).tasks.length;

test('texts in a packet leave the queue of annotation, also in a merged copy, until undone or recalled', async () => {
  const { project } = projectToAnnotate();
  const copy = copyOf(project, 'Cleo');
  const [packet] = await make(project, 'annotate', ['Ben'], { size: 2 });
  expect([await waiting(project), readPacket(packet.path).version]).toEqual([1, 2]);
  expect(gunzipSync(readFileSync(packet.path)).toString()).not.toMatch(/Wendy|Ana\b/);
  await merge(copy, project);
  expect(await waiting(copy)).toBe(1);
  await project.call('history.undo');
  expect(await waiting(project)).toBe(3);
  await project.call('history.redo');

  // His link neither repeats the packet's texts nor frees them.
  const sent = readPacket(packet.path).tasks.map(({ errand }) => errand.task.text);
  expect(sent).not.toContain((await guest(project, 'Ben', 'annotator')('errand.next')).errand.task.text);
  expect(await waiting(project)).toBe(0);

  const moved = await project.call('packets.reassign', {
    packet: packet.id,
    person: 'Dov',
    out: scratchFolder(),
  });
  expect(readPacket(moved.packets[0].path).tasks.map(({ errand }) => errand.task.text)).toEqual(sent);
  await project.call('packets.recall', { packet: moved.packets[0].id });
  expect(await waiting(project)).toBe(2);
});

test('annotations come back once, on texts that were edited or removed meanwhile too', async () => {
  const { project, texts } = projectToAnnotate();
  const [packet] = await make(project, 'annotate', ['Ben']);
  await work(packet, confirmed());
  await project.call('text.edit', { id: texts[0], text: 'Orla Bridge was opened in 1931.' });
  await project.call('text.remove', { id: texts[1] });
  expect(await receive(project, packet, packet)).toMatchObject([
    { annotations: 2, changedSince: 1, gone: 1, unanswered: 0 },
    { annotations: 0, known: 3 },
  ]);
  expect(
    reviews(project)
      .map(({ text }) => text)
      .sort(),
  ).toEqual([texts[0], texts[2]].sort());
  expect((await project.call('packets.list')).packets).toMatchObject([{ task: 'annotate', out: 0, done: 3 }]);
});

test('a study’s packet is blind, an amendment replaces an answer, and an older copy does not', async () => {
  const project = await projectWithStudy({ inputs: 2, raters: 1, checkEvery: 0 });
  const [packet, other] = await make(project, 'study', ['Ben', 'Cleo']);
  expect([packet.tasks, other.tasks]).toEqual([2, 2]);
  expect(gunzipSync(readFileSync(packet.path)).toString()).not.toMatch(/Copy|Clip/);
  expect((await project.call('studies.next', { study: 'Pilot' })).tasks).toEqual([]);

  const holder = await work(packet, confirmed({ answers: { Adequacy: 10 } }));
  const older = { path: `${packet.path}.older` };
  copyFileSync(packet.path, older.path);
  expect(await receive(project, packet)).toMatchObject([{ judgements: 2 }]);
  expect((await call(holder, 'packet.takeBack', {})).given.answer.answers).toEqual({ Adequacy: 10 });
  await work(packet, confirmed({ answers: { Adequacy: 90 } }));
  expect(await receive(project, packet, older)).toMatchObject([
    { judgements: 1, amended: 1, known: 1 },
    { judgements: 0, older: 1 },
  ]);
  expect(project.db.column(`SELECT answers ->> 'Adequacy' FROM ratings ORDER BY 1`)).toEqual([10, 90]);

  await work(other, confirmed({ answers: { Adequacy: 101 } }), 1);
  await expect(receive(project, other)).rejects.toThrow(/answer 1: The answer to “Adequacy” must be/);
  const altered = readPacket(other.path);
  altered.answers[0].answer = confirmed()(readPacket(packet.path).tasks[0]);
  savePacket(other.path, altered);
  await expect(receive(project, other)).rejects.toThrow('does not suit its task');
  expect((await summary(project)).filled).toBe(2);
});
