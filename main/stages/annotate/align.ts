/**
 * Places what an enriched WebNLG file says on the words of its text. Its references are tokenised and have no offsets,
 * so they are sought by their letters and digits alone, in order, with the template's words around them as a guide.
 */
import type { Unaligned } from '../../../db/annotate/tables.ts';
import {
  childrenOf,
  type FileReference,
  partOf,
  referencesIn,
  sortedTriplesIn,
  wordsIn,
} from '../../formats/enriched.ts';
import {
  type Bounds,
  BUILT_IN_LAYERS,
  type Enrichment,
  entitiesOf,
  FORMS,
  inOrder,
  LAYER_ORIGINS,
  type LayerOrigin,
  type Mark,
  marksOf,
  type Reference,
  type Sentence,
} from '../../model/layers.ts';
import { tripleText } from '../../model/triple.ts';
import { faultOf, markList, sentencesOverlap } from './marks.ts';
import type { Suggestible } from './suggest/reading.ts';
import { suggestMarks } from './suggest/suggest.ts';

export interface Alignment {
  marks: Mark[];
  unaligned: Unaligned[];
  origin: LayerOrigin;
}

const TAG = /(?:AGENT|PATIENT|BRIDGE)-\d+/g;
const LETTER = /[\p{L}\p{N}]\p{M}*/gu;
const BRACKETS = /-[LR][RSC]B-/g;
const MOST_PLACES = 50;
const CONTEXT_LETTERS = 8;

const folded = (letter: string): string => letter.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
export const lettersOf = (words: string): string =>
  (words.replace(BRACKETS, '').match(LETTER) ?? []).map(folded).join('');

/** The item that a file means, which may have dropped quotes or an apostrophe from it. */
function findMeant(written: string, items: readonly string[]): number {
  const exact = items.indexOf(written);
  return exact >= 0 ? exact : items.findIndex((item) => lettersOf(item) === lettersOf(written));
}

/** A text's letters, with where each stands. */
class Letters {
  readonly all: string = '';
  private readonly bounds: Bounds[] = [];
  private readonly text: string;

  constructor(text: string) {
    this.text = text;
    for (const { 0: letter, index } of text.matchAll(LETTER)) {
      this.all += folded(letter);
      while (this.bounds.length < this.all.length)
        this.bounds.push({ start: index, end: index + letter.length });
    }
  }

  /** Digits and letters part, as in "8m", and so do all the letters of a script without case. */
  private startsWord(at: number): boolean {
    const [before, here] = [this.all[at - 1], this.all[at]];
    if (!before || !here || this.bounds[at - 1].end < this.bounds[at].start) return true;
    return !/^(?:\p{Ll}{2}|\p{N}{2})$/u.test(before + here);
  }

  places(sought: string): number[] {
    const found: number[] = [];
    for (let at = this.all.indexOf(sought); sought && at >= 0; at = this.all.indexOf(sought, at + 1))
      if (this.startsWord(at) && this.startsWord(at + sought.length) && found.push(at) >= MOST_PLACES) break;
    return found;
  }

  /** With the signs that the reference has at its ends, where the text has them too. */
  boundsOf(from: number, to: number, words: string): Bounds {
    let [{ start }, { end }] = [this.bounds[from], this.bounds[to - 1]];
    const signs = words.replace(/\s/g, '');
    const first = signs.search(/[\p{L}\p{N}]/u);
    const isSign = (at: number, sign: string): boolean => this.text[at]?.replace('’', "'") === sign;
    for (let at = first - 1; at >= 0 && isSign(start - 1, signs[at]); at--) start--;
    const last = /[\p{L}\p{N}]\p{M}*([^\p{L}\p{N}\p{M}]*)$/u.exec(signs)?.[1] ?? '';
    for (let at = 0; at < last.length && isSign(end, last[at]); at++) end++;
    return { start, end };
  }
}

/** An alignment of the references so far, ending at the letter `to`. */
interface Chain {
  reference: number;
  from: number;
  to: number;
  score: number;
  previous?: Chain;
}

/** The places that align most references in order. Among equals, those that the template's words fit best. */
function placeReferences(wording: string, references: readonly FileReference[], template: string): Bounds[] {
  const letters = new Letters(wording);
  const between = template.split(TAG).map(lettersOf);
  const hasContext = between.length === references.length + 1;
  let chains: Chain[] = [{ reference: -1, from: 0, to: 0, score: 0 }];
  for (const [reference, { words }] of references.entries()) {
    const sought = lettersOf(words);
    const longer = letters.places(sought).map((from): Chain => {
      const to = from + sought.length;
      const previous = chains.findLast((chain) => chain.to <= from) as Chain;
      const fits = hasContext
        ? Number(letters.all.endsWith(between[reference].slice(-CONTEXT_LETTERS), from)) +
          Number(letters.all.startsWith(between[reference + 1].slice(0, CONTEXT_LETTERS), to))
        : 0;
      return { reference, from, to, score: previous.score + 3 + fits, previous };
    });
    // A chain that ends later is kept only if it scores higher.
    let best = -1;
    chains = [...chains, ...longer]
      .sort((a, b) => a.to - b.to || b.score - a.score)
      .filter(({ score }) => {
        const isBetter = score > best;
        best = Math.max(best, score);
        return isBetter;
      });
  }
  const placed: Bounds[] = [];
  for (let chain = chains.at(-1); chain?.previous; chain = chain.previous)
    placed[chain.reference] = letters.boundsOf(chain.from, chain.to, references[chain.reference].words);
  return placed;
}

