/** Asks the model about each triple, and asks more only where its first answer is not clear. All answers are log-odds. */
import type { Entailment, Pair } from '../../../language/entailment/classifier.ts';
import { checkText } from '../check-text.ts';
import { type Finding, isContested } from '../model.ts';
import type { Subject } from '../validators/validator.ts';
import type { Ask, MeaningInput } from './model.ts';
import type { Questions } from './questions.ts';

export interface TripleEvidence {
  /** For the wording that the text entails best. Null if the two are too long together. */
  plain: Entailment | null;
  /** The same with neutral names; null if the text does not name both terms. */
  masked: number | null;
  /** For the masked triple with its subject and object exchanged. */
  reversed: number | null;
  /** For an accepted sentence that says the triple. */
  vouched: number | null;
}

/** About three in five triples of good texts reach this with neutral names, and need no other question. */
const BEYOND_DOUBT = 3.5;
/** Below this, the wording may be what the model objects to, so another is tried. */
const CLEARLY_SAID = 1;
const WHOLE_NAME = 0.9;
const MOST_ACCEPTED = 3;

/** Keeps the places of the questions that are not asked. */
async function askSome(ask: Ask, pairs: readonly (Pair | null)[]): Promise<(Entailment | null)[]> {
  const answers = await ask(pairs.filter((pair) => pair !== null));
  return pairs.map((pair) => (pair ? (answers.shift() ?? null) : null));
}

/** Of a triple's accepted sentences in which the rules find no fault, the one that says it most plainly. */
async function bestAccepted(
  input: MeaningInput,
  at: number,
  statement: string,
  ask: Ask,
): Promise<string | null> {
  const { text, lang, lexicon, triples, accepted } = input;
  const sound = (accepted?.[at] ?? [])
    .filter((sentence) => sentence.trim() !== text.trim())
    .filter((sentence) => {
      const { coverage, findings } = checkText({ text: sentence, lang, lexicon, triples: [triples[at]] });
      return coverage > 0 && !findings.length;
    })
    .sort((a, b) => a.length - b.length || (a < b ? -1 : 1))
    .slice(0, MOST_ACCEPTED);
  if (sound.length < 2) return sound[0] ?? null;
  const scores = (await ask(sound.map((sentence) => [sentence, statement]))).map(
    (answer) => answer?.entailed ?? -Infinity,
  );
  return sound[scores.indexOf(Math.max(...scores))];
}

export async function askTriples(
  subject: Subject,
  findings: readonly Finding[],
  { text, statements, masked, masks }: Questions,
  ask: Ask,
): Promise<TripleEvidence[]> {
  const { prepared, matching, input } = subject;
  const askMasked = (kind: 'statement' | 'reversed', wanted: (at: number) => boolean) =>
    askSome(
      ask,
      masked.map((each, at) => (each?.[kind] && wanted(at) ? [masks.over(each.passage), each[kind]] : null)),
    );
  const first = await askMasked('statement', () => true);
  const isUnclear = (at: number): boolean => (first[at]?.entailed ?? 0) < BEYOND_DOUBT;
  const isMissing = (at: number): boolean => matching.triples[at].state === 'missing';
  // A neutral name hides that the text has only a part of the real one.
  const isSettled = (at: number): boolean =>
    !isUnclear(at) &&
    !isMissing(at) &&
    !isContested(findings, at) &&
    matching.terms[prepared.triples[at].object].own[0].score >= WHOLE_NAME;
  const reversed = await askMasked('reversed', isUnclear);
  const plain = (
    await askSome(
      ask,
      statements.map(([plainest], at) => (isSettled(at) ? null : [text, plainest])),
    )
  ).map((answer, at) => (isSettled(at) ? first[at] : answer));

  const isOpen = (at: number): boolean => (plain[at]?.entailed ?? Infinity) < CLEARLY_SAID;
  const seconds = await askSome(
    ask,
    statements.map(([, second], at) => (second && isOpen(at) && !isMissing(at) ? [text, second] : null)),
  );
  for (const [at, second] of seconds.entries())
    if (second && second.entailed > (plain[at]?.entailed ?? 0)) plain[at] = second;

  const sentences: (string | null)[] = [];
  for (const [at, [plainest]] of statements.entries())
    sentences.push(isOpen(at) ? await bestAccepted(input, at, plainest, ask) : null);
  const vouched = await askSome(
    ask,
    sentences.map((sentence) => (sentence ? [text, sentence] : null)),
  );
  return plain.map((answer, at) => ({
    plain: answer,
    masked: first[at]?.entailed ?? null,
    reversed: reversed[at]?.entailed ?? null,
    vouched: vouched[at]?.entailed ?? null,
  }));
}
