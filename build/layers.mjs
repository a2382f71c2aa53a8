// Checks the order of imports, type imports included. `npm run lint` runs it.
import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseSync, Visitor } from 'vite';

/** A folder may import those before it. */
export const LAYERS = [
  'main/common',
  'main/model',
  'db',
  'main/formats',
  'main/project',
  'main/corpus',
  'main/language',
  'main/stages/kb',
  'main/stages/clarify',
  'main/stages/select',
  'main/stages/checks',
  'main/stages/vote',
  'main/stages/write',
  'main/stages/annotate',
  'main/stages/measure',
  'main/stages/release',
  'main/tools/probe',
  'main/tools/repair',
  'main/tools/browse',
  'main/tools/drafts',
  'main/tools/systems',
  'main/tools/study',
  'main/tools/errands',
  'main/tools/crowd',
  'main/tools/exchange',
  'main/tools/lab',
  'main/tools/safety',
  'main/tools/sample',
  'main/tools/prolific',
  'main/api',
  'main/hosts',
  'main/cli',
  'renderer',
  'electron',
];

/** Imports that the order allows, and that are refused all the same. */
const BARRED = { renderer: ['db'], electron: ['db', 'renderer'] };
const PACKAGE_HOMES = { 'better-sqlite3': 'db', 'better-sqlite3-node20': 'db', electron: 'electron' };

const layerOf = (file) => LAYERS.find((layer) => file.startsWith(`${layer}/`));

/** `target` is a path from the root, or a package's name. `runs` is false for `import type`, which leaves no code. */
function importsOf(file, source) {
  const found = [];
  const note = ({ source: from, importKind, exportKind, type }) => {
    if (typeof from?.value !== 'string') return;
    const isPackage = !from.value.startsWith('.');
    found.push({
      target: isPackage ? from.value : posix.join(posix.dirname(file), from.value),
      isPackage,
      runs: importKind !== 'type' && exportKind !== 'type' && type !== 'TSImportType',
    });
  };
  new Visitor({
    ImportDeclaration: note,
    ImportExpression: note,
    ExportAllDeclaration: note,
    ExportNamedDeclaration: note,
    TSImportType: note,
  }).visit(parseSync(file, source).program);
  return found;
}

function orderFaults(file, imports) {
  const layer = layerOf(file);
  if (!layer) return [`${file}: its folder is in no layer. Give it a place in build/layers.mjs.`];
  return imports.flatMap(({ target, isPackage }) => {
    if (isPackage) {
      const home = PACKAGE_HOMES[target.split('/')[0]];
      return home && home !== layer ? [`${file}: only ${home}/ may import ${target}.`] : [];
    }
    const other = layerOf(target);
    const isAllowed = other
      ? LAYERS.indexOf(other) <= LAYERS.indexOf(layer) && !BARRED[layer]?.includes(other)
      : target === 'package.json';
    return isAllowed ? [] : [`${file}: ${layer} may not import ${target}.`];
  });
}

function circleFaults(graph) {
  const faults = [];
  const done = new Set();
  const visit = (file, path) => {
    if (path.includes(file))
      faults.push(`A circle: ${[...path.slice(path.indexOf(file)), file].join(' → ')}`);
    if (path.includes(file) || done.has(file)) return;
    for (const { target } of graph.get(file) ?? []) visit(target, [...path, file]);
    done.add(file);
  };
  for (const file of graph.keys()) visit(file, []);
  return faults;
}

/** The page runs in a browser, so nothing that it loads may need Node. */
function rendererFaults(graph) {
  const pages = [...graph.keys()].filter((file) => layerOf(file) === 'renderer');
  const routes = new Map(pages.map((file) => [file, [file]]));
  const faults = [];
  for (const [file, route] of routes) {
    for (const { target } of (graph.get(file) ?? []).filter(({ runs }) => runs)) {
      if (isBuiltin(target)) faults.push(`The renderer reaches Node: ${[...route, target].join(' → ')}`);
      else if (!routes.has(target)) routes.set(target, [...route, target]);
    }
  }
  return faults;
}

/** Takes each file's source by its path from the root. */
export function layerFaults(sources) {
  const graph = new Map(Object.entries(sources).map(([file, source]) => [file, importsOf(file, source)]));
  return [
    ...[...graph].flatMap(([file, imports]) => orderFaults(file, imports)),
    ...circleFaults(graph),
    ...rendererFaults(graph),
  ];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const root = fileURLToPath(new URL('..', import.meta.url));
  const files = ['main', 'db', 'renderer', 'electron'].flatMap((top) =>
    readdirSync(join(root, top), { recursive: true })
      .filter((file) => /\.[jt]sx?$/.test(file))
      .map((file) => `${top}/${file.replaceAll('\\', '/')}`),
  );
  const faults = layerFaults(
    Object.fromEntries(files.map((file) => [file, readFileSync(join(root, file), 'utf8')])),
  );
  for (const fault of faults) console.error(fault);
  process.exitCode = faults.length ? 1 : 0;
}
