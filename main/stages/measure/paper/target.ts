import * as z from 'zod';
import { UserError } from '../../../common/errors.ts';
import { resolveName } from '../../../common/names.ts';
import { REPORT_FORMATS } from '../report/formats.ts';

export const paperTarget = z.object({
  path: z.string().min(1),
  format: z.enum(REPORT_FORMATS),
  /** The ids of the tables and plots to write. By default, all that the format holds. */
  only: z.array(z.string()).optional(),
  /** What to call corpora or systems in this export, by their present names. */
  rename: z.array(z.tuple([z.string(), z.string().trim().min(1, 'Give a new name.').max(200)])).optional(),
});
export type PaperTarget = z.output<typeof paperTarget>;

/** Gives the name to print for each of `names`. Use it before tables and plots are made. `kind` is "corpus" or "system". */
export function renamer(
  kind: string,
  names: readonly string[],
  rename: PaperTarget['rename'] = [],
): (name: string) => string {
  const chosen = new Map(rename.map(([old, name]) => [resolveName(kind, old, names), name]));
  const renamed = (name: string): string => chosen.get(name) ?? name;
  const all = [...new Set(names)].map(renamed);
  const twice = all.find((name, at) => all.indexOf(name) < at);
  if (twice) throw new UserError(`Two would be called “${twice}”. Give each ${kind} its own name.`);
  return renamed;
}
