import { ngramCounts, type Segment, splitAtSpaces, sumTallies, type Tally } from './ngrams.ts';

const ORDERS = 4;

/** The tokens of mteval-v13a, which are sacreBLEU's default. */
export function tokens13a(text: string): string[] {
  const spaced = ` ${text} `
    .replaceAll('<skipped>', '')
    .replaceAll('-\n', '')
    .replaceAll('&quot;', '"')
    .replaceAll('&amp;', '&')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replace(/[{-~[-`!-&(-+:-@/]/g, ' $& ')
    .replace(/([^0-9])([.,])/g, '$1 $2 ')
    .replace(/([.,])([^0-9])/g, ' $1 $2')
    .replace(/([0-9])-/g, '$1 - ');
  return splitAtSpaces(spaced);
}

/** The shorter of two equally near. */
function nearestLength(length: number, references: readonly (readonly string[])[]): number {
  return references
    .map((reference) => reference.length)
    .sort((a, b) => Math.abs(a - length) - Math.abs(b - length) || a - b)[0];
}

/** Tallies outputs against these references: the reference's length, each order's matches, each order's n-grams. */
export function bleuTallier(
  references: readonly (readonly string[])[],
): (output: readonly string[]) => Tally {
  const allowed = references.map((reference) => ngramCounts(reference, ORDERS));
  return (output) => {
    const matches = ngramCounts(output, ORDERS).map((counts, order) => {
      let matched = 0;
      for (const [ngram, count] of counts) {
        const most = allowed.reduce((best, each) => Math.max(best, each[order].get(ngram) ?? 0), 0);
        matched += Math.min(count, most);
      }
      return matched;
    });
    const totals = matches.map((_, order) => Math.max(0, output.length - order));
    return [nearestLength(output.length, references), ...matches, ...totals];
  };
}

/**
 * From 0 to 100, with NIST's smoothing of an order that has no match. The score of one text leaves out the
 * orders that it is too short to have, as sacreBLEU's sentence BLEU does.
 */
export function bleuOf(tally: Tally, isOneText: boolean = false): number {
  const [referenceLength, ...matches] = tally.slice(0, 1 + ORDERS);
  const totals = tally.slice(1 + ORDERS).filter(Boolean);
  if (!matches[0] || (totals.length < ORDERS && !isOneText)) return 0;
  let unmatched = 0;
  const logPrecision = totals.reduce(
    (all, total, order) => all + Math.log((matches[order] || 2 ** -++unmatched) / total),
    0,
  );
  return 100 * Math.exp(Math.min(0, 1 - referenceLength / totals[0]) + logPrecision / totals.length);
}

export function bleu(segments: readonly Segment<readonly string[]>[]): number {
  return bleuOf(sumTallies(segments.map(({ output, references }) => bleuTallier(references)(output))));
}
