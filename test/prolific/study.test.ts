import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { giveRuling } from '../../main/corpus/rulings.ts';
import { Links } from '../../main/tools/lab/links.ts';
import { stoppedClock } from '../desk/support.ts';
import { shared } from '../lab/support.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { espalier, espalierJson } from '../support/project.ts';
import {
  CODE,
  idsOf,
  openStudy,
  rightAnswers,
  sentenceFor,
  servedStudy,
  studyProject,
  YES,
} from './support.ts';

const stateOf = (person) => person.call('study.state');

async function write(person, pass, text) {
  const { task } = await person.call('write.next');
  pass(30);
  return person.call('write.submit', { ...task, text: text ?? sentenceFor(task) });
}

async function vote(person, answer = rightAnswers) {
  const { task } = await person.call('vote.next');
  await person.call('vote.cast', { ...task, ...answer(task.wording) });
  return task.wording;
}

test('the estimate gives time and pay, and says what is a guess or will not work', async () => {
  const project = await studyProject({ texts: 2, gold: 2 });
  const estimate = (choice) =>
    project.call('prolific.estimate', { task: 'single', places: 10, tasks: 10, ...choice });
  // Two minutes of reading, and twelve tasks of 45 s.
  expect(await estimate()).toMatchObject({
    terms: { minutes: 11, reward: 165 },
    total: 1650,
    warnings: [expect.stringContaining('guess'), expect.stringContaining('finish early')],
  });
  const entry = project.addEntry('Bridge', 'Vesk_Bridge | opened | 1950');
  for (let at = 0; at < 10; at++) project.addText(entry, `Text ${at}.`, { seconds: 90 });
  expect(await estimate({ currency: 'USD' })).toMatchObject({
    timed: 10,
    terms: { minutes: 20, reward: 400 },
  });
  await expect(estimate({ hourly: 5 })).rejects.toThrow('£6.00');
  await expect(estimate({ task: 'vote', screening: 1 })).rejects.toThrow('need 3 gold questions');
  await expect(estimate({ task: 'merge' })).rejects.toThrow('No such work');
});

test('a writer practises, writes their share and no more, and only then gets the code', async () => {
  const pass = stoppedClock();
  const { project, study, visitor, enter } = await servedStudy({}, { task: 'single', tasks: 2, practice: 1 });
  const about = await visitor.call('study.about', { study: study.id, ...idsOf(1) });
  expect(about).toEqual({ consent: 'We keep your texts.', minutes: 5, tasks: 2, screening: 0 });
  expect((await visitor.post('study.enter', { study: study.id, ...idsOf(1) })).error.code).toBe('invalid');
  expect((await visitor.post('study.state')).status).toBe(401);

  const person = await enter(1);
  await expect(person.call('write.next')).rejects.toThrow('no task to do now');
  expect(await person.call('study.finish')).toEqual({ finished: false });
  for (const step of [0, 0, 5]) await person.call('study.step', { step });
  expect(await stateOf(person)).toMatchObject({ stage: 'practice', done: 0, of: 1 });
  const { written } = await person.call('study.step', { step: 1, text: 'no' });
  expect(written.notes).toContainEqual(expect.objectContaining({ level: 'block' }));

  await write(person, pass);
  expect(await person.call('study.finish')).toEqual({ finished: false });
  expect(JSON.stringify(await stateOf(person))).not.toContain(CODE);
  await write(person, pass);
  await expect(person.call('write.next')).rejects.toThrow('no task to do now');
  const { person: alias, ...state } = await stateOf(person);
  expect(state).toMatchObject({ stage: 'finished', code: CODE });
  expect(project.db.column('SELECT author FROM texts')).toEqual([alias, alias]);

  const tables = project.db.column(`SELECT name FROM sqlite_schema WHERE type = 'table'`);
  const holding = (text) =>
    tables.filter((name) => JSON.stringify(project.db.all(`SELECT * FROM ${name}`)).includes(text));
  expect([holding(idsOf(1).participant), holding('127.0.0.1'), holding(person.token)]).toEqual([
    ['study_places'],
    [],
    [],
  ]);

  await person.call('study.withdraw');
  expect([holding(idsOf(1).participant), holding(alias), holding('Bridge opened in')]).toEqual([[], [], []]);
  expect(readFileSync(project.path).includes(idsOf(1).participant)).toBe(false);
  expect((await person.post('desk.state')).status).toBe(401);
  expect((await project.call('prolific.studies')).studies).toMatchObject([{ withdrawn: 1, people: [] }]);
  await project.call('share.stop');
  await shared(project);
  expect(new Links(project.db).all()).toEqual([]);
});

