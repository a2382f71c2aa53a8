// Measures a corpus in one pass, keeping no entry. Counts are made as the entries pass. The measures that need a
// tokeniser or a tagger read the texts in a seeded random order, so for them the texts are kept, packed.
import { compareText, getOrAdd, groupBy } from '../../common/collections.ts';
import { type Report, silent } from '../../common/progress.ts';
import { languageOf } from '../../model/corpus.ts';
import { DataCounter, type DataMeasures } from './data-measures.ts';
import { DistinctInputs } from './inputs.ts';
import type { AnyEntry, FrequencyList, Passes } from './model.ts';
import { LayerCounter, type LayerFigures } from './text/layers.ts';
import { PairStore } from './text/pairs.ts';
import { TextCounter, type TextCounts } from './text/text-counts.ts';
import { requireShort, type TextDetail, textDetail } from './text/text-measures.ts';

export interface LanguageMeasures extends TextCounts {
  /** Null where only counts were asked for. */
  detail: TextDetail | null;
  /** Absent there too, and for dialogue acts. */
  layers?: LayerFigures;
}

/** Languages are measured apart. `words`, `wordTypes` and `cttr` are those of `language`, which has most texts. */
export interface Statistics extends DataMeasures, Pick<TextCounts, 'words' | 'wordTypes' | 'cttr'> {
  language: string | null;
  languages: LanguageMeasures[];
}

export interface MeasureOptions {
  /** Leaves out what needs a tokeniser or a tagger, which takes most of the time. */
  countsOnly?: boolean;
  /** By default, the list that ships with Espalier. */
  frequencyList?: FrequencyList | null;
  report?: Report;
}

/** The language with most texts comes first, and English where they tie. */
const byTexts = (a: TextCounts, b: TextCounts): number =>
  b.texts - a.texts ||
  Number(b.language === 'en') - Number(a.language === 'en') ||
  compareText(a.language, b.language);

/** Takes a corpus entry by entry, and then gives its statistics once. */
export class Measurer {
  private readonly options: MeasureOptions;
  private readonly inputs: DistinctInputs;
  private data = new DataCounter();
  private readonly texts = new Map<string, TextCounter>();
  private readonly pairs = new Map<string, number[]>();
  private readonly layers = new Map<string, LayerCounter>();
  private readonly store: PairStore | null;

  constructor(options: MeasureOptions = {}) {
    this.options = options;
    this.inputs = new DistinctInputs(!options.countsOnly);
    this.store = options.countsOnly ? null : new PairStore();
  }

  add(entry: AnyEntry): void {
    const input = this.inputs.of(entry);
    this.data.add(entry, input);
    this.store?.addEntry(entry, input);
    for (const text of entry.texts) {
      const language = languageOf(text);
      getOrAdd(this.texts, language, () => new TextCounter()).add(text.text, input);
      if (!this.store) continue;
      requireShort(text.text, entry);
      getOrAdd(this.pairs, language, () => []).push(this.store.addText(text.text));
    }
    if (!this.store || entry.act) return;
    for (const [language, texts] of groupBy(entry.texts, languageOf))
      getOrAdd(this.layers, language, () => new LayerCounter(language)).add(entry, texts);
  }

  addAll(entries: Iterable<AnyEntry>): this {
    for (const entry of entries) {
      this.options.report?.({ message: 'Counting' });
      this.add(entry);
    }
    return this;
  }

  async statistics(): Promise<Statistics> {
    const { frequencyList = null, report = silent } = this.options;
    const languages = [...this.texts]
      .map(([name, counter]): LanguageMeasures => ({ ...counter.counts(name), detail: null }))
      .sort(byTexts);
    const { language = null, words = 0, wordTypes = 0, cttr = 0 } = languages.at(0) ?? {};
    const measured = { language, words, wordTypes, cttr, ...this.data.measures(), languages };
    if (!this.store) return measured;

    // The counters make room for the tagger.
    this.data = new DataCounter();
    this.texts.clear();
    const ranks = this.inputs.takeRanks();
    for (const counts of languages) {
      const pairs = this.store.sorted(this.pairs.get(counts.language) ?? [], ranks);
      counts.detail = await textDetail(counts, this.store, pairs, frequencyList, report);
      counts.layers = this.layers.get(counts.language)?.figures();
    }
    return measured;
  }
}

/** The entries are read once, and before this returns its promise. */
export async function statistics(
  entries: Iterable<AnyEntry> | Passes,
  options: MeasureOptions = {},
): Promise<Statistics> {
  return new Measurer(options).addAll(typeof entries === 'function' ? entries() : entries).statistics();
}
