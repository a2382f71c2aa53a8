import type { Reference } from '../model/layers.ts';
import { isUnnamed, plainTerm, type Triple } from '../model/triple.ts';
import { languageFor } from './language.ts';
import { matchTerms } from './match-triples.ts';
import { parseText } from './mentions.ts';
import type { Span } from './model.ts';
import { capitalisedToken, foldCase, lowerTokens, tokenSpans } from './model-tokens.ts';

export const DELEXICALISATIONS = ['full', 'name-only'] as const;
export type Delexicalisation = (typeof DELEXICALISATIONS)[number];

/** A dialogue act is given as triples `[act, slot, value]`, where the slot or the value may be empty. */
export interface Meaning {
  category: string;
  triples: readonly Triple[];
  isAct?: boolean;
}

export interface DelexicalisedInput {
  triples: Triple[];
  /** The term that each placeholder stands for. */
  terms: Map<string, string>;
}

export interface DelexicalisedText {
  text: string;
  /** The placeholders whose terms were found in it. */
  matched: Set<string>;
}

/** These are said by the verb, so the model must see them. */
const UNSPOKEN = /^(?:true|false|yes|no|none|dont_?care|\?|)$/i;

/** How much of a name the validators' matching must find before its words are replaced. */
const LOOSE_SHARE = 0.6;

/** The subjects that are no triple's object; in a cycle, the first subject. */
function rootsOf(triples: readonly Triple[]): string[] {
  const objects = new Set(triples.map(([, , object]) => object));
  const subjects = triples.map(([subject]) => subject);
  const roots = subjects.filter((subject) => !objects.has(subject));
  return roots.length ? roots : subjects.slice(0, 1);
}

/** A root becomes its category, and an object its property. Placeholders depend on no text. */
export function delexicaliseInput(meaning: Meaning, mode: Delexicalisation): DelexicalisedInput {
  const { category, triples, isAct } = meaning;
  const terms = new Map<string, string>();
  const placeholders = new Map<string, string>();
  const assign = (term: string, name: string): void => {
    if (placeholders.has(term) || isUnnamed(term) || UNSPOKEN.test(plainTerm(term).replace(' ', ''))) return;
    const base = capitalisedToken(name);
    let placeholder = base;
    for (let count = 2; terms.has(placeholder); count++) placeholder = `${base}${count}`;
    terms.set(placeholder, term);
    placeholders.set(term, placeholder);
  };
  if (!isAct) for (const root of rootsOf(triples)) assign(root, category);
  for (const [, property, object] of triples)
    if (mode === 'full' || (isAct && property.toLowerCase() === 'name')) assign(object, property);
  const replace = (term: string): string => placeholders.get(term) ?? term;
  return {
    triples: triples.map(([subject, property, object]) => [
      isAct ? subject : replace(subject),
      property,
      replace(object),
    ]),
    terms,
  };
}

type Match = Span & { placeholder: string };

function exactMatches(text: string, terms: ReadonlyMap<string, string>): Match[] {
  const tokens = tokenSpans(text);
  const words = tokens.map((token) => foldCase(token.text));
  return [...terms].flatMap(([placeholder, term]) => {
    const name = lowerTokens(plainTerm(term));
    return tokens.flatMap(({ start }, at) =>
      name.length && name.every((word, i) => words[at + i] === word)
        ? [{ placeholder, start, end: tokens[at + name.length - 1].end }]
        : [],
    );
  });
}

function looseMatches(text: string, terms: ReadonlyMap<string, string>, lang: string): Match[] {
  const parsed = parseText(text, languageFor(lang));
  const asTriples = [...terms.values()].map((term): Triple => [term, '', term]);
  const found = matchTerms(parsed, asTriples, {}, LOOSE_SHARE);
  return [...terms].flatMap(([placeholder, term]) =>
    (found.get(term)?.own ?? [])
      // A description may be spread over the sentence, and the words between are not its own.
      .filter(({ strength }) => strength > 0)
      .map(({ tokens }) => ({
        placeholder,
        start: parsed.tokens[tokens[0]].start,
        end: parsed.tokens[tokens[tokens.length - 1]].end,
      })),
  );
}

/** The longest match wins, so that "Aarhus" is not taken out of "Aarhus Airport". */
function withoutOverlaps(matches: Match[]): Match[] {
  const kept: Match[] = [];
  for (const match of matches.sort((a, b) => b.end - b.start - (a.end - a.start)))
    if (kept.every(({ start, end }) => match.end <= start || end <= match.start)) kept.push(match);
  return kept.sort((a, b) => a.start - b.start);
}

function replaceTokens(text: string, replacement: (token: string) => string): string {
  let result = '';
  let done = 0;
  for (const token of tokenSpans(text)) {
    result += text.slice(done, token.start) + replacement(token.text);
    done = token.end;
  }
  return result + text.slice(done);
}

/** A pronoun or a description stays as it is, since putting the term back would not restore it. */
function annotatedMatches(
  text: string,
  terms: ReadonlyMap<string, string>,
  references: readonly Reference[],
): Match[] {
  return references.flatMap(({ start, end, entity, form }) => {
    const placeholder = [...terms].find(([, term]) => term === entity)?.[0];
    if (!placeholder || form !== 'name') return [];
    const words = text.slice(start, end);
    const name = plainTerm(entity);
    // Nor would it restore an article or a possessive.
    const outside = (part: RegExp): number => (part.test(name) ? 0 : (part.exec(words)?.[0].length ?? 0));
    return {
      placeholder,
      start: start + outside(/^(?:['’]s\s+|the\s+)/i),
      end: end - outside(/(?<=.)['’]s$/),
    };
  });
}

interface Matching {
  /** Adds what the validators would match. */
  loose?: boolean;
  lang?: string;
  /** If there are any, these are replaced, and nothing is matched. */
  references?: readonly Reference[];
}

/** Replaces whole words that spell a term, in any letter case. */
export function delexicaliseText(
  text: string,
  { terms }: DelexicalisedInput,
  { loose = false, lang = 'en', references = [] }: Matching = {},
): DelexicalisedText {
  const matches = withoutOverlaps(
    references.length
      ? annotatedMatches(text, terms, references)
      : [...exactMatches(text, terms), ...(loose ? looseMatches(text, terms, lang) : [])],
  );
  // The text's own "Manager" is lowered, or the inverse would take it for a placeholder.
  const plain = (part: string): string =>
    replaceTokens(part, (token) => (terms.has(token) ? foldCase(token) : token));
  // A loose match may end inside a token, as the number of "83m" does.
  const spaced = (left: string, right: string): string =>
    /[\p{L}\p{N}]$/u.test(left) && /^[\p{L}\p{N}]/u.test(right) ? `${left} ${right}` : left + right;
  let result = '';
  let done = 0;
  for (const { start, end, placeholder } of matches) {
    result = spaced(spaced(result, plain(text.slice(done, start))), placeholder);
    done = end;
  }
  return {
    text: spaced(result, plain(text.slice(done))),
    matched: new Set(matches.map(({ placeholder }) => placeholder)),
  };
}

/** The inverse: each placeholder becomes its term, as a reader would say it. */
export function relexicalise(text: string, terms: ReadonlyMap<string, string>): string {
  return replaceTokens(text, (token) => {
    const term = terms.get(token);
    return term === undefined ? token : plainTerm(term);
  });
}