test('places are capped, need their secret, and are freed when idle', async () => {
  const pass = stoppedClock();
  const { project, enter, begin } = await servedStudy({}, { task: 'single', tasks: 3 });
  const [first, second] = [await begin(1), await enter(2)];
  await expect(enter(1)).rejects.toThrow('entered the study already');
  await expect(enter(3)).rejects.toThrow('no place free');
  await write(first, pass);
  pass(21 * 60);
  await expect(enter(1)).rejects.toThrow('entered the study already');
  await enter(2);
  expect((await second.post('study.state')).status).toBe(401);
  await enter(3);
  await expect(first.call('study.resume')).rejects.toThrow('no place free');
  await project.call('prolific.change', { study: 'Pilot', places: 4 });
  await first.call('study.resume');
  await project.call('prolific.change', { study: 'Pilot', closed: true });
  await expect(enter(4)).rejects.toThrow('has closed');
  expect(await stateOf(first)).toMatchObject({ stage: 'tasks', done: 1 });
});

test('entry has limits of its own', async () => {
  const { study, visitor } = await servedStudy({}, { task: 'single', tasks: 1, places: 20 });
  const enter = (number, more) =>
    visitor.post('study.enter', { study: study.id, ...idsOf(number), consents: true, ...more });
  expect((await enter(0, { participant: '{{%PROLIFIC_PID%}}' })).error.message).toContain(
    'Open the study from Prolific',
  );
  expect((await enter(0, { padding: 'x'.repeat(5000) })).status).toBe(413);
  const statuses = [];
  for (let at = 0; at < 9; at++) statuses.push((await enter(at)).status);
  expect(statuses).toEqual([...Array(8).fill(200), 429]);
});

test('a writer cannot skip their way to the code, and is banned for texts that are refused', async () => {
  const pass = stoppedClock();
  const { project, begin } = await servedStudy({}, { task: 'single', tasks: 2 });
  const person = await begin(1);
  const skip = async () => person.call('write.skip', (await person.call('write.next')).task);
  for (let at = 0; at < 3; at++) await skip();
  await expect(skip()).rejects.toThrow('at most 3');
  for (let at = 0; at < 10; at++) await write(person, pass, `no ${at}`);
  const state = await stateOf(person);
  expect(state).toMatchObject({ stage: 'banned', code: null });
  await project.call('ban.set', { person: state.person, reason: null });
  expect((await stateOf(person)).stage).toBe('tasks');
});

test('a study of single triples serves no merging, and ends when its work runs out', async () => {
  const pass = stoppedClock();
  const { project, begin } = await servedStudy({ inputs: 1 }, { task: 'single', tasks: 5 });
  const larger = project.addEntry('Bridge', 'Vesk_Bridge | opened | 1950', 'Vesk_Bridge | length | 80');
  await project.call('write.unlock', { entries: [larger], language: 'en' });
  expect(project.db.column('SELECT state FROM write_queue WHERE entry = ?', [larger])).toEqual(['ready']);
  const person = await begin(1);
  await write(person, pass);
  expect(await person.call('study.finish')).toEqual({ finished: true });
  expect(await stateOf(person)).toMatchObject({ code: CODE, done: 1 });
});

test('raters are tested, meet gold that they have not seen, and are banned for failing it', async () => {
  const choice = { task: 'vote', tasks: 8, practice: 1, screening: 2, screenOutCode: 'OUT1', places: 3 };
  const { project, begin, enter } = await servedStudy({ inputs: 0, texts: 8, gold: 7 }, choice);
  const prepared = async (number, answer) => {
    const person = await begin(number);
    const seen = [];
    for (const step of [1, 2, 3]) {
      const { wording } = (await stateOf(person)).exercise;
      const { known } = await person.call('study.step', { step, votes: answer(wording) });
      expect(known).toEqual(step === 1 ? rightAnswers(wording) : null);
      seen.push(wording);
    }
    return { person, seen };
  };

  const lazy = await prepared(1, () => YES);
  expect(await stateOf(lazy.person)).toMatchObject({ stage: 'screened-out', code: 'OUT1' });
  await expect(lazy.person.call('vote.next')).rejects.toThrow('no task to do now');

  const { person, seen } = await prepared(2, rightAnswers);
  for (let at = 0; at < 8; at++) expect(seen).not.toContain(await vote(person));
  expect(project.db.value('SELECT sum(gold) FROM votes')).toBe(4);
  expect(project.db.all('SELECT * FROM leases WHERE holds AND expires > ?', [Date.now()])).toEqual([]);
  expect((await stateOf(person)).code).toBe(CODE);

  const cheat = (await prepared(3, rightAnswers)).person;
  while ((await stateOf(cheat)).stage === 'tasks') await vote(cheat, () => ({ ...YES, fluency: false }));
  expect(await stateOf(cheat)).toMatchObject({ stage: 'banned', code: null });
  const next = await openStudy(project, { name: 'Next', task: 'vote', tasks: 8 });
  await expect(enter(3, next)).rejects.toThrow('cannot take part');

  // Under another alias, the honest rater gets only the texts that they have not rated.
  const again = await begin(2, next);
  while (!(await again.call('study.finish')).finished) await vote(again);
  const [before, after] = [await stateOf(person), await stateOf(again)].map(({ person: alias }) =>
    project.db.column('SELECT text FROM votes WHERE rater = ?', [alias]),
  );
  expect(after.length).toBeGreaterThan(3);
  expect(after.filter((text) => before.includes(text))).toEqual([]);
});

