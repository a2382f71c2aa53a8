// Micro-planning as layers record it. A language with confirmed layers is measured on those texts alone, and any
// other on suggestions for a sample of its inputs. The two are never mixed.
import { compareText, sum } from '../../../common/collections.ts';
import { contentId } from '../../../common/ids.ts';
import type { CorpusEntry, CorpusText } from '../../../model/corpus.ts';
import { type Annotated, FORMS, type Form, type LayerOrigin, marksOf } from '../../../model/layers.ts';
import { outerReferences, templateOf } from '../../../model/template.ts';
import { inputKey, type Triple } from '../../../model/triple.ts';
import { alignEnrichment } from '../../annotate/align.ts';
import { suggestMarks } from '../../annotate/suggest/suggest.ts';
import { ratio } from '../range.ts';

const SAMPLED_ENTRIES = 500;
/** Sentences with this many triples or more are counted together. */
const CROWDED_SENTENCE = 4;

/** Of the pairs of texts for one entry, how many differ. Unlike a count of types, it does not grow with the corpus. */
export interface Variety {
  pairs: number;
  different: number;
}

export interface LayerFigures {
  source: 'confirmed' | 'suggested';
  texts: number;
  /** Those texts, by who made their layers. */
  origins: Partial<Record<LayerOrigin, number>>;
  firstMentions: Record<Form, number>;
  laterMentions: Record<Form, number>;
  triplesPerSentence: number;
  /** Sentences by their number of triples, from 0. */
  sentences: number[];
  /** Orders and splits are compared for entries of several triples. */
  variety: Record<'orders' | 'splits' | 'templates', Variety>;
  distinctTemplates: number;
}

const perForm = (): Record<Form, number> =>
  Object.fromEntries(FORMS.map((form) => [form, 0])) as Record<Form, number>;

function addPairs(variety: Variety, keys: readonly string[]): void {
  const earlier = new Map<string, number>();
  for (const [at, key] of keys.entries()) {
    variety.pairs += at;
    variety.different += at - (earlier.get(key) ?? 0);
    earlier.set(key, (earlier.get(key) ?? 0) + 1);
  }
}

type Layered = Annotated & { origin: LayerOrigin };

class Tally {
  private readonly templates = new Set<string>();
  private said = 0;
  readonly counts: Omit<LayerFigures, 'source' | 'triplesPerSentence' | 'distinctTemplates'> = {
    texts: 0,
    origins: {},
    firstMentions: perForm(),
    laterMentions: perForm(),
    sentences: new Array(CROWDED_SENTENCE + 1).fill(0),
    variety: {
      orders: { pairs: 0, different: 0 },
      splits: { pairs: 0, different: 0 },
      templates: { pairs: 0, different: 0 },
    },
  };

  /** The texts of one entry. */
  add(texts: readonly Layered[]): void {
    const { counts } = this;
    const plans: number[][][] = [];
    const templates: string[] = [];
    for (const text of texts) {
      counts.texts++;
      counts.origins[text.origin] = (counts.origins[text.origin] ?? 0) + 1;
      const mentioned = new Set<string>();
      for (const { entity, form } of outerReferences(text.marks)) {
        (mentioned.has(entity) ? counts.laterMentions : counts.firstMentions)[form]++;
        mentioned.add(entity);
      }
      const plan = marksOf(text.marks, 'sentence').map(({ triples }) => triples);
      for (const { length } of plan) counts.sentences[Math.min(length, CROWDED_SENTENCE)]++;
      this.said += plan.flat().length;
      if (text.triples.length > 1 && plan.flat().length) plans.push(plan.filter(({ length }) => length));
      if (mentioned.size) templates.push(templateOf(text).toLowerCase().replace(/\s+/g, ''));
    }
    for (const template of templates) this.templates.add(template);
    addPairs(counts.variety.templates, templates);
    addPairs(
      counts.variety.orders,
      plans.map((plan) => plan.flat().join()),
    );
    addPairs(
      counts.variety.splits,
      plans.map((plan) =>
        plan
          .map((triples) => triples.toSorted().join())
          .sort()
          .join(' '),
      ),
    );
  }

  figures(source: LayerFigures['source']): LayerFigures {
    const triplesPerSentence = ratio(this.said, sum(this.counts.sentences));
    return { source, ...this.counts, triplesPerSentence, distinctTemplates: this.templates.size };
  }
}

interface Sampled {
  rank: string;
  category: string;
  triples: Triple[];
  wordings: string[];
}

/** Takes the texts of one language, entry by entry. */
export class LayerCounter {
  private readonly language: string;
  private readonly confirmed = new Tally();
  private sample: Sampled[] = [];

  constructor(language: string) {
    this.language = language;
  }

  add({ triples, category }: CorpusEntry, texts: readonly CorpusText[]): void {
    const layered = texts.flatMap(({ text: wording, layers, enrichment }): Layered | Layered[] => {
      if (layers) return layers.outOfDate ? [] : { wording, triples, ...layers };
      const text = { wording, triples, category, language: this.language };
      return enrichment ? { wording, triples, ...alignEnrichment(text, enrichment) } : [];
    });
    this.confirmed.add(layered);
    if (this.confirmed.counts.texts) return;
    const wordings = texts.map(({ text }) => text);
    // Ranked by content, so the sample does not depend on the order of the corpus.
    const rank = contentId(inputKey(triples), wordings.toSorted());
    if (this.sample.push({ rank, category, triples, wordings }) >= 2 * SAMPLED_ENTRIES) this.trim();
  }

  private trim(): void {
    this.sample = this.sample.sort((a, b) => compareText(a.rank, b.rank)).slice(0, SAMPLED_ENTRIES);
  }

  figures(): LayerFigures {
    if (this.confirmed.counts.texts) return this.confirmed.figures('confirmed');
    this.trim();
    const suggested = new Tally();
    for (const { category, triples, wordings } of this.sample)
      suggested.add(
        wordings.map((wording) => {
          const marks = suggestMarks({ wording, triples, category, language: this.language });
          return { wording, triples, marks, origin: 'machine' };
        }),
      );
    return suggested.figures('suggested');
  }
}
