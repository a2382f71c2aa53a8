/**
 * Finds two names that have changed places, by putting them back. A good text may fit its triples poorly, as with an
 * obscure property, but it hardly ever fits them better with two of its names exchanged.
 */
import { sum } from '../../../common/collections.ts';
import type { Pair } from '../../../language/entailment/classifier.ts';
import type { Span } from '../../../language/model.ts';
import { examine } from '../check-text.ts';
import { exchanged } from '../validators/exchanged.ts';
import { linksIn, wordFor } from '../validators/places.ts';
import type { Subject } from '../validators/validator.ts';
import { sentencesWith } from './clauses.ts';
import type { TripleEvidence } from './evidence.ts';
import type { Naming } from './masks.ts';
import type { Ask } from './model.ts';
import type { Questions } from './questions.ts';

export interface Exchange {
  namings: [Naming, Naming];
  /** The one or two triples that it mends. */
  triples: number[];
  /** In log-odds: how much better the mended text entails those triples, and how much better all the triples entail it. */
  said: number;
  supported: number;
}

interface Candidate {
  namings: [Naming, Naming];
  /** Only ranks the candidates. */
  promise: number;
}

/** Log-odds at which a triple gives no cause to look. */
const CLEAR = 4;
const LEAST_PROMISE = 3;
/** How many exchanges the rules look at, and how many of those the model reads. */
const MOST_SCREENED = 12;
const MOST_TRIED = 2;
/** Bounds the pairs of namings in a very long text. */
const MOST_NAMINGS = 60;

const mended = (text: string, [one, two]: Candidate['namings']): string =>
  text.slice(0, one.start) +
  text.slice(two.start, two.end) +
  text.slice(one.end, two.start) +
  text.slice(one.start, one.end) +
  text.slice(two.end);

const weaknessOf = ({ plain, masked }: TripleEvidence): number =>
  masked === null ? 0 : Math.max(0, CLEAR - masked) + Math.max(0, CLEAR - (plain?.entailed ?? CLEAR)) / 2;

/** By the rules: the triples that have their wording beside their object, less those that seem exchanged. */
function fitOf(subject: Subject | null): number {
  if (!subject) return 0;
  const worded = subject.prepared.triples.filter(
    (triple, at) => wordFor(subject, triple, linksIn(subject)[at]) !== undefined,
  );
  return worded.length - 2 * exchanged(subject).length;
}

function candidatesIn(
  subject: Subject,
  { text, masks }: Questions,
  evidence: readonly TripleEvidence[],
): Candidate[] {
  const { triples, terms } = subject.prepared;
  const suspicion = terms.map((_, term) =>
    Math.max(
      ...triples.map(
        (triple, at) =>
          weaknessOf(evidence[at]) * (triple.object === term ? 1 : triple.subject === term ? 0.5 : 0),
      ),
    ),
  );
  const promiseOf = (one: Naming, two: Naming): number => {
    const ends = [one.term, two.term];
    const linking = triples.findIndex(
      (triple) => ends.includes(triple.subject) && ends.includes(triple.object),
    );
    const { masked = null, reversed = null } = evidence[linking] ?? {};
    const turned = masked === null || reversed === null ? 0 : Math.max(-CLEAR, reversed - masked);
    return 2 * Math.sqrt(suspicion[one.term] * suspicion[two.term]) + turned - (two.start - one.end) / 100;
  };
  const best = (candidates: Candidate[], most: number): Candidate[] =>
    candidates
      .filter(({ promise }) => promise > LEAST_PROMISE)
      .sort((a, b) => b.promise - a.promise)
      .slice(0, most);
  const namings = masks.namings.slice(0, MOST_NAMINGS);
  const all = namings.flatMap((one, at) =>
    namings
      .slice(at + 1)
      .filter(({ term }) => term !== one.term)
      .map((two): Candidate => ({ namings: [one, two], promise: promiseOf(one, two) })),
  );
  const fit = fitOf(subject);
  const screened = best(all, MOST_SCREENED).map(({ namings, promise }) => ({
    namings,
    promise: promise + CLEAR * (fitOf(examine({ ...subject.input, text: mended(text, namings) })) - fit),
  }));
  return best(screened, MOST_TRIED);
}

/** The exchange that mends the text best, if any mends it at all. `support` is for the text as it stands. */
export async function findExchange(
  subject: Subject,
  questions: Questions,
  evidence: readonly TripleEvidence[],
  support: number,
  ask: Ask,
): Promise<Exchange | null> {
  const { text, facts, masked, masks, sentences } = questions;
  let best: Omit<Exchange, 'supported'> | null = null;
  for (const { namings } of candidatesIn(subject, questions, evidence)) {
    const ends = namings.map(({ term }) => term);
    const touched = subject.prepared.triples
      .flatMap(({ subject: owner, object }, at) => {
        const [question, isObject] = [masked[at], ends.includes(object)];
        return question && (isObject || ends.includes(owner)) ? { ...question, at, isObject } : [];
      })
      .sort(
        (a, b) =>
          Number(b.isObject) - Number(a.isObject) || weaknessOf(evidence[b.at]) - weaknessOf(evidence[a.at]),
      )
      .slice(0, 2);
    const around = sentencesWith(sentences, namings);
    const widened = (passage: Span): Span => ({
      start: Math.min(passage.start, ...around.map(({ start }) => start)),
      end: Math.max(passage.end, ...around.map(({ end }) => end)),
    });
    const score = async (exchange: readonly Naming[]): Promise<number[]> => {
      const pairs = touched.map(
        ({ passage, statement }): Pair => [masks.over(widened(passage), exchange), statement],
      );
      return (await ask(pairs)).map((answer) => answer?.entailed ?? 0);
    };
    const [after, before] = [await score(namings), await score([])];
    const said = sum(after) - sum(before);
    const triples = touched.filter((_, index) => after[index] > before[index]).map(({ at }) => at);
    if (said > (best?.said ?? 0)) best = { said, namings, triples };
  }
  if (!best) return null;
  const [answer] = await ask([[facts, mended(text, best.namings).trim()]]);
  return { ...best, supported: answer ? answer.entailed - support : 0 };
}
