import type { Slot } from '../../formats/written-input.ts';
import type { CorpusEntry } from '../../model/corpus.ts';
import type { CorpusFilter } from '../../model/corpus-filter.ts';
import { inputKey, patternKey, type Triple } from '../../model/triple.ts';

export type { Slot };

export interface DialogueAct {
  type: string;
  slots: Slot[];
}

/** An entry of any corpus. That of a dialogue act has one triple a slot: act type, slot, value. */
export interface AnyEntry extends CorpusEntry {
  act?: DialogueAct;
}

export interface FrequencyList {
  name: string;
  words: string[];
}

/** Each call reads the same entries again, from the first. */
export type Passes = () => Iterable<AnyEntry>;

export interface Corpus<Entries = Passes> {
  name: string;
  entries: Entries;
  /** What the user should know of how it was read. */
  notes: string[];
}

/** A corpus of which no part has been chosen yet. */
export interface Source extends Omit<Corpus, 'entries'> {
  categories: string[];
  languages: string[];
  /** The one that a project has chosen. */
  frequencyList?: FrequencyList | null;
  read(filter: CorpusFilter): Passes;
}

export function actEntry(
  act: DialogueAct,
  place: Pick<CorpusEntry, 'category' | 'file' | 'split'>,
): AnyEntry {
  const triples = act.slots.map(([name, value]): Triple => [act.type, name, value ?? '']);
  return { ...place, act, triples, originals: [], texts: [], links: [], eid: null };
}

/** Equal for entries of one input: a set of triples, or a dialogue act as written within its domain. */
export function inputOf({ act, category, triples }: AnyEntry): string {
  return act ? JSON.stringify([category, act.type, act.slots]) : inputKey(triples);
}

export function patternOf({ act, category, triples }: AnyEntry): string {
  return act ? `${category}\n${patternKey(triples)}` : patternKey(triples);
}
