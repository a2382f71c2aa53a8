import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { call } from '../../main/api/perform.ts';
import { goldId } from '../../main/stages/vote/votes.ts';
import { readPacket } from '../../main/tools/exchange/packet-file.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { espalierJson, testProject } from '../support/project.ts';
import { labWithTexts } from './lab.ts';
import { make, receive, work } from './packets.ts';

const YES = {
  kind: 'vote',
  fluency: true,
  adequacy: true,
  grammar: true,
  comment: '',
  faultyTriple: null,
  seconds: 8,
};

test('each text goes to as many raters as the rule asks, evenly, and a packet names no author', async () => {
  const { project, texts } = await labWithTexts(4);
  const packets = await make(project, 'vote', ['Ben', 'Cy', 'Di', 'Ed']);
  expect(packets.map(({ tasks }) => tasks)).toEqual([3, 3, 3, 3]);
  const assigned = packets.flatMap(({ path }) => readPacket(path).tasks.map(({ vote }) => vote.text));
  expect(assigned.sort()).toEqual([...texts, ...texts, ...texts].sort());
  expect(gunzipSync(readFileSync(packets[0].path)).toString()).not.toMatch(/Wendy|Cy\b|Ana\b/);
  await expect(make(project, 'vote', ['Flo'])).rejects.toThrow('No task is waiting');

  for (const packet of packets) await work(packet, () => YES);
  await receive(project, ...packets);
  expect((await project.call('corpus.texts')).texts.map(({ status }) => status)).toEqual(
    Array(4).fill('accepted'),
  );
});

test('a half-done packet comes in, again without doubling, and its rest can be reassigned', async () => {
  const { project } = await labWithTexts(4);
  const [packet] = await make(project, 'vote', ['Ben']);
  await work(packet, () => YES, 1);
  expect(espalierJson('merge', project.path, packet.path)).toMatchObject({
    votes: 1,
    unanswered: 3,
    conflicts: [],
  });
  await work(packet, () => YES, 1);
  expect(await receive(project, packet)).toMatchObject([{ votes: 1, known: 1 }]);
  expect(project.db.column('SELECT rater FROM votes')).toEqual(['Ben', 'Ben']);
  await expect(project.call('packets.next', { out: scratchFolder() })).rejects.toThrow('Nobody has returned');

  const handedOn = await project.call('packets.reassign', {
    packet: packet.id,
    person: 'Cy',
    out: scratchFolder(),
  });
  expect(handedOn.packets).toMatchObject([{ person: 'Cy', tasks: 2 }]);
  expect((await project.call('packets.list')).packets.find(({ person }) => person === 'Ben')).toMatchObject({
    out: 0,
    done: 2,
    recalled: 2,
  });
  expect((await project.call('packets.next', { out: scratchFolder() })).packets).toMatchObject([
    { person: 'Ben', tasks: 2 },
  ]);
});

test('gold questions are mixed in, and their answers stay behind', async () => {
  const { project, texts } = await labWithTexts(3);
  await project.call('write.review', { id: texts[0], status: 'rejected' });
  project.edit((db) => {
    const { revision, triplesKey, text: wording } = db.get('SELECT * FROM texts WHERE id = ?', [texts[0]]);
    const fields = {
      text: texts[0],
      revision,
      triplesKey,
      wording,
      triples: [['a', 'b', 'c']],
      curator: 'Ana',
      fluency: null,
      adequacy: false,
      grammar: null,
    };
    db.put({ name: 'gold_questions' }, { id: goldId(texts[0], revision), ...fields });
  });
  const [packet] = await make(project, 'vote', ['Ben']);
  const { tasks } = readPacket(packet.path);
  expect(new Set(tasks.map(({ vote }) => Object.keys(vote).join())).size).toBe(1);
  expect(JSON.stringify(tasks)).not.toMatch(/adequacy|gold/);
  await work(packet, () => YES);
  await receive(project, packet);
  expect(project.db.column('SELECT gold FROM votes ORDER BY gold')).toEqual([false, false, true]);
});

