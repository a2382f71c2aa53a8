/** Turns a text and its input into what the model is asked, leaving out the differences that the rules have settled. */

import type { TermMatch } from '../../../language/match-triples.ts';
import type { ParsedText } from '../../../language/mentions.ts';
import type { Span } from '../../../language/model.ts';
import { propertyWords } from '../../../language/terms.ts';
import { likeness } from '../../../language/tokens.ts';
import { spareTokens } from '../faithfulness.ts';
import type { Subject } from '../validators/validator.ts';
import { sentencesOf, sentencesWith } from './clauses.ts';
import { Masks } from './masks.ts';
import { spoken, statementsOf } from './statements.ts';

/** The sentences that bear on a triple, and what they should and should not entail, with neutral names in all. */
export interface MaskedTriple {
  passage: Span;
  statement: string;
  /** With subject and object exchanged. Null for a property that holds both ways. */
  reversed: string | null;
}

export interface Questions {
  /** With each name in the case that the data gives it. It has the text's length, so spans hold in both. */
  text: string;
  /** For each triple, its wordings. The text should entail them. */
  statements: string[][];
  /** The whole input in words. It should entail the text. */
  facts: string;
  /** For each triple; null where the text does not name both its terms. */
  masked: (MaskedTriple | null)[];
  masks: Masks;
  sentences: Span[];
  /** Where the text names a subject or an object. */
  names: Span[];
  /** The words that are in no name, and word no property. */
  otherWords: Span[];
}

function spanOf({ tokens }: ParsedText, indices: readonly number[]): Span {
  return { start: tokens[indices[0]].start, end: tokens[indices[indices.length - 1]].end };
}

/** A model takes "1,095" and "1095" for two numbers, so a date or a number that the rules have found is put as the text puts it. */
function asInText(parsed: ParsedText, { term, own: [mention] }: TermMatch, said: string): string {
  if (!mention || mention.score < 1 || !(term.date || term.quantity)) return said;
  const { start, end } = spanOf(parsed, mention.tokens);
  const written = parsed.text.slice(start, end);
  if (term.date) return written;
  const digits = /\d(?:[\d,.]*\d)?(?:e[-+]?\d+)?/;
  if (!term.quantity?.hasUnit || Number(written.replaceAll(',', '')) === term.quantity.value)
    return said.replace(digits, () => written);
  // It is rounded or converted, and the rules answer for its unit.
  return written + (/^\s?\p{L}+/u.exec(parsed.text.slice(end))?.[0] ?? '');
}

function withDataCase({ text, tokens }: ParsedText, terms: readonly TermMatch[]): string {
  let cased = text;
  for (const { term, own } of terms) {
    const lower = term.plain.toLowerCase();
    for (const { start, end } of own.flatMap((mention) => mention.tokens.map((at) => tokens[at]))) {
      const at =
        lower.length === term.plain.length ? lower.indexOf(text.slice(start, end).toLowerCase()) : -1;
      if (at >= 0) cased = cased.slice(0, start) + term.plain.slice(at, at + end - start) + cased.slice(end);
    }
  }
  return cased;
}

/** The sentences that name the object, from the last before them that names the subject, for which "it" may stand. */
function passageOf(sentences: readonly Span[], subjects: readonly Span[], objects: readonly Span[]): Span {
  const [owning, saying] = [subjects, objects].map((names) => sentencesWith(sentences, names));
  const from = owning.findLast(({ start }) => start <= saying[0].start) ?? saying[0];
  return { start: from.start, end: Math.max(saying[saying.length - 1].end, owning[0].end) };
}

function maskedTriples(
  { prepared }: Subject,
  masks: Masks,
  sentences: readonly Span[],
): (MaskedTriple | null)[] {
  const indexOf = new Map(prepared.terms.map(({ text }, at) => [text, at]));
  const worded = (at: number, from: number, to: number): string =>
    statementsOf(prepared.spoken, (term) => {
      const index = indexOf.get(term) ?? 0;
      return masks.nameOf(index === from ? to : index === to ? from : index);
    })[at][0];
  return prepared.triples.map(({ subject, object, cues }, at) => {
    const [subjects, objects] = [subject, object].map((term) =>
      masks.namings.filter((each) => each.term === term),
    );
    if (!subjects.length || !objects.length || subject === object) return null;
    return {
      passage: passageOf(sentences, subjects, objects),
      statement: worded(at, subject, subject),
      reversed: cues.relation.directed ? worded(at, subject, object) : null,
    };
  });
}

export function questionsFor(subject: Subject): Questions {
  const { prepared, matching, language } = subject;
  const { terms } = matching;
  const matchOf = new Map(prepared.terms.map((term, at) => [term.text, terms[at]]));
  const say = (match: TermMatch, term: string, qualified: boolean): string =>
    asInText(subject, match, spoken(term, qualified));
  const worded = (qualified: boolean): string[][] =>
    statementsOf(prepared.spoken, (term) => {
      const match = matchOf.get(term);
      return match ? say(match, term, qualified) : term;
    });
  const given = [
    ...prepared.triples.flatMap(({ property }) => propertyWords(property)),
    ...terms.flatMap(({ term }) => term.words),
  ];
  const text = withDataCase(subject, terms);
  const names = terms.flatMap(({ own }) =>
    own.filter(({ tight }) => tight).map(({ tokens }) => spanOf(subject, tokens)),
  );
  const sentences = sentencesOf(text, names);
  const masks = new Masks(
    text,
    subject,
    prepared.terms.map((term, at) => say(terms[at], term.text, false)),
  );
  return {
    text,
    statements: worded(false),
    facts: worded(true)
      .map(([plainest]) => plainest)
      .join(' '),
    masked: maskedTriples(subject, masks, sentences),
    masks,
    sentences,
    names,
    otherWords: spareTokens(subject).filter(
      ({ word }) => !given.some((known) => likeness(known, word, language.english)),
    ),
  };
}
