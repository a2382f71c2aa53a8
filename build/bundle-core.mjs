import { createHash } from 'node:crypto';
import { copyFileSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Every command and job loads these, and as a hundred small files they would double its start-up. */
const INLINED = ['zod', 'pure-rand'];

const otherLibrariesStayOutside = {
  name: 'other libraries stay outside',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^[^./]/ }, ({ path, kind }) =>
      kind === 'entry-point' || INLINED.includes(path) ? null : { path, external: true },
    ),
};

/** For `main/common/build-id.ts`. The lock file stands for the libraries. */
function sourceHash() {
  const files = ['main', 'db'].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true })
      .filter((file) => file.endsWith('.ts'))
      .map((file) => join(folder, file)),
  );
  const hash = createHash('sha256');
  for (const file of [...files.sort(), 'package-lock.json']) hash.update(readFileSync(join(root, file)));
  return hash.digest('hex').slice(0, 20);
}

/** Compiles the CLI, the library, the Electron shell and every `*.worker.ts` into `out/main`. */
export async function bundleCore() {
  const workers = readdirSync(join(root, 'main'), { recursive: true })
    .filter((file) => file.endsWith('.worker.ts'))
    .map((file) => ({ in: join('main', file), out: basename(file, '.ts') }));
  const common = {
    absWorkingDir: root,
    bundle: true,
    platform: 'node',
    target: 'node20',
    plugins: [otherLibrariesStayOutside],
    define: { SOURCE_HASH: JSON.stringify(sourceHash()) },
    logLevel: 'warning',
  };
  rmSync(join(root, 'out', 'main'), { recursive: true, force: true });
  const entryPoints = [
    { in: 'main/cli/cli.ts', out: 'cli' },
    { in: 'main/api/library/library.ts', out: 'library' },
    { in: 'electron/main.ts', out: 'desktop' },
    ...workers,
  ];
  await build({ ...common, entryPoints, outdir: 'out/main', format: 'esm', splitting: true });
  copyFileSync(join(root, 'main/api/library/interface.ts'), join(root, 'out/main/library.d.ts'));
  // A sandboxed preload must be one CommonJS file.
  await build({
    ...common,
    entryPoints: ['electron/preload.ts'],
    outfile: 'out/main/preload.cjs',
    format: 'cjs',
  });
}
