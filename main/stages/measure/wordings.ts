import { compareText, groupBy } from '../../common/collections.ts';
import type { Report } from '../../common/progress.ts';
import { languageFor } from '../../language/language.ts';
import { matchTerms, type TermMatch } from '../../language/match-triples.ts';
import { parseText } from '../../language/mentions.ts';
import { MIN_NAME_SHARE } from '../../language/model.ts';
import type { Triple } from '../../model/triple.ts';
import type { Span } from './text/constructions.ts';

export type TermKind = 'property' | 'entity';

export interface TextOfInput {
  entry?: string;
  triples: Triple[];
  text: string;
  language: string;
}

export interface ConcordanceLine {
  entry?: string;
  text: string;
  /** Null where the term was not found, as when a pronoun stands for it. */
  span: Span | null;
}

export interface Wording {
  /** For a property, X is its subject and Y its object. Null gathers the texts where none was found. */
  wording: string | null;
  lines: ConcordanceLine[];
}

export interface Concordance {
  language: string;
  texts: number;
  /** Most used first. */
  wordings: Wording[];
}

type Found = { wording: string; span: Span } | null;

/** A full stop after an initial or inside a number ends nothing. */
const SENTENCE_END = /(?<!\b\p{Lu})[.!?;](?=\s|$)/gu;
const CLAUSE_END = /(?<!\b\p{Lu})[.!?;,:](?=\s|$)|[()]/gu;

const tidy = (words: string): string => words.replace(/["“”]/g, '').replace(/\s+/g, ' ').toLowerCase();

/** Where each term of the input is named, best mention first. */
function namesIn({ text, triples, language }: TextOfInput): Map<string, Span[]> {
  const parsed = parseText(text, languageFor(language));
  const spansOf = ({ own }: TermMatch): Span[] =>
    own.map(({ tokens }) => [parsed.tokens[tokens[0]].start, parsed.tokens[tokens[tokens.length - 1]].end]);
  const terms = matchTerms(parsed, triples, {}, MIN_NAME_SHARE);
  return new Map([...terms].map(([term, match]) => [term, spansOf(match)]));
}

function entityWording(source: TextOfInput, entity: string): Found {
  const [span] = namesIn(source).get(entity) ?? [];
  return span ? { wording: source.text.slice(...span), span } : null;
}

/** The words that join subject and object or, where other names stand between them, those that lead to the object. */
function propertyWording(
  source: TextOfInput,
  [subject, , object]: Triple,
  names: Map<string, Span[]> = namesIn(source),
): Found {
  const { text } = source;
  const [value] = names.get(object) ?? [];
  if (!value) return null;
  const all = [...names.values()].flat();
  const marks = (pattern: RegExp): Span[] =>
    [...text.matchAll(pattern)].map(({ index }) => [index, index + 1]);
  const [sentenceEnds, clauseEnds] = [marks(SENTENCE_END), marks(CLAUSE_END)];
  const stops = [...all, ...clauseEnds];
  const openBefore = (at: number): number =>
    Math.max(0, ...stops.map(([, end]) => end).filter((end) => end <= at));
  const closeAfter = (at: number): number =>
    Math.min(text.length, ...stops.map(([start]) => start).filter((start) => start >= at));
  const found = (wording: string, start: number, end: number): Found => ({
    wording: wording.trim(),
    span: [start + text.slice(start).search(/\S/), start + text.slice(start, end).trimEnd().length],
  });

  for (const owner of names.get(subject) ?? []) {
    const [first, second] = owner[0] < value[0] ? [owner, value] : [value, owner];
    const between = ([start, end]: Span): boolean => start >= first[1] && end <= second[0];
    if (first[1] > second[0] || all.some(between) || sentenceEnds.some(between)) continue;
    // Words between another name and these belong to another triple.
    const isName = (at: number): boolean => all.some((span) => span.includes(at));
    const [open, close] = [openBefore(first[0]), closeAfter(second[1])];
    const start = open && isName(open) ? first[0] : open;
    const end = isName(close) ? second[1] : close;
    const [a, b] = first === owner ? 'XY' : 'YX';
    const lead = tidy(text.slice(start, first[0])).replace(/^ ?(the )?$/, '');
    const wording = `${lead}${a}${tidy(text.slice(first[1], second[0]))}${b}${tidy(text.slice(second[1], end))}`;
    return found(wording.replace(/ the ([XY])/g, ' $1'), start, end);
  }

  const open = openBefore(value[0]);
  // In "the architect, John Madin", the words that lead to the name stand before its comma.
  const start = text[open - 1] === ',' && !text.slice(open, value[0]).trim() ? openBefore(open - 1) : open;
  const lead = tidy(text.slice(start, value[0]))
    .replace(/(^| )the $/, ' ')
    .trimStart();
  if (/\p{L}/u.test(lead)) return found(`… ${lead}Y`, start, value[1]);
  const end = closeAfter(value[1]);
  const tail = tidy(text.slice(value[1], end)).trimEnd();
  return found(tail ? `Y${tail} …` : '… Y …', value[0], end);
}

/** Each triple's property, with its wording where one is found. */
export function propertyWordings(source: TextOfInput): [property: string, wording: string][] {
  const names = namesIn(source);
  return source.triples.flatMap((triple): [string, string][] => {
    const found = propertyWording(source, triple, names);
    return found ? [[triple[1], found.wording]] : [];
  });
}

export function mentionsTerm(triples: readonly Triple[], kind: TermKind, term: string): boolean {
  return triples.some(([subject, property, object]) =>
    kind === 'property' ? property === term : subject === term || object === term,
  );
}

/** How the texts say a property or an entity, for each language. A property has a line for each of its triples. */
export function concordances(
  texts: readonly TextOfInput[],
  kind: TermKind,
  term: string,
  report: Report,
): Concordance[] {
  const lines = texts.flatMap((source, done) => {
    report({ message: 'Finding wordings', done, total: texts.length });
    const all =
      kind === 'entity'
        ? [entityWording(source, term)]
        : source.triples
            .filter(([, property]) => property === term)
            .map((triple) => propertyWording(source, triple));
    return all.map((found) => ({ source, found }));
  });
  return [...groupBy(lines, ({ source }) => source.language)]
    .map(([language, own]) => ({
      language,
      texts: new Set(own.map(({ source }) => source)).size,
      wordings: [...groupBy(own, ({ found }) => found?.wording ?? null)]
        .map(([wording, same]) => ({
          wording,
          lines: same
            .map(({ source: { entry, text }, found }) => ({ entry, text, span: found?.span ?? null }))
            .sort((a, b) => compareText(a.text, b.text)),
        }))
        .sort(
          (a, b) =>
            Number(!a.wording) - Number(!b.wording) ||
            b.lines.length - a.lines.length ||
            compareText(a.wording ?? '', b.wording ?? ''),
        ),
    }))
    .sort((a, b) => b.texts - a.texts || compareText(a.language, b.language));
}
