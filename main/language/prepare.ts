import { isUnnamed, NO_SUBJECT, type Triple } from '../model/triple.ts';
import { spokenTriples, unnamedIn } from '../model/units.ts';
import { RELATED_WORDS } from './english.ts';
import type { Language } from './language.ts';
import { type Unit, unitOfProperty } from './measures.ts';
import { memo } from './memo.ts';
import type { Lexicon } from './model.ts';
import { type Relation, relationOf } from './relation.ts';
import { aliasName, type Name, propertyWords, type Term, termFor } from './terms.ts';
import { fold, type Word, wordsOf } from './tokens.ts';

export interface PreparedTerm {
  /** As in the triples. */
  text: string;
  term: Term;
  aliases: Name[];
  /** Whether not finding it means anything. */
  checkable: boolean;
  /** Of a number: from the value itself, or else from its property's name. */
  units: Unit[];
}

/** What in a text may word a property. */
export interface Cues {
  own: Word[];
  wordings: Word[][];
  /** The `head` and `tail` bits of both, to pass over other words quickly. */
  heads: number;
  tails: number;
  related: Set<string>;
  relation: Relation;
}

/** `subject` and `object` are indices of the input's terms. */
export interface PreparedTriple {
  subject: number;
  property: string;
  object: number;
  cues: Cues;
  /** It describes a fact with qualifiers, and so says nothing of its subject directly. */
  qualifies: boolean;
}

/** What matching needs of an input. It is worked out once for all its texts and keystrokes. */
export interface PreparedInput {
  /** The triples as a text states them, with no unnamed node. */
  spoken: readonly Triple[];
  terms: PreparedTerm[];
  triples: PreparedTriple[];
  /** The folded words that the input itself supplies, which no check should take for a mistake. */
  dataWords: Set<string>;
}

/** Yes and no are said by the verb, and an address or a sign is not said in words. */
const isUnspoken = memo((plain) => /^(?:true|false|yes|no|none|unknown|n\/a|[^\p{L}\p{N}]*)$/iu.test(plain));
const RELATED_STEMS = RELATED_WORDS.map((group) => wordsOf(group.join(' ')).map(({ stem }) => stem));

/** Keyed by the property and its wordings, one on each line. */
const cuesOf = memo((lines): Cues => {
  const [property, ...phrases] = lines.split('\n');
  const own = propertyWords(property).filter((word) => !word.isFunctionWord);
  // Any "in" words a place, but not a place of death.
  const stems = new Set(own.filter(({ key }) => key !== 'place' || own.length === 1).map(({ stem }) => stem));
  const wordings = phrases.map(wordsOf).filter((words) => words.length);
  const starts = [...own, ...wordings.map(([first]) => first)];
  return {
    own,
    wordings,
    relation: relationOf(propertyWords(property), wordings),
    heads: starts.reduce((bits, { head }) => bits | head, 0),
    tails: starts.reduce((bits, { tail }) => bits | tail, 0),
    related: new Set(RELATED_STEMS.filter((group) => group.some((stem) => stems.has(stem))).flat()),
  };
});

const NO_UNITS: Unit[] = [];

function prepareTerm(text: string, names: string[], { english, countries }: Language): PreparedTerm {
  const term = termFor(text);
  const country = english ? undefined : countries.get(fold(term.plain));
  const aliases = (country ? [...names, country] : names).map(aliasName).filter(({ total }) => total > 0);
  // Small numbers may be spelt out in words that are known only for English.
  const inDigits = term.date !== null || (term.quantity?.value ?? 0) > 20;
  return {
    text,
    term,
    aliases,
    units: term.quantity?.units ?? NO_UNITS,
    checkable: text !== NO_SUBJECT && !isUnspoken(term.plain) && (english || inDigits || names.length > 0),
  };
}

/** The main value of a fact with qualifiers is worded by the fact's own property. */
function spokenOf(triples: readonly Triple[]): readonly Triple[] {
  if (!triples.some(unnamedIn)) return triples;
  return spokenTriples(triples).map((spoken, at) => {
    const [node] = triples[at];
    const isValue = isUnnamed(node) && triples.findIndex(([subject]) => subject === node) === at;
    const link = isValue && triples.find(([, , object]) => object === node);
    return link ? [spoken[0], link[1], spoken[2]] : spoken;
  });
}

function prepare(input: readonly Triple[], lexicon: Lexicon | undefined, language: Language): PreparedInput {
  const terms: PreparedTerm[] = [];
  const dataWords = new Set<string>();
  const supply = (words: readonly Word[]): void => {
    for (const { key } of words) dataWords.add(key);
  };
  const indexOf = (text: string): number => {
    const known = terms.findIndex((term) => term.text === text);
    if (known >= 0) return known;
    const names = lexicon?.names?.find(([key]) => key === text)?.[1] ?? [];
    const prepared = prepareTerm(text, names, language);
    supply(prepared.term.words);
    for (const name of names) supply(termFor(name).words);
    return terms.push(prepared) - 1;
  };
  const spoken = spokenOf(input);
  const triples = spoken.map(([subject, property, object], at) => {
    supply(propertyWords(property));
    const wordings = lexicon?.wordings?.find(([key]) => key === property)?.[1];
    const cues = cuesOf(wordings ? `${property}\n${wordings.join('\n')}` : property);
    const triple = {
      subject: indexOf(subject),
      property,
      object: indexOf(object),
      cues,
      qualifies: isUnnamed(input[at][0]),
    };
    const value = terms[triple.object];
    if (value.term.quantity && !value.term.quantity.hasUnit && !value.units.length)
      value.units = unitOfProperty(property);
    return triple;
  });
  return { spoken, terms, triples, dataWords };
}

let last: { triples: unknown; lexicon: unknown; language: Language; prepared: PreparedInput } | undefined;

/** Texts come input by input, so it is enough to remember the last. */
export function prepareInput(
  triples: readonly Triple[],
  lexicon: Lexicon | undefined,
  language: Language,
): PreparedInput {
  if (last?.triples !== triples || last.lexicon !== lexicon || last.language !== language)
    last = { triples, lexicon, language, prepared: prepare(triples, lexicon, language) };
  return last.prepared;
}