test('writing is checked in the packet, leaves the queue while it is out, and is marked where its data changed', async () => {
  const project = testProject('Ana');
  const entry = project.addEntry('Bridge', 'Orla_Bridge | opened | 1931');
  await project.call('write.setLanguages', { languages: [{ code: 'en', quota: 2, from: null }] });
  const packets = await make(project, 'write', ['Ben', 'Cy', 'Di']);
  expect(packets.map(({ person }) => person)).toEqual(['Ben', 'Cy']);
  expect((await project.call('write.next')).task).toBeNull();

  const holder = await work(packets[0], null, 0);
  const { task } = await call(holder, 'packet.next', {});
  expect(
    await call(holder, 'packet.answer', {
      task: task.id,
      answer: { kind: 'text', text: 'Orla_Bridge | opened | 1931', seconds: 20 },
    }),
  ).toMatchObject({ saved: false });
  await work(packets[0], () => ({ kind: 'text', text: 'Orla Bridge opened in 1931.', seconds: 20 }));
  await work(packets[1], () => ({ kind: 'skip' }));
  espalierJson(
    'clarify',
    project.path,
    '--category',
    'Bridge',
    '--property',
    'opened',
    '--to',
    'openingYear',
  );

  expect(await receive(project, ...packets)).toMatchObject([{ texts: 1, changedSince: 1 }, { passed: 1 }]);
  expect((await project.call('corpus.texts')).texts).toMatchObject([
    { author: 'Ben', status: 'pending', outOfDate: true },
  ]);
  expect(project.db.column('SELECT person FROM blocked_attempts')).toEqual(['Ben']);
  expect((await project.call('write.next')).task.entry).toBe(entry);
  await project.call('history.undo');
  expect(await receive(project, packets[0])).toMatchObject([{ texts: 1 }]);
});

test('a foreign, damaged, newer or endless packet is refused by name', async () => {
  const { project } = await labWithTexts(1);
  const [packet] = await make(project, 'vote', ['Ben']);
  await expect(receive(testProject(), packet)).rejects.toThrow(/Ben-1-vote.*belongs to another project/);
  const refusal = (bytes) => expect(() => readPacket(scratchFile('x.espalier-packet', bytes)));
  refusal(readFileSync(packet.path).subarray(0, 200)).toThrow(/x\.espalier-packet: .*cut short/);
  refusal(gzipSync('{"version": 99}')).toThrow('newer Espalier');
  refusal(gzipSync(Buffer.alloc(70 * 2 ** 20), { level: 1 })).toThrow('at most 64 MB');
  writeFileSync(
    packet.path,
    gzipSync(JSON.stringify({ ...readPacket(packet.path), answers: [{ task: 'other', answer: YES }] })),
  );
  await expect(receive(project, packet)).rejects.toThrow(/answer 1: it belongs to no task/);
});

test('recalling a packet frees its open tasks and keeps its answers, and late answers still count', async () => {
  const { project } = await labWithTexts(3);
  const [packet] = await make(project, 'vote', ['Ben', 'Cy', 'Di']);
  const progress = async () =>
    (await project.call('packets.list')).packets.find(({ id }) => id === packet.id);
  await work(packet, () => YES, 1);
  await receive(project, packet);
  await expect(make(project, 'vote', ['Ed'])).rejects.toThrow('No task is waiting');

  expect(await project.call('packets.recall', { packet: packet.id })).toEqual({ tasks: 2 });
  expect(await progress()).toMatchObject({ out: 0, done: 1, recalled: 2 });
  expect(await project.call('packets.recall', { packet: packet.id })).toEqual({ tasks: 0 });
  expect(await make(project, 'vote', ['Ed'])).toMatchObject([{ tasks: 2 }]);

  await work(packet, () => YES, 1);
  expect(await receive(project, packet)).toMatchObject([{ votes: 1, known: 1 }]);
  expect(await progress()).toMatchObject({ out: 0, done: 2, recalled: 1 });
  await expect(project.call('packets.recall', { packet: 'none' })).rejects.toThrow('no packet none');
});

/** The packet as it is now, and with `released` as Espalier 1 would have saved it. */
function snapshot({ path }, released = false) {
  const packet = readPacket(path);
  const answers = packet.answers.map(({ task, answer }) => ({ task, answer }));
  const content = released ? { ...packet, answers, withdrawn: undefined, otherDrafts: undefined } : packet;
  return { path: scratchFile('copy.espalier-packet', gzipSync(JSON.stringify(content))) };
}

