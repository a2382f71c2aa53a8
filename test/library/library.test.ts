import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import * as z from 'zod';
import * as library from '../../main/api/library/library.ts';
import { operations } from '../../main/api/operations.ts';
import { corpusFolder, things, triplesOf } from '../release/corpus.ts';
import { root, scratchFolder } from '../support/files.ts';
import { cliFile, projectFile } from '../support/project.ts';

const cases = JSON.parse(readFileSync(join(root, 'test', 'library', 'cases.json'), 'utf8'));

test('the cases that the Python package runs too', async () => {
  const [before, folder] = [process.cwd(), scratchFolder()];
  process.chdir(folder);
  onTestFinished(() => process.chdir(before));
  for (const [name, content] of Object.entries(cases.files)) writeFileSync(name, content);
  const kept = {};
  const recalled = (_, value) =>
    typeof value === 'string' && value.startsWith('$')
      ? value
          .slice(1)
          .split('.')
          .reduce((at, key) => at[key], kept)
      : value;
  let project = null;
  for (const step of cases.steps) {
    const notes = [];
    const [name, args] = [step.top ?? step.method, JSON.parse(JSON.stringify(step.args ?? []), recalled)];
    const answer = (step.top ? library : project)[name](...args, {
      ...step.options,
      onNote: (note) => notes.push(note),
    });
    if (step.fails) {
      const [code, message] = step.fails;
      await expect(answer, name).rejects.toMatchObject({
        name: 'EspalierError',
        code,
        message: expect.stringContaining(message),
      });
      continue;
    }
    const result = await answer;
    if (step.gives) expect(result, name).toMatchObject(step.gives);
    expect(notes, name).toEqual((step.notes ?? []).map((note) => expect.stringContaining(note)));
    if (name === 'open' || name === 'create') project = result;
    kept[step.as] = result;
  }
  await project.close();
  expect(Object.keys(project).filter((name) => !cases.steps.some(({ method }) => method === name))).toEqual([
    'path',
  ]);
  expect(readdirSync(folder).filter((name) => name.startsWith('lab'))).toEqual(['lab.espalier']);
});

test('a call reports progress, and one that is cancelled changes nothing', async () => {
  const project = await library.open(projectFile());
  const source = corpusFolder({ 'mills.xml': things('Mill', 400) });
  const stop = new AbortController();
  const cancelled = project.importCorpus(source, { signal: stop.signal, onProgress: () => stop.abort() });
  await expect(cancelled).rejects.toMatchObject({ code: 'cancelled' });
  await expect(project.inputs({ signal: stop.signal })).rejects.toBeInstanceOf(library.EspalierError);
  expect(await project.inputs()).toEqual([]);

  const underWay = expect(project.importCorpus(source)).rejects.toMatchObject({ code: 'cancelled' });
  await project.close();
  await underWay;
  await expect(project.inputs()).rejects.toThrow('This project has been closed.');
});

test('importing the package does nothing, and using it sets no flag and lets the process end', () => {
  const script = `
    import v8 from 'node:v8';
    const state = () => JSON.stringify([Reflect.ownKeys(globalThis).map(String), process.eventNames(), v8.cachedDataVersionTag()]);
    const [before, flags] = [state(), v8.cachedDataVersionTag()];
    const { open } = await import('espalier');
    const imported = state();
    const inputs = await (await open(process.argv[1])).inputs();
    console.log(imported === before, v8.cachedDataVersionTag() === flags, inputs.length);`;
  const options = { cwd: root, encoding: 'utf8', timeout: 60_000 };
  expect(execFileSync(process.execPath, ['--input-type=module', '-e', script, projectFile()], options)).toBe(
    'true true 0\n',
  );
});

test('a tree keeps its terms as text', async () => {
  const svg = await library.treeSvg(
    triplesOf('Orla_Bridge | motto | "<script>&"', 'Orla_Bridge | crosses | Vesk'),
  );
  expect(svg.match(/(?<=>)[^<]+(?=<\/text>)/g)).toEqual([
    'motto',
    'crosses',
    'Orla Bridge',
    '&lt;script&gt;&amp;',
    'Vesk',
  ]);
  await expect(library.treeSvg([])).rejects.toThrow('A tree needs');
});

test('`call` takes JSON from a flag or from standard input, and prints JSON', () => {
  const call = (input, ...args) =>
    spawnSync(process.execPath, [cliFile, 'call', ...args], { input, encoding: 'utf8' });
  const path = projectFile();
  const sources = [corpusFolder({ 'mills.xml': things('Mill', 1) })];
  expect(
    JSON.parse(call(JSON.stringify({ sources }), 'corpus.import', path, '--input', '-').stdout).entries,
  ).toBe(3);
  expect(JSON.parse(call('', 'corpus.inputs', path, '--input', '{"size": 2}').stdout).inputs).toHaveLength(1);
  expect(call('', 'corpus.inputs', path, '--input', '{size}')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('--input, line 1: this is not valid JSON'),
  });
});

test('every operation’s input can be given as a JSON Schema', () => {
  for (const [name, { input }] of operations)
    expect(z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' }), name).toHaveProperty('$schema');
});
