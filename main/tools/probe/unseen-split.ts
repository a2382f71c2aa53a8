/**
 * A split in which no triple is in two parts. Inputs share triples, often in one web across a category, so the
 * parts must be cut out of it, and an input with triples on both sides of a cut is lost. To lose few, the test
 * and dev parts each grow outwards from a random input, and avoid the triples that many inputs hold.
 */
import { getOrAdd, groupBy, sum } from '../../common/collections.ts';
import { type Random, seededRandom, shuffled } from '../../common/random.ts';
import { inputKey, tripleText } from '../../model/triple.ts';
import { countPairs, drawPairs, type Part, type ProbeEntry, type SampledEntry } from './sample.ts';

const HELD_OUT_SHARE = 1 / 5;

/**
 * A dialogue act's triples are each a name, a slot and a value; a slot is about the name before it, or else the
 * first. An act that names nothing, such as `request(area)`, states no fact and has none.
 */
export function factsOf({ triples, isAct }: Pick<ProbeEntry, 'triples' | 'isAct'>): string[] {
  if (!isAct) return triples.map(tripleText);
  const isName = ([, slot, value]: (typeof triples)[number]): boolean => slot === 'name' && value !== '';
  let name = triples.find(isName)?.[2];
  return triples.flatMap((triple) => {
    if (isName(triple)) name = triple[2];
    return name === undefined || isName(triple) ? [] : tripleText([name, triple[1], triple[2]]).toLowerCase();
  });
}

interface Input {
  entries: SampledEntry[];
  category: string;
  pairs: number;
  facts: Fact[];
  part?: Part;
}

interface Fact {
  holders: Input[];
  pairs: number;
  part?: Part;
}

function inputsOf(drawn: readonly SampledEntry[]): Input[] {
  const facts = new Map<string, Fact>();
  return [...groupBy(drawn, ({ triples }) => inputKey(triples)).values()].map((entries) => {
    const input: Input = { entries, category: entries[0].category, pairs: countPairs(entries), facts: [] };
    for (const key of new Set(entries.flatMap(factsOf))) {
      const fact = getOrAdd(facts, key, () => ({ holders: [], pairs: 0 }));
      fact.holders.push(input);
      fact.pairs += input.pairs;
      input.facts.push(fact);
    }
    return input;
  });
}

const mayJoin = (input: Input, part: Part): boolean =>
  !input.part && input.facts.every((fact) => (fact.part ?? part) === part);

/** The pairs that hold the triples which this input would bring into its part. */
const exposure = ({ facts }: Input): number => sum(facts.map((fact) => (fact.part ? 0 : fact.pairs)));

/** Gives `part` about `quota` pairs of these inputs. Those that share a triple with it already come first. */
function grow(part: Part, inputs: readonly Input[], quota: number, random: Random): void {
  const open = shuffled(
    inputs.filter((input) => mayJoin(input, part)),
    random,
  );
  const border = new Set(open.filter(({ facts }) => facts.some((fact) => fact.part)));
  let [taken, start] = [0, 0];
  while (taken + 0.5 <= quota) {
    let [next, least]: [Input | undefined, number] = [undefined, Infinity];
    for (const input of border) {
      const cost = exposure(input);
      if (cost < least) [next, least] = [input, cost];
      if (!least) break;
    }
    while (!next && start < open.length) if (!open[start++].part) next = open[start - 1];
    if (!next) return;
    border.delete(next);
    if (taken + next.pairs / 2 > quota) continue;
    next.part = part;
    taken += next.pairs;
    for (const fact of next.facts.filter((each) => !each.part)) {
      fact.part = part;
      for (const holder of fact.holders)
        if (holder.category === next.category && mayJoin(holder, part)) border.add(holder);
    }
  }
}

export interface UnseenSplit {
  parts: Record<Part, SampledEntry[]>;
  /** Pairs whose triples fell into two parts. */
  lost: number;
}

/** Draws the same pairs as `samplePairs`. A fifth of each category is test and a fifth dev; what is lost comes off train. */
export function sampleUnseen(entries: readonly ProbeEntry[], pairs: number, seed: number): UnseenSplit {
  const inputs = inputsOf(drawPairs(entries, pairs, seed));
  const pairsIn = (some: readonly Input[]): number => sum(some.map((input) => input.pairs));
  const random = seededRandom(seed);
  // Inputs with no triples get their own share, or those that bring their neighbours along would crowd them out.
  const strata = [...groupBy(inputs, ({ category, facts }) => `${facts.length > 0} ${category}`).values()];
  for (const part of ['test', 'dev'] as const) {
    // What one stratum cannot give, as when it has one input, the next makes up.
    let owed = 0;
    for (const own of strata) {
      owed += HELD_OUT_SHARE * pairsIn(own);
      grow(part, own, owed, random);
      owed -= pairsIn(own.filter((input) => input.part === part));
    }
  }
  for (const input of inputs) if (mayJoin(input, 'train')) input.part = 'train';
  const entriesOf = (part: Part): SampledEntry[] =>
    inputs.flatMap((input) => (input.part === part ? input.entries : []));
  return {
    parts: { train: entriesOf('train'), dev: entriesOf('dev'), test: entriesOf('test') },
    lost: pairsIn(inputs.filter((input) => !input.part)),
  };
}

/** Of the triples of the test inputs, the share that training has too. Null where they have none. */
export function seenShare({ train, test }: Record<Part, SampledEntry[]>): number | null {
  const known = new Set(train.flatMap(factsOf));
  const tested = test.flatMap(factsOf);
  return tested.length ? tested.filter((fact) => known.has(fact)).length / tested.length : null;
}

/** Random inputs with `pairs` pairs in all, the last of them cut short. */
export function cutTo(entries: readonly SampledEntry[], pairs: number, seed: number): SampledEntry[] {
  let left = pairs;
  return shuffled(entries, seededRandom(seed)).flatMap((entry) => {
    const texts = entry.texts.slice(0, left);
    left -= texts.length;
    return texts.length ? { ...entry, texts } : [];
  });
}