async function amended(packet, answers, released) {
  const copies = [];
  for (const answer of answers) {
    const holder = await work(packet, null, 0);
    if (copies.length) await call(holder, 'packet.takeBack', {});
    await work(packet, () => answer, 1);
    copies.push(snapshot(packet, released));
  }
  return copies;
}

test.each([false, true])(
  'an amended text undoes no curator’s work, and an older copy adds nothing (released: %s)',
  async (released) => {
    const project = testProject('Ana');
    project.addEntry('Bridge', 'Orla_Bridge | opened | 1931');
    const [packet] = await make(project, 'write', ['Ben', 'ben']);
    const written = ['opened in', 'was opened in', 'dates from', 'first opened in'].map((words, at) => ({
      kind: 'text',
      text: `Orla Bridge ${words} 1931.`,
      seconds: released ? 20 + at : 20,
    }));
    const copies = await amended(packet, [{ kind: 'skip' }, ...written], released);
    const texts = async () => (await project.call('corpus.texts')).texts;

    await receive(project, copies[2]);
    expect(await receive(project, copies[0], copies[1])).toMatchObject(
      Array(2).fill({ texts: 0, passed: 0, older: 1 }),
    );
    const { fingerprint } = await project.call('packets.receive', { paths: [copies[3].path], dryRun: true });
    expect(await receive(project, copies[3])).toMatchObject([{ texts: 1, amended: 1 }]);
    await expect(
      project.call('packets.receive', { paths: [copies[3].path], seen: fingerprint }),
    ).rejects.toThrow('has changed');
    expect(await texts()).toMatchObject([{ text: written[2].text }]);

    const fixed = { text: 'In 1931, Orla Bridge opened.', status: 'accepted' };
    await project.call('text.edit', { id: (await texts())[0].id, text: fixed.text, accept: true });
    expect(await receive(project, copies[4])).toMatchObject([{ texts: 1, beside: 1 }]);
    await receive(project, ...copies);
    expect(await texts()).toMatchObject([fixed, { text: written[3].text, author: 'Ben', status: 'pending' }]);
    expect((await project.call('packets.list')).packets).toMatchObject([{ done: 1, skipped: 0 }]);
  },
);

test.each([false, true])(
  'an amended vote replaces the first, which does not return (released: %s)',
  async (released) => {
    const { project } = await labWithTexts(2);
    const [packet] = await make(project, 'vote', ['Ben']);
    const [unsent, first, second] = await amended(
      packet,
      [{ ...YES, fluency: false }, YES, { ...YES, grammar: false }],
      released,
    );
    await receive(project, first);
    expect(await receive(project, second)).toMatchObject([{ votes: 1, amended: 1 }]);
    expect(await receive(project, first)).toMatchObject([{ votes: 0, older: 1 }]);
    await work(packet, () => YES);
    await receive(project, snapshot(packet, released));
    expect(await receive(project, unsent)).toMatchObject([{ votes: 0, older: 1, unanswered: 0 }]);
    expect(project.db.column('SELECT grammar FROM votes ORDER BY grammar')).toEqual([false, true]);
  },
);

test('a draft outlives a skip and the taking back of another answer', async () => {
  const project = testProject('Ana');
  for (const name of ['Orla', 'Tarn']) project.addEntry('Bridge', `${name}_Bridge | opened | 1931`);
  const [packet] = await make(project, 'write', ['Ben']);
  const holder = await work(packet, null, 0);
  const next = async () => (await call(holder, 'packet.next', {})).task;
  for (const text of ['First', 'Second']) {
    const { id: task } = await next();
    await call(holder, 'packet.draft', { task, text, seconds: 3 });
    await call(holder, 'packet.answer', { task, answer: { kind: 'skip' } });
  }
  await call(holder, 'packet.takeBack', {});
  expect((await next()).writing.draft.text).toBe('Second');
  await call(holder, 'packet.unskip', {});
  const { id, writing } = await next();
  expect(writing.draft.text).toBe('First');
  const { advice } = await call(holder, 'packet.advice', { task: id, text: 'It opend in 1931.' });
  expect(advice[0]).toMatchObject({ validator: 'spelling', span: { start: 3, end: 8 } });
});
