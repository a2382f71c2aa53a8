import { annotationsOf, textsReviewedTwice } from '../../../db/annotate/annotations.ts';
import type { ReadDb } from '../../../db/connection.ts';
import { compareText, countBy, getOrAdd, groupBy, sum } from '../../common/collections.ts';
import { standingOf } from '../../corpus/layers.ts';
import { BUILT_IN_LAYERS, layerOf, type Mark, spanKey } from '../../model/layers.ts';
import type { Triple } from '../../model/triple.ts';
import { compareReviews } from './compare.ts';
import { requirePlacedText } from './tasks.ts';

export interface LabelAgreement {
  /** What is compared on the spans that both marked. */
  name: string;
  /** The share on which they agree. */
  raw: number;
  /** Cohen's κ. Null where the labels are not one fixed set, or only one was used. */
  kappa: number | null;
}

export interface LayerAgreement {
  layer: string;
  /** How many each marked, and how many both marked with the same bounds. */
  spans: [number, number];
  shared: number;
  /** Either's F1 against the other. */
  f1: number;
  labels: LabelAgreement[];
  disputes: number;
}

export interface PairAgreement {
  annotators: [string, string];
  texts: number;
  identical: number;
  layers: LayerAgreement[];
}

/** Entities and triples differ from text to text, so chance agreement on them has no one value. */
const FIXED_SETS = ['form', 'label'];

function labelsOf(mark: Mark, triples: readonly Triple[]): Record<string, string> {
  if (mark.kind === 'reference') return { entity: mark.entity, form: mark.form };
  if (mark.kind === 'sentence')
    return { triples: mark.triples.toSorted().join(), order: mark.triples.join() };
  return mark.kind === 'wording' ? { property: triples[mark.triple][1] } : { label: mark.label };
}

function labelAgreement(name: string, pairs: readonly string[][]): LabelAgreement {
  const raw = pairs.filter(([a, b]) => a === b).length / pairs.length;
  const [first, second] = [0, 1].map((side) => countBy(pairs, (pair) => pair[side]));
  const chance =
    sum([...first].map(([label, count]) => count * (second.get(label) ?? 0))) / pairs.length ** 2;
  return { name, raw, kappa: FIXED_SETS.includes(name) && chance < 1 ? (raw - chance) / (1 - chance) : null };
}

class LayerTally {
  readonly spans: [number, number] = [0, 0];
  shared = 0;
  disputes = 0;
  private readonly labels = new Map<string, string[][]>();

  pair(a: Mark, b: Mark, triples: readonly Triple[]): void {
    this.shared++;
    const other = labelsOf(b, triples);
    for (const [name, label] of Object.entries(labelsOf(a, triples)))
      getOrAdd(this.labels, name, () => []).push([label, other[name]]);
  }

  agreement(layer: string): LayerAgreement {
    const { spans, shared, disputes } = this;
    const labels = [...this.labels].map(([name, pairs]) => labelAgreement(name, pairs));
    return { layer, spans, shared, f1: (2 * shared) / sum(spans), labels, disputes };
  }
}

class PairTally {
  texts = 0;
  identical = 0;
  readonly layers = new Map<string, LayerTally>();

  add(reviews: [Mark[], Mark[]], triples: readonly Triple[]): void {
    const of = (layer: string): LayerTally => getOrAdd(this.layers, layer, () => new LayerTally());
    const { shared, disputes } = compareReviews(reviews);
    this.texts++;
    this.identical += Number(!disputes.length);
    for (const side of [0, 1]) for (const mark of reviews[side]) of(layerOf(mark)).spans[side]++;
    for (const mark of shared) of(layerOf(mark)).pair(mark, mark, triples);
    for (const { layer, readings } of disputes) {
      of(layer).disputes++;
      const theirs = groupBy(readings[1], spanKey);
      for (const mark of readings[0]) {
        const other = theirs.get(spanKey(mark))?.shift();
        if (other) of(layer).pair(mark, other, triples);
      }
    }
  }
}

const LAYER_ORDER: string[] = Object.values(BUILT_IN_LAYERS);
const rankOf = (layer: string): number => LAYER_ORDER.indexOf(layer) + 1 || LAYER_ORDER.length + 1;

/** For each pair of people, over the texts that both have reviewed as they now stand. The busiest pair comes first. */
export function layerAgreement(db: ReadDb): PairAgreement[] {
  const pairs = new Map<string, PairTally>();
  for (const id of textsReviewedTwice(db)) {
    const text = requirePlacedText(db, id);
    const { reviews } = standingOf(annotationsOf(db, [id]), text);
    for (const [at, a] of reviews.entries())
      for (const b of reviews.slice(at + 1)) {
        const names = JSON.stringify([a.row.annotator, b.row.annotator]);
        getOrAdd(pairs, names, () => new PairTally()).add([a.marks, b.marks], text.triples);
      }
  }
  return [...pairs]
    .sort(([a, one], [b, other]) => other.texts - one.texts || compareText(a, b))
    .map(([names, { texts, identical, layers }]) => ({
      annotators: JSON.parse(names),
      texts,
      identical,
      layers: [...layers]
        .sort(([a], [b]) => rankOf(a) - rankOf(b) || compareText(a, b))
        .map(([layer, tally]) => tally.agreement(layer)),
    }));
}
