/** The package's entry. The core is loaded by the first call, so that importing this does nothing. */
import type * as Declared from './interface.ts';

export { EspalierError } from './error.ts';

const core = () => import('./project.ts');

export const open: typeof Declared.open = async (...given) => (await core()).open(...given);
export const create: typeof Declared.create = async (...given) => (await core()).create(...given);
export const check: typeof Declared.check = async (...given) => (await core()).check(...given);
export const stats: typeof Declared.stats = async (...given) => (await core()).stats(...given);
export const treeSvg: typeof Declared.treeSvg = async (triples) =>
  (await import('./tree-svg.tsx')).treeSvg(triples);
