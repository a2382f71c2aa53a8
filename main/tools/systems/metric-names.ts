export const METRICS = ['bleu', 'chrf', 'chrfpp', 'ter', 'faithfulness'] as const;
export type Metric = (typeof METRICS)[number];

export const METRIC_NAMES: Record<Metric, string> = {
  bleu: 'BLEU',
  chrf: 'chrF',
  chrfpp: 'chrF++',
  ter: 'TER',
  faithfulness: 'Faithfulness',
};

/** Faithfulness is from 0 to 1, and null for dialogue acts. The others are out of 100. */
export type Metrics = Record<Exclude<Metric, 'faithfulness'>, number> & { faithfulness: number | null };

/** Positive if `a` is the better score. */
export const lead = (metric: Metric, a: number, b: number): number => (metric === 'ter' ? b - a : a - b);

export function perMetric<Value>(of: (metric: Metric) => Value): Record<Metric, Value> {
  return Object.fromEntries(METRICS.map((metric) => [metric, of(metric)])) as Record<Metric, Value>;
}

export const SPLITS = ['size', 'category', 'seen'] as const;
export type Split = (typeof SPLITS)[number];
