/** Who made a text's words. `imported` texts came from a corpus file, which does not say. */
export const ORIGINS = ['person', 'post-edited', 'machine', 'imported'] as const;
export type Origin = (typeof ORIGINS)[number];

export const ORIGIN_TITLES: Record<Origin, string> = {
  person: 'Person',
  'post-edited': 'Post-edited',
  machine: 'Machine',
  imported: 'Imported',
};

/** Stands for the maker of a draft that was imported without a model's name. */
export const UNKNOWN_MODEL = '(unknown model)';

export interface TextOrigin {
  origin: Origin;
  /** The next two are set on machine and post-edited texts alone. */
  model: string | null;
  /** See `changedShare`. */
  changed: number | null;
}

/** Scripts without spaces count by the character. */
const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}';
const WORD = `[${UNSPACED}]|(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}])+`;
const WORDS = new RegExp(WORD, 'gu');
const TOKENS = new RegExp(`${WORD}|\\S`, 'gu');

export const plainWords = (text: string): string[] => text.normalize().toLowerCase().match(WORDS) ?? [];

/**
 * From 0 to 1: the fewest insertions, deletions and replacements of words and punctuation marks that turn the
 * draft into the text, as a share of the longer of the two.
 */
export function changedShare(draft: string, text: string): number {
  if (draft === text) return 0;
  const [from, to] = [draft, text].map((words) => words.normalize().match(TOKENS) ?? []);
  const costs = Uint32Array.from({ length: to.length + 1 }, (_, at) => at);
  for (const token of from) {
    let diagonal = costs[0]++;
    for (let at = 1; at <= to.length; at++) {
      const replaced = diagonal + Number(token !== to[at - 1]);
      diagonal = costs[at];
      costs[at] = Math.min(replaced, diagonal + 1, costs[at - 1] + 1);
    }
  }
  return roundedShare(costs[to.length], Math.max(from.length, to.length));
}

export const roundedShare = (part: number, whole: number): number =>
  whole ? Math.round((1000 * part) / whole) / 1000 : 0;
