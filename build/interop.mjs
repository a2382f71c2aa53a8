// `npm run test:interop` installs researchers' own tools from PyPI, and runs them on our files and our Python package.
// Arguments go to pytest.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const home = join(root, 'node_modules', '.cache', 'interop');
const isWindows = process.platform === 'win32';
const programs = (name) => join(home, name, isWindows ? 'Scripts' : 'bin');

const env = {
  ...process.env,
  PATH: [programs('tools'), programs('cff'), programs('uv'), process.env.PATH].join(delimiter),
  ESPALIER_CLI: join(root, 'out', 'main', 'cli.js'),
  HF_HOME: join(home, 'huggingface'),
  HF_HUB_OFFLINE: '1',
  PYTHONPYCACHEPREFIX: join(home, 'bytecode'),
  RUFF_NO_CACHE: 'true',
  MYPY_CACHE_DIR: join(home, 'mypy'),
};

function run(program, ...args) {
  const { status, error } = spawnSync(program, args, { cwd: root, env, stdio: 'inherit' });
  if (error) console.error(`${program} could not be run. These tests need Python 3.11 or later, with venv.`);
  if (status !== 0) process.exit(status ?? 1);
}

function install(name, ...packages) {
  if (!existsSync(programs(name)))
    run('uv', 'venv', '--quiet', '--python', join(home, 'uv'), join(home, name));
  run('uv', 'pip', 'install', '--quiet', '--python', join(home, name), ...packages);
}

if (!existsSync(join(programs('uv'), isWindows ? 'uv.exe' : 'uv'))) {
  run(isWindows ? 'python' : 'python3', '-m', 'venv', join(home, 'uv'));
  run(join(programs('uv'), 'python'), '-m', 'pip', 'install', '--quiet', '--disable-pip-version-check', 'uv');
}
install('tools', '-r', 'test/interop/requirements.txt', '--reinstall-package', 'espalier', './python');
// It needs an older jsonschema than Label Studio does.
install('cff', 'cffconvert==2.0.0');

run('ruff', 'check');
run('ruff', 'format', '--check');
run('mypy', '--config-file', 'python/pyproject.toml', 'python/src', 'python/examples');
run('pytest', '-q', '-p', 'no:cacheprovider', 'python/tests', 'test/interop', ...process.argv.slice(2));