function alignReferences(text: Suggestible, enrichment: Enrichment, suggested: readonly Mark[]) {
  const entities = entitiesOf(text.triples);
  const tags = new Map(enrichment.tags);
  const entityOf = (written: string): string | undefined => entities[findMeant(written, entities)];
  const template = wordsIn(partOf(enrichment, 'template'));
  const given = referencesIn(enrichment);
  const marks: Reference[] = [];
  const unaligned: Unaligned[] = [];
  const places = placeReferences(text.wording, given, template);
  for (const [at, { entity: written, tag, type, words }] of given.entries()) {
    const term = written || tags.get(tag) || tag;
    const entity = entityOf(term);
    const form = FORMS.find((known) => known === type.toLowerCase()) ?? 'name';
    if (entity && places[at]) marks.push({ kind: 'reference', ...places[at], entity, form });
    else unaligned.push({ kind: 'reference', term, words });
  }
  // German texts, and many of version 2.0, have only a template. It says how often each entity is mentioned.
  const unused = new Set(marksOf(suggested, 'reference'));
  for (const tag of given.length ? [] : (template.match(TAG) ?? [])) {
    const term = tags.get(tag) ?? tag;
    const found = [...unused].find(({ entity }) => entity === entityOf(term));
    if (found && unused.delete(found)) marks.push({ ...found, doubt: 'inferred' });
    else unaligned.push({ kind: 'reference', term, words: '' });
  }
  return { marks, unaligned };
}

/** Files give no bounds. Where they count other sentences than the text has, only their order of triples is used. */
function alignSentences(text: Suggestible, enrichment: Enrichment, suggested: readonly Mark[]) {
  const written = text.triples.map(tripleText);
  const { lists, bySentence } = sortedTriplesIn(enrichment);
  const found = marksOf(suggested, 'sentence');
  const unaligned: Unaligned[] = [];
  if (!lists.flat().length || !found.length) return { marks: [], unaligned };
  const counted = [lists, lists.filter((list) => list.length)].find(({ length }) => length === found.length);
  const marks = found.map(({ start, end }): Sentence => ({ kind: 'sentence', start, end, triples: [] }));
  const isSure = found.length === 1 || (bySentence && counted !== undefined);
  let sentence = 0;
  for (const [at, list] of ((isSure && counted) || lists).entries()) {
    for (const term of list) {
      const triple = findMeant(term, written);
      const guessed = found.findIndex(({ triples }) => triples.includes(triple));
      sentence = isSure ? Math.min(at, found.length - 1) : guessed < 0 ? sentence : guessed;
      if (triple < 0) unaligned.push({ kind: 'triple', term, words: '' });
      else if (!marks[sentence].triples.includes(triple)) marks[sentence].triples.push(triple);
    }
  }
  return {
    marks: isSure ? marks : marks.map((mark): Sentence => ({ ...mark, doubt: 'inferred' })),
    unaligned,
  };
}

/** The marks of Espalier's own `spans`, unless the file has been edited so that they no longer fit. */
function exactMarks(text: Suggestible, enrichment: Enrichment): Alignment | undefined {
  const spans = partOf(enrichment, 'spans');
  if (!spans) return undefined;
  const units = [0];
  for (const character of text.wording) units.push(units[units.length - 1] + character.length);
  const entities = entitiesOf(text.triples);
  const elements = childrenOf(spans);
  const { data: marks } = markList.safeParse(
    elements.map(([, { layer, start, end, label, entity = '', triples = '' }]) => {
      const places = triples.split(' ').filter(Boolean).map(Number);
      return {
        kind: Object.entries(BUILT_IN_LAYERS).find(([, name]) => name === layer)?.[0] ?? 'label',
        start: units[Number(start)],
        end: units[Number(end)],
        entity: entities[findMeant(entity, entities)],
        form: label,
        triples: places,
        triple: places[0],
        layer,
        label,
      };
    }),
  );
  const fits = (mark: Mark, at: number): boolean =>
    !faultOf(mark, text) && text.wording.slice(mark.start, mark.end).trim() === wordsIn(elements[at]).trim();
  if (!marks?.every(fits) || sentencesOverlap(inOrder(marks))) return undefined;
  const origin = LAYER_ORIGINS.find((known) => known === spans[1].origin) ?? 'imported';
  return { marks: inOrder(marks), unaligned: [], origin };
}

export function alignEnrichment(text: Suggestible, enrichment: Enrichment): Alignment {
  const exact = exactMarks(text, enrichment);
  if (exact) return exact;
  const suggested = suggestMarks(text);
  const parts = [alignReferences(text, enrichment, suggested), alignSentences(text, enrichment, suggested)];
  const spans = partOf(enrichment, 'spans');
  const realigned: string[] = [BUILT_IN_LAYERS.reference];
  if (partOf(enrichment, 'sortedtripleset')) realigned.push(BUILT_IN_LAYERS.sentence);
  const lost = childrenOf(spans)
    .filter(([, { layer }]) => !realigned.includes(layer))
    .map(
      (span): Unaligned => ({
        kind: 'span',
        term: [span[1].layer, span[1].label].filter(Boolean).join(': '),
        words: wordsIn(span),
      }),
    );
  return {
    marks: inOrder(parts.flatMap(({ marks }): Mark[] => marks)),
    unaligned: [...parts.flatMap(({ unaligned }) => unaligned), ...lost],
    origin: LAYER_ORIGINS.find((known) => known === spans?.[1].origin) ?? 'imported',
  };
}
