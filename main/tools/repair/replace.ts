import * as z from 'zod';
import { liveTexts } from '../../../db/checks/repair.ts';
import type { ReadDb } from '../../../db/connection.ts';
import type { Report } from '../../common/progress.ts';
import { chosenCategory } from '../../corpus/known-names.ts';
import { originOf } from '../../corpus/origin.ts';
import { languageCode, requireText } from '../../corpus/texts.ts';
import { ORIGINS } from '../../model/origin.ts';
import { compilePattern, MAX_PATTERN_LENGTH } from '../../stages/checks/pattern-checks.ts';
import type { Change } from './changes.ts';

export const replacement = z.object({
  find: z.string().min(1, 'Say what to find.').max(MAX_PATTERN_LENGTH),
  replace: z.string().max(1000),
  regex: z.boolean().default(false),
  ignoreCase: z.boolean().default(false),
  wholeWords: z.boolean().default(false),
  category: z.string().optional(),
  lang: languageCode.optional(),
  origin: z.enum(ORIGINS).optional(),
});
type Replacement = z.output<typeof replacement>;

/** `\b` knows only ASCII, so the ends of a word are tested here. */
function splitsWord(text: string, at: number): boolean {
  return (
    /[\p{L}\p{M}\p{N}]$/u.test(text.slice(Math.max(0, at - 2), at)) &&
    /^[\p{L}\p{M}\p{N}]/u.test(text.slice(at, at + 2))
  );
}

/** With `regex`, `$1` to `$9` stand for groups, `$&` for the match and `$$` for a dollar sign. */
export function replacer({
  find,
  replace,
  regex,
  ignoreCase,
  wholeWords,
}: Replacement): (text: string) => string {
  const pattern = regex ? compilePattern(find, ignoreCase) : null;
  const literal = new RegExp(find.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), ignoreCase ? 'giu' : 'gu');
  const expand = (match: RegExpMatchArray): string =>
    replace.replace(/\$([1-9&$])/g, (code, name: string) => {
      if (name === '$' || name === '&') return name === '$' ? name : match[0];
      return Number(name) < match.length ? (match[Number(name)] ?? '') : code;
    });
  return (text) => {
    let [result, copied] = ['', 0];
    for (const match of pattern?.matchAll(text) ?? text.matchAll(literal)) {
      const start = match.index ?? 0;
      const end = start + match[0].length;
      if (wholeWords && (splitsWord(text, start) || splitsWord(text, end))) continue;
      result += text.slice(copied, start) + (regex ? expand(match) : replace);
      copied = end;
    }
    return result + text.slice(copied);
  };
}

export function plannedReplacements(db: ReadDb, options: Replacement, report: Report): Change[] {
  const replace = replacer(options);
  const chosen = chosenCategory(db, options.category);
  const all = liveTexts(db);
  return all.flatMap(({ id, text, category, language }, done) => {
    report({ message: 'Searching the texts', done, total: all.length });
    if ((chosen ?? category) !== category || (options.lang ?? language) !== language) return [];
    const after = replace(text);
    if (after === text || (options.origin && originOf(db, requireText(db, id)).origin !== options.origin))
      return [];
    return [{ id, before: text, after }];
  });
}
