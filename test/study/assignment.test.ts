import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { itemsRatedBy, openItems } from '../../db/study/places.ts';
import { countBy } from '../../main/common/collections.ts';
import { seededRandom } from '../../main/common/random.ts';
import { LEASE_MS } from '../../main/corpus/leases.ts';
import { DEFAULT_DESIGN } from '../../main/model/study.ts';
import { studyAnswer } from '../../main/tools/study/answers.ts';
import { spoiled } from '../../main/tools/study/attention.ts';
import { drawItems } from '../../main/tools/study/draw.ts';
import { stratifiedSample } from '../../main/tools/study/sample.ts';
import { nextTasks, recordAnswer, reserveTasks, tasksLeft } from '../../main/tools/study/tasks.ts';
import { queryPlans } from '../support/project.ts';
import { copied, projectWithSystems } from '../systems/lab.ts';
import {
  answer,
  attentive,
  EVERY_KIND,
  nextTask,
  projectWithStudy,
  SLIDER,
  summary,
  work,
  worthOf,
} from './lab.ts';

afterEach(() => vi.useRealTimers());

test('every stratum gets its share of the sample, rounded up or down, and the seed decides which', () => {
  const input = fc.record({ category: fc.constantFrom('A', 'B', 'C'), size: fc.integer({ min: 1, max: 3 }) });
  const property = fc.property(
    fc.array(input, { minLength: 1, maxLength: 60 }),
    fc.nat(70),
    fc.nat(),
    (given, more, seed) => {
      const inputs = given.map(({ category, size }, at) => ({
        name: `${at}`,
        category,
        triples: Array(size).fill(['s', 'p', 'o']),
        references: ['a', 'b'],
      }));
      const design = { ...DEFAULT_DESIGN, inputs: more + 1, seed, human: true };
      const draw = () => drawItems({ language: 'en', inputs, outputs: new Map() }, design, [SLIDER]);
      const { sample } = draw();
      expect(sample).toHaveLength(Math.min(more + 1, inputs.length));
      for (const stratum of [
        (each) => each.triples.length,
        (each) => each.category,
        (each) => each.category + each.triples.length,
      ])
        for (const [key, count] of countBy(inputs, stratum)) {
          const drawn = countBy(sample, stratum).get(key) ?? 0;
          expect(Math.abs(drawn - (count * sample.length) / inputs.length)).toBeLessThan(1);
        }
      expect(draw()).toEqual(draw());
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('every input has the same chance of being drawn, however small its stratum', () => {
  const inputs = ['A1', 'A1', 'A2', 'B1', 'B3', 'C2', 'C3'].map(([category, size]) => ({
    category,
    triples: Array(Number(size)),
  }));
  const random = seededRandom(1);
  const drawn = Array.from({ length: 3000 }, () => stratifiedSample(inputs, 3, ['size', 'category'], random));
  const counts = countBy(drawn.flat(), (input) => input);
  for (const input of inputs) expect(Math.abs(counts.get(input) / 3000 - 3 / 7)).toBeLessThan(0.03);
});

test('the cost is shown before anything is started, and is what the study then takes', async () => {
  const project = await projectWithSystems();
  const plan = { questions: EVERY_KIND, design: { inputs: 4, human: true, raters: 2, checkEvery: 4 } };
  const { cost, strata, fingerprint } = await project.call('studies.plan', { ...plan, secondsEach: 60 });
  // Three single outputs and three pairs for each input.
  expect(cost).toEqual({ items: 24, judgements: 48, checks: 12, secondsEach: 60, hours: 1, people: 2 });
  expect(strata[0].groups).toEqual([
    { name: '1', inputs: 2, of: 6 },
    { name: '2', inputs: 2, of: 6 },
  ]);
  const against = await project.call('studies.plan', {
    ...plan,
    design: { ...plan.design, against: 'human' },
  });
  expect(against.cost.items).toBe(20);
  expect(await summary(project)).toBeUndefined();

  await project.call('studies.create', { ...plan, name: 'Pilot', seen: fingerprint });
  const done = [await work(project, 'Ana'), await work(project, 'Ben'), await work(project, 'Cy')];
  expect(done.map(({ length }) => length)).toEqual([30, 30, 0]);
  await project.call('systems.add', { name: 'Late', outputs: copied });
  await expect(project.call('studies.create', { ...plan, name: 'Two', seen: fingerprint })).rejects.toThrow(
    /changed since/,
  );
});

test('a task tells nothing of its system, or of being a check, and the count left falls by one each time', async () => {
  const project = await projectWithStudy({ checkEvery: 5 }, EVERY_KIND);
  const done = await work(project, 'Ana');
  expect(JSON.stringify(done)).not.toMatch(/Copy|Clip|Pilot|check|Id\d/i);
  expect(new Set(done.map((task) => `${Object.keys(task)} ${task.item.length}`)).size).toBe(1);
  expect(done.map(({ left }) => left)).toEqual(done.map((_, at) => done.length - at));
  const checks = done.filter(({ texts }) => texts.some((text) => !worthOf(text)));
  expect([7, 8]).toContain(checks.length);
  expect(done.length - checks.length).toBe(36);

  const others = await work(project, 'Ben');
  expect(others.map(({ item }) => item)).not.toEqual(done.map(({ item }) => item));
  const sides = [...done, ...others]
    .filter(({ texts }) => texts.length > 1)
    .map(({ texts }) => worthOf(texts[0]) === 2);
  expect(new Set(sides).size).toBe(2);
});

test('someone who may answer only a few items still meets a check', async () => {
  const project = await projectWithStudy({ perRater: 2, checkEvery: 50 });
  for (const person of ['Ana', 'Ben', 'Cy'])
    expect((await work(project, person)).filter(({ texts }) => !worthOf(texts[0]))).toHaveLength(1);
});

test('people who take turns each see the systems equally, no input twice, and fill every place once', async () => {
  const project = await projectWithStudy({ raters: 3, perRater: 6, checkEvery: 0 });
  const people = Array.from({ length: 14 }, (_, at) => `P${at}`);
  for (let round = 0; round < 7; round++) {
    const held = people.map((person) => nextTasks(project.db, 'Pilot', person).tasks[0]);
    for (const [at, task] of held.entries()) if (task) await answer(project.as(people[at]), task);
  }
  const given = project.db.all('SELECT rater, item, system, input FROM ratings');
  expect([...countBy(given, ({ item }) => item).values()]).toEqual(Array(24).fill(3));
  for (const person of people) {
    const own = given.filter(({ rater }) => rater === person);
    expect(own.length).toBeLessThanOrEqual(6);
    // The last places may leave no choice.
    expect(
      Math.abs(2 * own.filter(({ system }) => system === 'Copy').length - own.length),
    ).toBeLessThanOrEqual(2);
  }
  const first = await projectWithStudy({ checkEvery: 0 });
  const seen = await work(first, 'Ana', { most: 12 });
  expect(new Set(seen.map(({ triples }) => triples.join())).size).toBe(12);
  expect(seen.filter(({ texts }) => worthOf(texts[0]) === 2)).toHaveLength(6);
});

test('a held place goes to nobody else until it is abandoned, and a late answer is kept', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const project = await projectWithStudy({ inputs: 1, systems: ['Copy'], raters: 1, checkEvery: 0 });
  const task = await nextTask(project.as('Ana'));
  expect(await nextTask(project)).toEqual(task);
  expect(await nextTask(project.as('Ben'))).toBeUndefined();
  await expect(answer(project, task)).rejects.toThrow(/not given to you/);

  vi.advanceTimersByTime(LEASE_MS + 1);
  expect(await nextTask(project)).toEqual(task);
  expect(await nextTask(project.as('Ana'))).toBeUndefined();
  expect(await answer(project, task)).toEqual({ added: true });
  expect(await summary(project)).toMatchObject({ filled: 1, wanted: 1 });
});

test('reserved tasks keep their places and freeze the study, and a copy without the leases can take their answers', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const project = await projectWithStudy({ inputs: 2, raters: 1, checkEvery: 0 });
  const { db } = project;
  const tasks = [...reserveTasks(db, 'Pilot', 'Ben', 2), ...reserveTasks(db, 'Pilot', 'Ben', 1)];
  vi.advanceTimersByTime(1000 * LEASE_MS);
  expect(new Set(tasks.map(({ item }) => item)).size).toBe(3);
  expect([tasksLeft(db, 'Pilot', 'Ben'), tasksLeft(db, 'Pilot', 'Cy')]).toEqual([1, 1]);
  await expect(project.call('studies.change', { study: 'Pilot', instructions: 'New' })).rejects.toThrow(
    /3 tasks out/,
  );

  const give = (task, options) =>
    project.edit((edit) =>
      recordAnswer(edit, 'Ben', studyAnswer.parse({ ...task, answers: attentive(task) }), options),
    );
  expect([give(tasks[0]), give(tasks[0])]).toEqual([true, false]);
  project.db.run('DELETE FROM leases');
  expect(() => give(tasks[1])).toThrow(/not given to you/);
  expect(give(tasks[1], { handedOut: true })).toBe(true);
});

test('an answer is checked, counts once, and comes back as it was entered when taken back or undone', async () => {
  const project = await projectWithStudy({ inputs: 2, checkEvery: 0 }, EVERY_KIND);
  for (let turn = 0; turn < 6; turn++) {
    const task = await nextTask(project);
    const { Remarks: _, ...answers } = attentive(task);
    const faults =
      task.texts.length > 1
        ? [{ Best: 'third' }, { Fluency: 1 }]
        : [
            { Adequacy: 101 },
            { Fluency: 2.5 },
            { Faulty: 'no' },
            { Errors: [{ start: 0, end: 999, label: 'Wrong' }] },
          ];
    for (const fault of faults)
      await expect(answer(project, task, { ...answers, ...fault })).rejects.toThrow(Object.keys(fault)[0]);
    await expect(answer(project, task, {})).rejects.toThrow(/^Answer “/);

    expect([await answer(project, task, answers), await answer(project, task, answers)]).toEqual([
      { added: true },
      { added: false },
    ]);
    await expect(answer(project, task, { ...answers, Remarks: 'Other' })).rejects.toThrow(/already/);
    await nextTask(project);
    if (turn % 2) await project.call('history.undo');
    else expect((await project.call('studies.takeBack', { study: 'Pilot' })).answers).toEqual(answers);
    expect(await nextTask(project)).toEqual(task);
    await answer(project, task);
  }
});

test('nobody rates their own text, and it leaves the study when they withdraw', async () => {
  const project = await projectWithSystems();
  const words = 'Orla Mill stands on the river Lea, and its owner is Ada Venn.';
  project.as('Wren').addText(project.addEntry('Mill', 'Orla_Mill | river | Lea'), words);
  await project.as('Ana').call('studies.create', {
    name: 'Pilot',
    questions: [SLIDER],
    design: { human: true, systems: ['Clip'] },
  });
  const shown = async (person) => (await work(project, person)).flatMap(({ texts }) => texts);
  expect(await shown('Wren')).not.toContain(words);
  expect(await shown('Ben')).toContain(words);
  await project.as('Ana').call('people.withdraw', { person: 'Wren' });
  expect(await shown('Cy')).not.toContain(words);
  expect(project.db.column('SELECT DISTINCT rater FROM ratings ORDER BY 1')).toEqual(['Ben', 'Cy']);
});

test('a check always differs from its text, and keeps combining marks whole', () => {
  for (let seed = 0; seed < 30; seed++)
    for (const text of ['a b c d', 'ab', '奥拉桥于一九三一年开通'])
      expect(spoiled(text, seededRandom(seed))).not.toBe(text);
  expect(spoiled('q̃z', seededRandom(1))).toBe('zq̃');
});

test('handing out a task reads ratings by their indexes', async () => {
  const { db } = await projectWithStudy();
  const scope = { study: 's', questionnaire: 'q' };
  const plans = queryPlans(db, (spy) => [openItems(spy, scope, 'Ana', 3), itemsRatedBy(spy, scope, 'Ana')]);
  for (const index of ['rating_items_by_study', 'ratings_by_item', 'ratings_by_rater', 'leases_holding'])
    expect(plans).toContain(index);
});
