import type { Faults } from '../../../../db/meaning/readings.ts';
import { plural } from '../../../common/counts.ts';
import type { Entailment, Pair } from '../../../language/entailment/classifier.ts';
import type { Span } from '../../../language/model.ts';
import { type Triple, tripleText } from '../../../model/triple.ts';
import type { CheckInput } from '../model.ts';

export interface MeaningInput extends CheckInput {
  /** For each triple, the accepted texts that say it alone. */
  accepted?: string[][];
}

/** Null for a pair that is too long. */
export type Ask = (pairs: Pair[]) => Promise<(Entailment | null)[]>;

/** A triple is `not-checked` where it and the text together are longer than the model reads. */
export type TripleState = 'said' | 'missing' | 'contradicted' | 'not-checked';

/** What an entailment model makes of one text. */
export interface Meaning {
  /** From 0 to 1, with the rules: that the text says all of its input and nothing else. */
  faithfulness: number;
  doubtful: boolean;
  /** One for each triple, in the input's order. `score` is from 0 to 1. */
  triples: { state: TripleState; score: number }[];
  /** The sentences or clauses that do not follow from the triples. */
  unsupported: Span[];
  /** Two names that seem to have changed places, or none. */
  exchanged: Span[];
}

export interface Reading extends Meaning {
  /** The model's name. */
  model: string;
}

export function faultsOf({ triples, unsupported }: Meaning): Faults {
  const count = (wanted: TripleState): number => triples.filter(({ state }) => state === wanted).length;
  return { missing: count('missing'), contradicted: count('contradicted'), unsupported: unsupported.length };
}

export function faultsInBrief({ missing, contradicted, unsupported }: Faults): string {
  const parts = [
    contradicted && `${plural(contradicted, 'triple')} contradicted`,
    missing && `${plural(missing, 'triple')} missing`,
    unsupported && `${plural(unsupported, 'passage')} unsupported`,
  ];
  return parts.filter(Boolean).join(', ') || 'doubtful as a whole';
}

export interface Remark {
  kind: Exclude<TripleState, 'said'> | 'unsupported' | 'exchanged';
  /** The triple, or the words of the text. */
  about: string;
}

export function remarksOn(meaning: Meaning, text: string, triples: readonly Triple[]): Remark[] {
  const quoted = ({ start, end }: Span): string => `“${text.slice(start, end)}”`;
  const exchange: Remark = { kind: 'exchanged', about: meaning.exchanged.map(quoted).join(' and ') };
  return [
    ...meaning.triples.flatMap(({ state }, at) =>
      state === 'said' ? [] : { kind: state, about: tripleText(triples[at]) },
    ),
    ...(meaning.exchanged.length ? [exchange] : []),
    ...meaning.unsupported.map((span): Remark => ({ kind: 'unsupported', about: quoted(span) })),
  ];
}
