import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { silent } from '../../main/common/progress.ts';
import { measureSystems } from '../../main/tools/systems/metrics.ts';
import { findTestSet, outputsOf, systemsOf } from '../../main/tools/systems/store.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { testProject } from '../support/project.ts';
import { clipped, copied, corpusFile, entries, projectWithSystems } from './lab.ts';

const namesIn = async (project) =>
  (await project.call('systems.list')).sets.map((set) => set.systems.map(({ name }) => name));

it('keeps outputs out of the corpus, and measures each', async () => {
  const { db, call } = await projectWithSystems();
  expect(db.value('SELECT count(*) FROM texts') + db.value('SELECT count(*) FROM entries')).toBe(0);
  expect((await call('systems.inputs')).inputs[1]).toMatchObject({
    name: 'Id2',
    category: 'Mill',
    seen: null,
  });
  const { id } = findTestSet(db);
  const ids = systemsOf(db, id).map((system) => system.id);
  const [clip, copy] = measureSystems(db, id, ids, silent);
  expect(copy.overall).toMatchObject({ bleu: 100, chrf: 100, chrfpp: 100, ter: 0 });
  for (const [at, output] of clip.outputs.entries())
    expect(output.faithfulness).toBeLessThan(copy.outputs[at].faithfulness - 0.3);
  expect(measureSystems(db, id, ids, () => expect.unreachable())).toEqual([clip, copy]);
});

it('adds a folder whole or not at all, and a second time changes nothing', async () => {
  const [project, folder, corpus] = [testProject(), scratchFolder(), corpusFile()];
  for (const [team, lines] of Object.entries({ a: copied, b: clipped.slice(1) })) {
    mkdirSync(join(folder, team));
    writeFileSync(join(folder, team, 'primary.txt'), `${lines.join('\r\n')}\r\n`);
  }
  const add = () => project.call('systems.import', { corpus, paths: [folder] });
  await expect(add()).rejects.toThrow(/primary.txt: this has 11 lines, and inputs \(en\) has 12 inputs/);
  expect(await namesIn(project)).toEqual([]);
  writeFileSync(join(folder, 'b', 'primary.txt'), ['', ...clipped.slice(1)].join('\n'));
  expect((await add()).systems).toMatchObject([
    { name: 'a', empty: 0 },
    { name: 'b', empty: 1 },
  ]);
  expect((await add()).systems.map(({ change }) => change)).toEqual(['unchanged', 'unchanged']);
  await project.call('history.undo');
  expect(await namesIn(project)).toEqual([]);
});

it('replaces outputs only when asked, and keeps the old ones under their id', async () => {
  const project = await projectWithSystems();
  const [old] = systemsOf(project.db, findTestSet(project.db).id);
  const again = { name: 'clip', outputs: copied };
  await expect(project.call('systems.add', again)).rejects.toThrow(/already, with other outputs/);
  const [added] = (await project.call('systems.add', { ...again, replace: true })).systems;
  expect([outputsOf(project.db, old.id), outputsOf(project.db, added.id)]).toEqual([clipped, copied]);
  await expect(project.call('systems.rename', { system: 'clip', name: 'COPY' })).rejects.toThrow(/taken/);
  await project.call('systems.rename', { system: 'clip', name: 'Second' });
  await project.call('systems.add', again);
  await project.call('systems.remove', { system: 'copy' });
  expect(await namesIn(project)).toEqual([['clip', 'Second']]);
  await project.call('systems.remove', {});
  expect(await namesIn(project)).toEqual([]);
  await expect(
    project.call('systems.add', {
      name: 'Long',
      corpus: corpusFile(),
      outputs: copied.with(3, 'a'.repeat(20_001)),
    }),
  ).rejects.toThrow(/output 4: .* at most 20,000/);
});

it('merges copies: one system where they added the same, two where only the name is', async () => {
  const first = testProject();
  const copy = join(scratchFolder(), 'copy.espalier');
  copyFileSync(first.path, copy);
  const second = testProject('Ben', copy);
  for (const [project, outputs] of [
    [first, clipped],
    [second, copied.toReversed()],
  ]) {
    await project.call('systems.add', { corpus: corpusFile(), name: 'Copy', outputs: copied });
    await project.call('systems.add', { name: 'Mine', outputs });
  }
  second.session.close();
  await first.call('merge.run', { path: copy });
  const mine = expect.stringMatching(/^Mine \([0-9a-f]{6}\)$/);
  expect(await namesIn(first)).toEqual([['Copy', mine, mine]]);
  expect((await first.call('merge.conflicts')).total).toBe(0);
});

it('takes a release’s test part with its unseen inputs, and refuses a working corpus', async () => {
  const project = testProject();
  await project.call('corpus.import', { sources: [corpusFile()] });
  await expect(project.call('systems.addSet', { corpus: project.path })).rejects.toThrow(/Make a release/);
  await project.call('release.create', { name: 'v1', split: 'unseen', heldOutCategories: ['Mill'] });
  expect(await project.call('systems.addSet', { release: 'v1' })).toMatchObject({ name: 'v1 (test, en)' });
  const { inputs } = await project.call('systems.inputs');
  expect(inputs.filter(({ seen }) => seen === 'unseen').map(({ category }) => category)).toEqual(
    Array(6).fill('Mill'),
  );
  const paths = [scratchFile('mine.txt', inputs.map(({ references }) => references[0]).join('\n'))];
  expect((await project.call('systems.import', { release: 'v1', paths })).systems[0].name).toBe('mine');
  expect(await namesIn(project)).toEqual([['mine']]);
});

it('tells seen from unseen by a training file', async () => {
  const { call } = await projectWithSystems();
  expect(await call('systems.markSeen', { training: corpusFile(entries.slice(0, 3)) })).toEqual({
    seen: 3,
    unseen: 9,
  });
});
