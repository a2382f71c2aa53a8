import { KIND_WORDS } from '../../../language/english.ts';
import { languageFor } from '../../../language/language.ts';
import { matchPrepared, type TermMatch } from '../../../language/match-triples.ts';
import { type ParsedText, parseText } from '../../../language/mentions.ts';
import { type Lexicon, MIN_NAME_SHARE } from '../../../language/model.ts';
import { type PreparedInput, prepareInput } from '../../../language/prepare.ts';
import { propertyWords } from '../../../language/terms.ts';
import { keysOf } from '../../../language/word-lists.ts';
import type { Doubt, Form, Pairing } from '../../../model/layers.ts';

/** Nouns that say what kind of thing something is, and no more. */
const KINDS = new Set([
  ...KIND_WORDS,
  ...keysOf(`dish food dessert recipe book novel journal publication film movie series show album song character
    country nation village place area institution organisation organization firm business ship aircraft car vehicle
    asteroid planet structure tower bridge museum station player astronaut artist species game product`),
]);

export interface Suggestible extends Pairing {
  language: string;
  category: string;
  lexicon?: Lexicon;
}

/** Tokens `first` to `last`. */
export interface Run {
  first: number;
  last: number;
}

/** A reference in the making. `term` is an index of the input's terms. */
export interface Referring extends Run {
  term: number;
  form: Form;
  doubt?: Doubt;
}

/** A text while its layers are worked out. Each step claims tokens that the earlier ones left. */
export class Reading {
  readonly parsed: ParsedText;
  readonly input: PreparedInput;
  readonly category: string;
  readonly matches: TermMatch[];
  readonly references: Referring[] = [];
  /** The reference that each token is part of. */
  readonly owners: (Referring | undefined)[];

  constructor({ wording, triples, language, category, lexicon }: Suggestible) {
    this.parsed = parseText(wording, languageFor(language));
    this.input = prepareInput(triples, lexicon, this.parsed.language);
    this.category = category;
    this.matches = matchPrepared(this.parsed, this.input, MIN_NAME_SHARE);
    this.owners = this.parsed.tokens.map(() => undefined);
  }

  key(token: number): string {
    return this.parsed.tokens[token]?.word.key ?? '';
  }

  words(token: number): string {
    const { text, tokens } = this.parsed;
    return text.slice(tokens[token].start, tokens[token].end);
  }

  isKindNoun(token: number): boolean {
    const key = this.key(token);
    return KINDS.has(key) || propertyWords(this.category).some((word) => word.key === key);
  }

  /** What stands between a token and the one before it. */
  gapBefore(token: number): string {
    const { text, tokens } = this.parsed;
    return text.slice(tokens[token - 1]?.end ?? 0, tokens[token]?.start ?? text.length);
  }

  isFree(first: number, last: number = first): boolean {
    for (let at = first; at <= last; at++) if (this.owners[at]) return false;
    return first >= 0 && last < this.owners.length;
  }

  add(reference: Referring): void {
    this.references.push(reference);
    this.widen(reference, reference.first, reference.last);
  }

  widen(reference: Referring, first: number, last: number): void {
    reference.first = Math.min(reference.first, first);
    reference.last = Math.max(reference.last, last);
    this.owners.fill(reference, reference.first, reference.last + 1);
  }

  drop(reference: Referring): void {
    this.references.splice(this.references.indexOf(reference), 1);
    this.owners.fill(undefined, reference.first, reference.last + 1);
  }

  referencesTo(term: number): Referring[] {
    return this.references.filter((reference) => reference.term === term);
  }

  /** In order. */
  within({ first, last }: Run): Referring[] {
    return this.references
      .filter((one) => one.last >= first && one.first <= last)
      .sort((a, b) => a.first - b.first);
  }
}
