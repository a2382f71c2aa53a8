import { formatCount, plural } from '../../../common/counts.ts';
import { ORIGIN_TITLES } from '../../../model/origin.ts';
import type { Cell, Table } from '../report/table.ts';
import type { OriginComparison, OriginMeasure } from './compare.ts';
import type { Estimate } from './estimates.ts';

const ROWS: { measure: OriginMeasure; title(size: number | undefined): string; isShare?: boolean }[] = [
  { measure: 'seconds', title: () => 'Seconds per text, median' },
  { measure: 'secondsPerTriple', title: () => 'Seconds per triple, median' },
  { measure: 'accepted', title: () => 'Accepted, % of decided texts', isShare: true },
  { measure: 'changed', title: () => 'Changed from the draft, % of words', isShare: true },
  { measure: 'untouched', title: () => 'Saved unchanged, % of texts', isShare: true },
  { measure: 'triples', title: () => 'Triples per input' },
  { measure: 'length', title: () => 'Words per triple' },
  { measure: 'words', title: (size) => `Distinct words${size ? ` among ${formatCount(size)}` : ''}` },
  { measure: 'wordings', title: (size) => `Distinct wordings${size ? ` of ${plural(size, 'triple')}` : ''}` },
];

function shown({ value, interval }: Estimate, scale: number): string {
  const [middle, low, high] = [value, ...(interval ?? [])].map((number) => (number * scale).toFixed(1));
  return interval ? `${middle} (${low} to ${high})` : middle;
}

export function originTable({ language, origins }: OriginComparison): Table {
  const rows = ROWS.map(({ measure, title, isShare }): Cell[] => [
    title(origins.find((own) => own[measure])?.[measure]?.of),
    ...origins.map(
      ({ [measure]: estimate }) =>
        estimate && {
          value: estimate.value * (isShare ? 100 : 1),
          shown: shown(estimate, isShare ? 100 : 1),
        },
    ),
  ]);
  return {
    id: 'origins',
    title: `Texts by origin (${language})`,
    header: ['Measure', ...origins.map(({ origin }) => ORIGIN_TITLES[origin])],
    rows: [['Texts', ...origins.map(({ texts }) => texts)], ...rows],
    note: 'In brackets are 95% intervals. Variety is the mean of equal random samples: words leave out the input’s names and values, and wordings are of the same properties. It needs 10 texts of an origin. Origins may differ in their writers and inputs too.',
  };
}

const CLAIMS: {
  measure: OriginMeasure;
  topic: string;
  scale: number;
  say(amount: string, isMore: boolean, size: number): string;
}[] = [
  {
    measure: 'secondsPerTriple',
    topic: 'time',
    scale: 1,
    say: (amount, isMore) => `take ${amount} seconds ${isMore ? 'more' : 'less'} per triple`,
  },
  {
    measure: 'accepted',
    topic: 'acceptance',
    scale: 100,
    say: (amount, isMore) => `are accepted ${amount} percentage points ${isMore ? 'more' : 'less'} often`,
  },
  {
    measure: 'words',
    topic: 'variety of words',
    scale: 1,
    say: (amount, isMore, size) =>
      `have ${amount} ${isMore ? 'more' : 'fewer'} distinct words among ${formatCount(size)}`,
  },
  {
    measure: 'wordings',
    topic: 'variety of wordings',
    scale: 1,
    say: (amount, isMore, size) =>
      `have ${amount} ${isMore ? 'more' : 'fewer'} distinct wordings of ${plural(size, 'triple')}`,
  },
];

/** What drafting saves and what it loses. A difference is claimed only where its interval leaves out zero. */
export function originFindings({
  origins,
  baseline,
}: OriginComparison): { title: string; lines: string[] }[] {
  return origins.flatMap(({ origin, difference }) => {
    if (!difference || origin === 'imported') return [];
    const unclear: string[] = [];
    const lines = CLAIMS.flatMap(({ measure, topic, scale, say }) => {
      const { value = 0, of = 0, interval } = difference[measure] ?? {};
      if (!interval || interval[0] * interval[1] <= 0) {
        if (difference[measure]) unclear.push(topic);
        return [];
      }
      const [low, high] = interval.map(Math.abs).sort((a, b) => a - b);
      return `They ${say(shown({ value: Math.abs(value), interval: [low, high], of: 0 }, scale), value > 0, of)}.`;
    });
    if (unclear.length) lines.push(`No clear difference in: ${unclear.join(', ')}.`);
    const title = `${ORIGIN_TITLES[origin]} texts, against ${baseline === 'person' ? 'people’s own' : 'the imported ones'}`;
    return { title, lines: lines.length ? lines : ['There are too few texts to compare.'] };
  });
}
