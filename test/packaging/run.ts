// `npm run test:packaging [-- payload tarball git]` tries the committed tree as its users would get it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { randomDeberta } from '../meaning/toy-models.ts';
import { removeScratch, root, scratchFolder } from '../support/files.ts';
import { tryLibrary, tryPython } from './clients.ts';
import { commandLine, loadEveryLibrary, runEvaluation, runPipeline } from './pipeline.ts';
import { workInBrowser } from './window.ts';

process.on('exit', removeScratch);

// `npm run` passes on settings of this checkout, which an install elsewhere must not see.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local)/.test(name)),
);
// As the manual asks. Without it, ONNX Runtime's install fetches GPU libraries, and is dropped if it cannot.
env.ONNXRUNTIME_NODE_INSTALL = 'skip';
const sh = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, stdio: ['ignore', 2, 2] });

const clone = join(scratchFolder(), 'checkout');
sh(root, 'git', 'clone', '--quiet', root, clone);

/** Packing needs no compiled SQLite, which would take minutes. */
function installTools() {
  if (!existsSync(join(clone, 'node_modules'))) sh(clone, 'npm', 'ci', '--ignore-scripts');
}

async function tryOut(command, node, packageFolder) {
  loadEveryLibrary(node, packageFolder);
  const cli = commandLine(command);
  runPipeline(cli);
  runEvaluation(cli);
  await workInBrowser(command, cli);
}

const TRIALS = {
  /** The desktop app's files, packed around a stand-in for Electron and run by a Node as new as Electron's. */
  async payload() {
    const node = process.env.ESPALIER_TEST_NODE ?? process.execPath;
    const napi = Number(execFileSync(node, ['--print', 'process.versions.napi']));
    assert(napi >= 10, 'The payload needs Node 22.14 or later. Name one in ESPALIER_TEST_NODE.');
    installTools();
    const standIn = scratchFolder();
    mkdirSync(join(standIn, 'resources'));
    writeFileSync(join(standIn, 'electron'), '');
    // A stand-in has no fuses to flip.
    const config = join(clone, 'electron-builder.yml');
    writeFileSync(config, readFileSync(config, 'utf8').replace(/^electronFuses:\n( .*\n)+/m, ''));
    sh(clone, 'npm', 'run', 'dist', '--', '--linux', '--dir', `-c.electronDist=${standIn}`);

    const packed = readdirSync(join(clone, 'dist')).find((name) => name.endsWith('-unpacked'));
    const resources = join(scratchFolder(), 'resources');
    cpSync(join(clone, 'dist', packed, 'resources'), resources, { recursive: true });
    const notices = readFileSync(join(resources, 'third-party-licences.md'), 'utf8');
    for (const name of ['glpk.js', 'better-sqlite3', 'cytoscape'])
      assert(notices.includes(`## ${name} - `), name);
    assert(!existsSync(join(resources, 'app.asar.unpacked', 'node_modules', 'better-sqlite3-node20')));
    const runtimes = join(
      resources,
      'app.asar.unpacked',
      'node_modules',
      'onnxruntime-node',
      'bin',
      'napi-v6',
    );
    assert.deepEqual(
      readdirSync(runtimes).flatMap((system) => readdirSync(join(runtimes, system))),
      [process.arch],
    );

    // Node cannot read the archive, so it becomes a folder of the same name. Workers still start beside it, as in Electron.
    const asar = createRequire(join(clone, 'package.json'))('@electron/asar');
    const app = join(scratchFolder(), 'app.asar');
    asar.extractAll(join(resources, 'app.asar'), app);
    cpSync(join(resources, 'app.asar.unpacked'), `${app}.unpacked`, { recursive: true });
    const { main } = JSON.parse(readFileSync(join(app, 'package.json'), 'utf8'));
    for (const file of [main, 'out/main/preload.cjs']) assert(existsSync(join(app, file)), file);
    await tryOut([node, join(app, 'out', 'main', 'cli.js')], node, `${app}.unpacked`);
    // Adding a model runs it.
    const env = { ...process.env, ESPALIER_HOME: scratchFolder() };
    execFileSync(node, [join(app, 'out', 'main', 'cli.js'), 'model', 'add', randomDeberta()], { env });
  },

  tarball() {
    installTools();
    const folder = scratchFolder();
    sh(clone, 'npm', 'pack', '--silent', '--pack-destination', folder);
    const prefix = scratchFolder();
    sh(prefix, 'npm', 'install', '--global', '--prefix', prefix, join(folder, readdirSync(folder)[0]));
    tryPython(join(clone, 'python'), join(prefix, 'bin'));
    tryLibrary(join(prefix, 'lib'));
    return tryOut(
      [join(prefix, 'bin', 'espalier')],
      process.execPath,
      join(prefix, 'lib', 'node_modules', 'espalier'),
    );
  },

  git() {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'package.json'), '{}');
    sh(folder, 'npm', 'install', `git+${pathToFileURL(clone)}`);
    const modules = join(folder, 'node_modules');
    tryPython(`git+${pathToFileURL(clone)}#subdirectory=python`, join(modules, '.bin'));
    tryLibrary(folder);
    return tryOut([join(modules, '.bin', 'espalier')], process.execPath, join(modules, 'espalier'));
  },
};

const asked = process.argv.slice(2);
for (const name of asked.length ? asked : Object.keys(TRIALS)) {
  assert(name in TRIALS, `No trial is called ${name}. There are: ${Object.keys(TRIALS).join(', ')}.`);
  await TRIALS[name]();
  console.log(`${name}: the pipeline and the window work`);
}
