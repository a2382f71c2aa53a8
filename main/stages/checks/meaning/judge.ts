/**
 * Judges a text as Dušek and Kasner do (INLG 2020): the text should entail each worded triple, and the worded triples
 * should entail the text. The model's answers are log-odds, and are combined with what the rules have found. The
 * weights are round numbers near those that fit half of the data; `docs/benchmarks.md` tests them on the other half.
 */
import { sum } from '../../../common/collections.ts';
import type { Entailment } from '../../../language/entailment/classifier.ts';
import { examine, findingsOf } from '../check-text.ts';
import { doubtsOf } from '../faithfulness.ts';
import { isContested } from '../model.ts';
import { MEANING_CHECKS } from '../settings.ts';
import { askTriples, type TripleEvidence } from './evidence.ts';
import { type Exchange, findExchange } from './exchanges.ts';
import type { Ask, Meaning, MeaningInput, TripleState } from './model.ts';
import { questionsFor } from './questions.ts';
import { findUnsupported, SUPPORTED_FROM } from './unsupported.ts';

/** Of a triple's log-odds. The first two are taken off where the rules find it missing, or wrong. */
const TRIPLE = { missing: 5, contested: 3, mended: 2 };
/** Of the text's. `finding` is taken off where the rules have found a fault of meaning, and twice for a sure one. */
const TEXT = { base: 0.5, worst: 0.3, mean: 0.1, supported: 0.35, spare: 0.4, finding: 2 };
/** Answers above this differ more by their wording than by their truth. */
const SURE = 3;
/** An exchange counts by how far its gain passes the first, up to the second. Good texts seldom reach the first. */
const GAIN = { from: 2, to: 10 };
/** Below these log-odds, a triple or the text's support makes the text doubtful, however good the rest is. */
const CLEAR_FAULT = -2.5;
/** In a text that is doubtful anyway, a triple is marked below this. */
const LIKELY_FAULT = -1;
const JUST_FAULTY = LIKELY_FAULT - 0.1;
const CONTRADICTED_FROM = 1;

const FAULTS: readonly string[] = [...MEANING_CHECKS, 'unsupported-number', 'gibberish'];
/** The rules hardly ever raise these on a good text. */
const SURE_FAULTS: readonly string[] = ['negation', 'wrong-unit'];

const logistic = (odds: number): number => 1 / (1 + Math.exp(-odds));
const rounded = (share: number): number => Number(share.toPrecision(4));

/** A model is slow, and different steps may come to the same question. */
function askingOnce(ask: Ask): Ask {
  const known = new Map<string, Entailment | null>();
  return async (pairs) => {
    const fresh = new Map(pairs.map((pair) => [JSON.stringify(pair), pair]));
    for (const key of fresh.keys()) if (known.has(key)) fresh.delete(key);
    const answers = fresh.size ? await ask([...fresh.values()]) : [];
    for (const [at, key] of [...fresh.keys()].entries()) known.set(key, answers[at]);
    return pairs.map((pair) => known.get(JSON.stringify(pair)) ?? null);
  };
}

function saidOdds({ plain, masked, vouched }: TripleEvidence): number {
  const named = Math.max(plain?.entailed ?? 0, Math.min(vouched ?? -Infinity, SURE));
  return (named + (masked ?? Math.min(named, SURE))) / 2;
}

const gainOf = (exchange: Exchange | null, at: number): number =>
  exchange?.triples.includes(at)
    ? Math.max(0, Math.min(exchange.said + exchange.supported, GAIN.to) - GAIN.from)
    : 0;

/** The model doubts paraphrases, so its doubt counts only where some word could be the addition, and twice where it is clear. */
function supportOdds(support: number, hasOtherWords: boolean): number {
  return hasOtherWords ? support + Math.min(support + SURE, 0) : Math.max(support, SURE - 1);
}

function unread({ text, triples }: MeaningInput): Meaning {
  const state = text.trim() ? 'not-checked' : 'missing';
  return {
    faithfulness: 0,
    doubtful: true,
    triples: triples.map(() => ({ state, score: 0 })),
    unsupported: [],
    exchanged: [],
  };
}

export async function judge(input: MeaningInput, model: Ask): Promise<Meaning> {
  const subject = input.triples.length && input.text.trim() ? examine(input) : null;
  if (!subject) return unread(input);
  const ask = askingOnce(model);
  const findings = findingsOf(subject);
  const questions = questionsFor(subject);
  const evidence = await askTriples(subject, findings, questions, ask);
  const [whole] = await ask([[questions.facts, questions.text.trim()]]);
  const support = whole?.entailed ?? 0;
  const exchange = await findExchange(subject, questions, evidence, support, ask);

  const said = evidence.map(
    (each, at) => saidOdds(each) - TRIPLE.missing * Number(subject.matching.triples[at].state === 'missing'),
  );
  const odds = said.map((value, at) => {
    const mended = value - TRIPLE.mended * gainOf(exchange, at);
    return isContested(findings, at) ? Math.min(mended, 0) - TRIPLE.contested : mended;
  });
  const capped = odds.map((value) => Math.min(value, SURE));
  const hasOtherWords = questions.otherWords.length > 0;
  const byModel =
    TEXT.base +
    TEXT.worst * Math.min(...capped) +
    (TEXT.mean * sum(capped)) / capped.length +
    TEXT.supported * supportOdds(support, hasOtherWords) -
    TEXT.spare * doubtsOf(subject, 0).spare;
  const isFound = (kinds: readonly string[]): boolean =>
    findings.some(({ validator }) => kinds.includes(validator));
  const penalty = TEXT.finding * (isFound(SURE_FAULTS) ? 2 : 1);
  const faithfulness = logistic(isFound(FAULTS) ? Math.min(byModel, TEXT.base) - penalty : byModel);

  const isLow = faithfulness < 0.5 || Math.min(...odds) < CLEAR_FAULT;
  const looksAdded = !whole || support < (isLow ? SUPPORTED_FROM : CLEAR_FAULT);
  const unsupported = looksAdded ? await findUnsupported(questions, ask) : [];
  const stateOf = ({ plain }: TripleEvidence, at: number): TripleState => {
    if (!plain) return 'not-checked';
    if (!isLow || odds[at] >= LIKELY_FAULT) return 'said';
    const isWrong =
      isContested(findings, at) || gainOf(exchange, at) > 0 || (plain.contradicted ?? 0) >= CONTRADICTED_FROM;
    return isWrong ? 'contradicted' : 'missing';
  };
  const triples = evidence.map((each, at) => ({
    state: stateOf(each, at),
    // An exchange or a finding tells more of the text than of one triple, so it takes that only just below a half.
    score: rounded(logistic(Math.min(said[at], Math.max(odds[at], JUST_FAULTY)) - LIKELY_FAULT)),
  }));
  const isExchanged = triples.some(({ state }, at) => state === 'contradicted' && gainOf(exchange, at) > 0);
  return {
    faithfulness: rounded(faithfulness),
    doubtful: isLow || unsupported.length > 0 || triples.some(({ state }) => state !== 'said'),
    triples,
    unsupported,
    exchanged: exchange && isExchanged ? exchange.namings.map(({ start, end }) => ({ start, end })) : [],
  };
}