test('only those in both Prolific’s export and the study are approved, with a bonus that makes up the pay', async () => {
  const pass = stoppedClock();
  const { project, begin } = await servedStudy({}, { task: 'single', tasks: 1, places: 6 });
  for (const number of [1, 2, 3, 4]) await write(await begin(number), pass);
  await begin(5);
  const row = (number, status, submission = idsOf(number).submission) =>
    `${submission},${idsOf(number).participant},${status},600,"English, Dutch"`;
  const lines = [
    'Submission id,Participant id,Status,Time taken,Fluent languages',
    ...[1, 2, 5, 6].map((number) => row(number, 'AWAITING REVIEW')),
    row(3, 'APPROVED'),
    row(4, 'AWAITING REVIEW', 'cc01'),
  ];
  const [file, out] = [scratchFile('export.csv', lines.join('\n')), join(scratchFolder(), 'lists')];
  const review = await project.call('prolific.review', { study: 'Pilot', file, out });
  expect(review.decisions.map(({ participant, verdict }) => `${participant.at(-1)} ${verdict}`)).toEqual([
    '1 approve',
    '2 approve',
    '5 look',
    '6 look',
    '3 left',
    '4 look',
    '4 forged',
  ]);
  // Three minutes were expected, at £9 an hour, and ten were taken.
  expect(review).toMatchObject({ pace: { minutes: 10, hourly: 270 }, bonus: 105 });
  const [one, two] = [1, 2].map((number) => idsOf(number).participant);
  const read = (name) => readFileSync(join(out, name), 'utf8');
  expect([read('approve.txt'), read('bonuses.txt')]).toEqual([`${one},${two}`, `${one},1.05\n${two},1.05\n`]);
  expect(read('reasons.csv')).toContain('Did 0 of 1 task, and was not given the code.');
  const timed = (time) =>
    project.call('prolific.review', {
      study: 'Pilot',
      file: scratchFile('c.csv', lines.join('\n').replaceAll(',600,', `,"${time}",`)),
    });
  for (const time of ['1,200', '1 200', '1200,0']) expect((await timed(time)).pace.minutes).toBe(20);
  await expect(timed('00:20:00')).rejects.toThrow(
    'row 2: “00:20:00” under Time taken is no number of seconds',
  );
  await expect(
    project.call('prolific.review', { study: 'Pilot', file: scratchFile('b.csv', 'a,b\n1,2') }),
  ).rejects.toThrow('no column “Participant id”');
});

test('a merging study shows the sentences, and its release holds no id; the commands follow it', async () => {
  const pass = stoppedClock();
  const project = await studyProject({ inputs: 1 });
  const accept = (id) => project.edit((db) => giveRuling(db, id, 'accepted', ''));
  const facts = ['Vesk_Bridge | opened | 1950', 'Vesk_Bridge | architect | Mira_Voss'];
  const sentences = ['Vesk Bridge opened in 1950.', 'The architect of Vesk Bridge is Mira Voss.'];
  for (const [at, fact] of facts.entries())
    accept(project.addText(project.addEntry('Bridge', fact), sentences[at]));
  project.addEntry('Bridge', ...facts);
  const { holder } = await shared(project);
  const choice = '--task merge --places 2 --tasks 1 --practice 0'.split(' ');
  expect(espalierJson('prolific', 'estimate', project.path, ...choice).terms.minutes).toBe(4);
  const study = await openStudy(project, { task: 'merge', tasks: 1 });
  const entry = { study: study.id, ...idsOf(1), consents: true };
  const person = holder((await holder('').call('study.enter', entry)).token);
  await person.call('study.step', { step: 0 });
  expect((await person.call('write.next')).task.sentences.map(({ text }) => text)).toEqual(sentences);
  accept((await write(person, pass, 'Vesk Bridge, whose architect is Mira Voss, opened in 1950.')).id);
  expect((await stateOf(person)).code).toBe(CODE);

  const { participant, submission } = idsOf(1);
  await project.call('release.create', { name: '1' });
  const out = scratchFolder();
  for (const format of ['webnlg-xml', 'jsonl'])
    await project.call('release.export', { name: '1', format, out: join(out, format) });
  const released = readdirSync(out, { recursive: true, withFileTypes: true })
    .filter((each) => each.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8'))
    .join();
  expect(released).toContain('whose architect is Mira Voss');
  expect(released).not.toMatch(new RegExp(`${participant}|${submission}`));

  expect(espalierJson('prolific', 'change', project.path, 'Pilot', '--close').closed).toBe(true);
  expect(espalier('prolific', 'list', project.path).stdout).toContain('Pilot is closed: 1 of 2 places taken');
  const file = scratchFile(
    'export.csv',
    `Export\n\nsubmission ID;participant ID;status\n${submission};${participant.toUpperCase()};Awaiting_Review\n`,
  );
  expect(espalierJson('prolific', 'review', project.path, 'Pilot', file).decisions).toMatchObject([
    { participant, verdict: 'approve' },
  ]);
});
