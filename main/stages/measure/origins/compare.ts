/** Sets the origins of a project's texts side by side. */
import type * as z from 'zod';
import type { ReadDb } from '../../../../db/connection.ts';
import { facetCounts } from '../../../../db/corpus/search.ts';
import { getOrAdd } from '../../../common/collections.ts';
import { resolveName } from '../../../common/names.ts';
import type { Report } from '../../../common/progress.ts';
import { type Random, seededRandom } from '../../../common/random.ts';
import { knownNames } from '../../../corpus/known-names.ts';
import { type ProjectEntry, type ProjectText, streamCorpus } from '../../../corpus/project-corpus.ts';
import { languages } from '../../../corpus/writing-settings.ts';
import { keepsText } from '../../../model/corpus-filter.ts';
import { ORIGINS, type Origin } from '../../../model/origin.ts';
import type { originRequest } from '../request.ts';
import { filterOf } from '../scope.ts';
import { wordsOf } from '../text/diversity.ts';
import type { TextOfInput } from '../wordings.ts';
import { differenceOf, type Estimate, meanOf, medianOf, shareOf } from './estimates.ts';
import { materialOf, varieties } from './variety.ts';

/** Fewer would shrink every other origin's sample to nothing. */
const LEAST_TEXTS_FOR_VARIETY = 10;
const MOST_TEXTS_FOR_VARIETY = 5000;

export const ORIGIN_MEASURES = [
  'seconds',
  'secondsPerTriple',
  'accepted',
  'changed',
  'untouched',
  'triples',
  'length',
  'words',
  'wordings',
] as const;
export type OriginMeasure = (typeof ORIGIN_MEASURES)[number];
type Figures = Record<OriginMeasure, Estimate | null>;

export interface OriginComparison {
  language: string;
  /** What the others are set against: people's own texts, or else the imported ones. */
  baseline: Origin | null;
  /** `difference` is its figures less the baseline's. */
  origins: (Figures & { origin: Origin; texts: number; difference: Figures | null })[];
}

class Group {
  readonly sizes: number[] = [];
  readonly sample: TextOfInput[] = [];
  private readonly seconds: number[] = [];
  private readonly paces: number[] = [];
  private readonly changes: number[] = [];
  private readonly lengths: number[] = [];
  private decided = 0;
  private accepted = 0;

  add({ triples }: ProjectEntry, { seconds, status, origin, changed }: ProjectText): void {
    this.sizes.push(triples.length);
    if (seconds && origin !== 'machine') {
      this.seconds.push(seconds);
      this.paces.push(seconds / triples.length);
    }
    if (origin === 'post-edited') this.changes.push(changed ?? 0);
    // A corpus file seldom holds the texts that its makers rejected.
    if (origin === 'imported') return;
    if (status !== 'pending') this.decided++;
    if (status === 'accepted') this.accepted++;
  }

  /** Each text has the same chance of a place in the sample. */
  addWords(text: TextOfInput, random: Random): void {
    const met = this.lengths.push(wordsOf(text.text).length / text.triples.length);
    const place = met <= MOST_TEXTS_FOR_VARIETY ? met - 1 : Math.floor(random() * met);
    if (place < MOST_TEXTS_FOR_VARIETY) this.sample[place] = text;
  }

  figures(): Omit<Figures, 'words' | 'wordings'> {
    return {
      seconds: medianOf(this.seconds),
      secondsPerTriple: medianOf(this.paces),
      accepted: shareOf(this.accepted, this.decided),
      changed: meanOf(this.changes, 1),
      untouched: shareOf(this.changes.filter((share) => !share).length, this.changes.length),
      triples: meanOf(this.sizes),
      length: meanOf(this.lengths),
    };
  }
}

/** By default the first of the project's languages that has texts. */
function languageToCompare(db: ReadDb, asked: string | undefined): string {
  const written = facetCounts(db, 'language').map(({ value }) => value);
  const codes = languages.read(db).map(({ code }) => code);
  if (asked) return resolveName('language', asked, [...written, ...codes]);
  return codes.find((code) => written.includes(code)) ?? written[0] ?? codes[0];
}

export function compareOrigins(
  db: ReadDb,
  { scope, sameInputs, seed }: z.output<typeof originRequest>,
  report: Report,
): OriginComparison {
  const language = languageToCompare(db, scope.language);
  const filter = filterOf({ ...scope, language }, knownNames(db).categories());
  const random = seededRandom(seed);
  const groups = new Map<Origin, Group>();
  for (const entry of streamCorpus(db, { ...filter, statuses: [] })) {
    report({ message: 'Reading the texts' });
    if (sameInputs && new Set(entry.texts.map(({ origin }) => origin)).size < 2) continue;
    for (const text of entry.texts) {
      const group = getOrAdd(groups, text.origin, () => new Group());
      group.add(entry, text);
      if (keepsText(filter, text))
        group.addWords({ triples: entry.triples, text: text.text, language }, random);
    }
  }

  const present = [...groups]
    .sort(([a], [b]) => ORIGINS.indexOf(a) - ORIGINS.indexOf(b))
    .map(([origin, group]) => ({
      origin,
      texts: group.sizes.length,
      figures: group.figures(),
      material: group.sample.length < LEAST_TEXTS_FOR_VARIETY ? null : materialOf(group.sample, report),
    }));
  const sideBySide = (some: typeof present): Figures[] => {
    const materials = some.flatMap(({ material }) => material ?? []);
    const found = varieties(materials, random);
    return some.map(({ figures, material }) => ({
      ...figures,
      ...(material ? found[materials.indexOf(material)] : { words: null, wordings: null }),
    }));
  };
  const base = present.find(({ origin }) => origin === 'person' || origin === 'imported');
  const all = sideBySide(present);
  const origins = present.map((own, at) => {
    // Two origins share more properties than all do, and allow larger samples.
    const [theirs, baseline] = base && own !== base ? sideBySide([own, base]) : [];
    const differences =
      theirs && ORIGIN_MEASURES.map((measure) => [measure, differenceOf(theirs[measure], baseline[measure])]);
    return {
      origin: own.origin,
      texts: own.texts,
      ...all[at],
      difference: differences ? (Object.fromEntries(differences) as Figures) : null,
    };
  });
  return { language, baseline: base?.origin ?? null, origins };
}
