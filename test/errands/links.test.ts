import { expect, test } from 'vitest';
import { guest, refused, stoppedClock } from '../desk/support.ts';
import { shared } from '../lab/support.ts';
import { CODE, idsOf, openStudy } from '../prolific/support.ts';
import { projectWithStudy, summary } from '../study/lab.ts';
import { answerTo, projectToAnnotate, reviews } from './lab.ts';

test('annotators lease different texts within their remit, and an answer counts once, at the server’s time', async () => {
  const pass = stoppedClock();
  const { project, texts } = projectToAnnotate();
  const [ben, cleo, dov] = ['Ben', 'Cleo', 'Dov'].map((name) =>
    guest(project, name, 'annotator', { categories: ['Bridge'] }),
  );
  const next = async (person, input) => (await person('errand.next', input)).errand;
  const [his, hers] = [await next(ben), await next(cleo)];
  expect([his.task.text, hers.task.text].sort()).toEqual(texts.slice(0, 2).sort());
  expect([await next(dov), await next(ben)]).toEqual([null, his]);
  expect(JSON.stringify(his)).not.toMatch(/Wendy|Ana/);
  await expect(ben('errand.answer', { given: answerTo(hers) })).rejects.toMatchObject(refused('forbidden'));
  await expect(ben('errand.answer', { given: answerTo(his, { revision: 'other' }) })).rejects.toThrow(
    'changed',
  );

  pass(12);
  for (let times = 0; times < 2; times++) await ben('errand.answer', { given: answerTo(his) });
  await expect(ben('errand.answer', { given: answerTo(his, { marks: [] }) })).rejects.toMatchObject(
    refused('conflict'),
  );
  expect(reviews(project)).toEqual([{ text: his.task.text, annotator: 'Ben', seconds: 12 }]);
  expect((await ben('desk.state')).done.annotations).toBe(1);

  await expect(cleo('errand.takeBack')).rejects.toThrow('no answer to take back');
  expect((await ben('errand.takeBack')).answer.text).toBe(his.task.text);
  expect([reviews(project), await next(dov), await next(ben)]).toEqual([[], null, his]);
  expect(await next(cleo, { skipped: [hers.task.text] })).toBeNull();
  expect(await next(dov)).toEqual(hers);
});

test('an evaluator’s link is for one study, blind, and frees its place when it is revoked', async () => {
  const pass = stoppedClock();
  const project = await projectWithStudy({ inputs: 1, raters: 1, checkEvery: 0 });
  const { invite } = await shared(project);
  await expect(invite('Ben', 'rater', { study: 'Pilot' })).rejects.toThrow('Only an evaluator');
  await expect(invite('Ben', 'evaluator', { languages: ['en'] })).rejects.toThrow('no languages');
  const [ben, cleo, dov] = [
    await invite('Ben', 'evaluator'),
    await invite('Cleo', 'evaluator'),
    await invite('Dov', 'evaluator'),
  ];
  const next = async (person) => (await person.call('errand.next')).errand;
  const [his, hers] = [await next(ben), await next(cleo)];
  expect([his.task.item === hers.task.item, await next(dov)]).toEqual([false, null]);
  expect(JSON.stringify(his)).not.toMatch(/Copy|Clip/);
  expect((await ben.post('errand.answer', { given: answerTo(hers) })).status).toBe(403);

  pass(7);
  for (let times = 0; times < 2; times++) await ben.call('errand.answer', { given: answerTo(his) });
  expect(project.db.all('SELECT rater, seconds FROM ratings')).toEqual([{ rater: 'Ben', seconds: 7 }]);
  expect((await project.call('share.status')).people[0]).toMatchObject({ judgements: 1, studyName: 'Pilot' });
  await project.call('ban.set', { person: 'Ben', reason: 'Careless' });
  expect([await next(ben), (await summary(project)).filled]).toEqual([null, 0]);
  await project.call('ban.set', { person: 'Ben', reason: null });
  await ben.call('errand.takeBack');
  expect((await summary(project)).filled).toBe(0);
  await project.call('share.revoke', { name: 'Cleo' });
  expect((await next(dov)).task.item).toBe(hers.task.item);

  await project.call('studies.change', { study: 'Pilot', closed: true });
  expect(await next(dov)).toBeNull();
  await expect(invite('Eve', 'evaluator')).rejects.toThrow('No study is open');
});

test('participants from Prolific judge their share, once, and are banned for failing attention checks', async () => {
  const project = await projectWithStudy({ inputs: 12, raters: 3, checkEvery: 2 });
  const { holder } = await shared(project);
  const choice = { task: 'study', tasks: 8, places: 3, practice: 2 };
  const [first, second] = [
    await openStudy(project, choice),
    await openStudy(project, { ...choice, name: 'More' }),
  ];
  const enter = (study, number) =>
    holder('').call('study.enter', { study: study.id, ...idsOf(number), consents: true });
  const takePart = async (number, changes) => {
    const person = holder((await enter(first, number)).token);
    await person.call('study.step', { step: 0 });
    while ((await person.call('study.state')).stage === 'tasks')
      await person.call('errand.answer', {
        given: answerTo((await person.call('errand.next')).errand, changes),
      });
    await expect(person.call('errand.next')).rejects.toThrow('no task to do now');
    return { person, ...(await person.call('study.state')), call: person.call };
  };
  const honest = await takePart(1);
  expect(honest).toMatchObject({ stage: 'finished', done: 8, code: CODE });
  const { filled } = await summary(project);
  expect(await takePart(2, { answers: { Adequacy: 100 } })).toMatchObject({ stage: 'banned', code: null });
  expect([filled > 0, (await summary(project)).filled]).toEqual([true, filled]);
  await expect(enter(second, 1)).rejects.toThrow('cannot take part');
  await honest.call('study.withdraw');
  expect((await summary(project)).filled).toBe(0);
});
