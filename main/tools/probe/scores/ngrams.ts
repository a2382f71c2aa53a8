export type Counts = Map<string, number>;

/** The counts of each order, from 1 to `orders`. Units hold no space. */
export function ngramCounts(units: readonly string[], orders: number): Counts[] {
  const counts = Array.from({ length: orders }, (): Counts => new Map());
  for (let start = 0; start < units.length; start++) {
    let ngram = '';
    for (let order = 0; order < orders && start + order < units.length; order++) {
      ngram += `${units[start + order]} `;
      counts[order].set(ngram, (counts[order].get(ngram) ?? 0) + 1);
    }
  }
  return counts;
}

/** A system's text for one input, and the texts that people wrote for it. */
export interface Segment<Text> {
  output: Text;
  references: readonly Text[];
}

/** Splits where Python does, and so sacreBLEU: also at U+001C to U+001F and U+0085, and not at U+FEFF. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: Python takes these for spaces
export const splitAtSpaces = (text: string): string[] => text.match(/[^\p{White_Space}\x1c-\x1f]+/gu) ?? [];

/** What a metric counts in one output. Summed over any outputs, the tallies give their corpus score. */
export type Tally = number[];

export function sumTallies(tallies: readonly Tally[]): Tally {
  return (tallies[0] ?? []).map((_, at) => tallies.reduce((total, tally) => total + tally[at], 0));
}
