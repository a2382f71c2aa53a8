import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { root, scratchFolder } from '../support/files.ts';

const run = (cwd, [program, ...args], more = {}) =>
  execFileSync(program, args, {
    cwd,
    env: { ...process.env, ESPALIER_HOME: scratchFolder(), ...more },
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 2],
  });

const TYPESCRIPT = `
import { create, EspalierError, open, treeSvg } from 'espalier';

const project = await create('library.espalier', { sample: true });
const [first] = await project.inputs({ size: 2, signal: new AbortController().signal });
// @ts-expect-error The declarations know the options.
const refused = await project.texts({ colour: 'red' }).catch((error) => error instanceof EspalierError);
await project.close();
await (await open(project.path)).close();
console.log(first?.triples.length, refused, (await treeSvg(first?.triples ?? [])).slice(0, 4));
`;

/** `folder` has the package in its node_modules. The declarations must need no other package's. */
export function tryLibrary(folder) {
  writeFileSync(join(folder, 'use.mts'), TYPESCRIPT);
  const strict = { strict: true, skipLibCheck: false, noUncheckedIndexedAccess: true, types: [] };
  const compilerOptions = { ...strict, module: 'nodenext', target: 'es2022' };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['use.mts'] }));
  execFileSync(join(root, 'node_modules', '.bin', 'tsc'), { cwd: folder, stdio: ['ignore', 2, 2] });
  assert.equal(run(folder, [process.execPath, 'use.mjs']), '2 true <svg\n');
}

const PYTHON = `
import importlib.resources, espalier
project = espalier.create("python.espalier", sample=True)
print(len(project.inputs(size=2)[0]["triples"]), (importlib.resources.files(espalier) / "py.typed").is_file())
`;

/** Installs with pip alone, and finds the command on the PATH. */
export function tryPython(requirement, commandFolder) {
  const folder = scratchFolder();
  const python = join(folder, 'venv', 'bin', 'python');
  run(folder, ['python3', '-m', 'venv', 'venv']);
  run(folder, [python, '-m', 'pip', 'install', '--disable-pip-version-check', requirement]);
  const PATH = [commandFolder, process.env.PATH].join(delimiter);
  assert.equal(run(folder, [python, '-c', PYTHON], { PATH, ESPALIER_CLI: '' }), '2 True\n');
}
