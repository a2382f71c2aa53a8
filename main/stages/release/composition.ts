import { compareText, sum } from '../../common/collections.ts';
import { type Part, perPart, type ReleasedEntry } from '../../corpus/releases/model.ts';
import type { Composition, Overlap, Spread } from '../../corpus/releases/snapshot.ts';
import { languageOf } from '../../model/corpus.ts';
import { ORIGINS } from '../../model/origin.ts';

function count(spreads: Map<string, Spread>, name: string, part: Part): void {
  const spread = spreads.get(name) ?? { name, ...perPart(() => 0) };
  spread[part]++;
  spreads.set(name, spread);
}

const byName = (spreads: Map<string, Spread>): Spread[] =>
  [...spreads.values()].sort((a, b) => compareText(a.name, b.name));

export class CompositionCounter {
  private readonly categories = new Map<string, Spread>();
  private readonly sizes = new Map<string, Spread>();
  private readonly languages = new Map<string, Spread>();
  private readonly origins = new Map<string, Spread>();
  private readonly parts = perPart(() => ({ entries: 0, texts: 0 }));
  private unseen = 0;
  private layers: Composition['layers'];

  add({ split, category, triples, texts, seen }: ReleasedEntry): void {
    this.parts[split].entries++;
    this.parts[split].texts += texts.length;
    count(this.categories, category, split);
    count(this.sizes, String(triples.length), split);
    for (const text of texts) count(this.languages, languageOf(text), split);
    for (const { layers } of texts)
      if (layers) this.layers = { ...this.layers, [layers.origin]: (this.layers?.[layers.origin] ?? 0) + 1 };
    for (const { origin = 'imported' } of texts) count(this.origins, origin, split);
    if (seen === 'unseen') this.unseen++;
  }

  composition(overlap: Overlap[]): Composition {
    const parts = Object.values(this.parts);
    return {
      entries: sum(parts.map(({ entries }) => entries)),
      texts: sum(parts.map(({ texts }) => texts)),
      parts: this.parts,
      categories: byName(this.categories),
      sizes: byName(this.sizes).sort((a, b) => Number(a.name) - Number(b.name)),
      languages: byName(this.languages),
      origins: ORIGINS.flatMap((origin) => this.origins.get(origin) ?? []),
      unseen: this.unseen,
      overlap,
      ...(this.layers && { layers: this.layers }),
    };
  }
}
