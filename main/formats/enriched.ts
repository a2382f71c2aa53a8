// Enriched WebNLG (Castro Ferreira et al. 2018): the children of a `lex`, read from a file or made from marks.
import type { CorpusEntry, CorpusText } from '../model/corpus.ts';
import { languageOf } from '../model/corpus.ts';
import {
  BUILT_IN_LAYERS,
  type Enrichment,
  marksOf,
  type TextLayers,
  type XmlElement,
} from '../model/layers.ts';
import {
  type ExportedSpan,
  entityTags,
  exportedSpan,
  OFFSET_UNIT,
  outerReferences,
  templateOf,
} from '../model/template.ts';
import type { Triple } from '../model/triple.ts';
import { writableTerm, writableTriple } from './webnlg.ts';

/** `spans` is Espalier's own. It holds what the others cannot: offsets, wordings, own layers, and who made them. */
export const ENRICHED_PARTS = [
  'sortedtripleset',
  'references',
  'template',
  'lexicalization',
  'tree',
  'spans',
];

export const childrenOf = (element: XmlElement | undefined): XmlElement[] =>
  Array.isArray(element?.[2]) ? element[2] : [];
export const wordsIn = (element: XmlElement | undefined): string =>
  typeof element?.[2] === 'string' ? element[2] : '';
export const partOf = ({ parts }: Enrichment, name: string): XmlElement | undefined =>
  parts.find(([own]) => own === name);

export interface FileReference {
  entity: string;
  tag: string;
  type: string;
  /** Tokenised. */
  words: string;
}

export function referencesIn(enrichment: Enrichment): FileReference[] {
  const listed = partOf(enrichment, 'references');
  const elements = listed
    ? childrenOf(listed)
    : childrenOf(partOf(enrichment, 'spans')).filter(([, { layer }]) => layer === BUILT_IN_LAYERS.reference);
  return elements.map((element) => {
    const { entity = '', tag = '', label = '', type = label } = element[1];
    return { entity, tag, type, words: wordsIn(element) };
  });
}

/** The triples of each sentence, as written. Up to version 1.3 they are one list, and `bySentence` is false. */
export function sortedTriplesIn(enrichment: Enrichment): { lists: string[][]; bySentence: boolean } {
  const children = childrenOf(partOf(enrichment, 'sortedtripleset'));
  const bySentence = children.some(([name]) => name === 'sentence');
  const lists = bySentence ? children.map(childrenOf) : [children];
  return { lists: lists.map((list) => list.map((triple) => wordsIn(triple).trim())), bySentence };
}

/** The English files set punctuation and a possessive apart. Dots within a name or a number stay. */
function tokenised(words: string): string {
  return words
    .replace(/[;!?()[\]"“”]|[,:](?!\d)|(?<!\d)[,:]|['’]s(?![\p{L}\p{N}])/gu, ' $& ')
    .replace(/\s+/g, ' ')
    .trim();
}

function spanElement({ layer, start, end, label, entity, triples, text }: ExportedSpan): XmlElement {
  const given = Object.entries({ layer, start, end, label, entity, triples: triples.join(' ') });
  return [
    'span',
    Object.fromEntries(given.filter(([, v]) => v !== '').map(([k, v]) => [k, String(v)])),
    text,
  ];
}

/** For a file that has spans and none of the other parts, as JSON Lines do. */
export function enrichmentOfSpans(spans: readonly ExportedSpan[], origin: string): Enrichment {
  return { parts: [['spans', { offsets: OFFSET_UNIT, origin }, spans.map(spanElement)]], tags: [] };
}

function madeParts(
  text: CorpusText,
  layers: TextLayers,
  triples: Triple[],
  tags: Map<string, string>,
): XmlElement[] {
  const { marks, origin, outOfDate } = layers;
  const annotated = { wording: text.text, triples, marks };
  const isEnglish = languageOf(text).split('-')[0] === 'en';
  const template = templateOf(annotated, tags);
  const sentences = marksOf(marks, 'sentence').map(
    (sentence, at): XmlElement => [
      'sentence',
      { ID: String(at + 1) },
      sentence.triples.map((triple) => ['striple', {}, writableTriple(triples[triple])]),
    ],
  );
  const references = outerReferences(marks).map(({ entity, form, start, end }, at): XmlElement => {
    const words = text.text.slice(start, end);
    return [
      'reference',
      { entity: writableTerm(entity), number: String(at + 1), tag: tags.get(entity) ?? '', type: form },
      isEnglish ? tokenised(words) : words,
    ];
  });
  const spans = marks.map((mark) => spanElement(exportedSpan(mark, annotated)));
  return [
    ['sortedtripleset', {}, sentences],
    ['references', {}, references],
    ['text', {}, ''],
    ['template', {}, isEnglish ? tokenised(template.replace(/\.(?=["”)]*(?:\s|$))/g, ' . ')) : template],
    ['spans', { offsets: OFFSET_UNIT, origin, ...(outOfDate && { outOfDate: 'true' }) }, spans],
  ];
}

const BARE_PARTS = ['sortedtripleset', 'references', 'text', 'template'].map(
  (name): XmlElement => [name, {}, ''],
);

function partsOf(text: CorpusText, triples: Triple[], tags: Map<string, string>): XmlElement[] {
  const { layers } = text;
  if (!layers) return BARE_PARTS;
  const kept = layers.kept?.parts ?? [];
  // A file's templates name entities by its own tags, and two files may have tagged one entry differently.
  const isTaggedAlike = layers.kept?.tags.every(([tag, entity]) =>
    [...tags].some(([e, t]) => t === tag && e === entity),
  );
  if (layers.kept?.whole && isTaggedAlike && partOf(layers.kept, 'text')) return kept;
  const usable = kept.filter(([name]) => (isTaggedAlike ? name !== 'spans' : name === 'sortedtripleset'));
  const made = madeParts(text, layers, triples, tags);
  return [
    ...made.slice(0, -1).map((part) => usable.find(([name]) => name === part[0] && name !== 'text') ?? part),
    ...usable.filter(([name]) => !made.some(([other]) => other === name)),
    ...made.slice(-1),
  ];
}

/** What follows an entry's triple sets: each text's children, and the entity map. */
export function enrichedElements({ texts, triples }: CorpusEntry): {
  lexes: XmlElement[][];
  entitymap: XmlElement;
} {
  const given = texts.find(({ layers }) => layers?.kept?.tags.length)?.layers?.kept?.tags ?? [];
  const tags = entityTags(triples, given);
  const isVerbatim = given.length > 0 && texts.every(({ layers }) => !layers || layers.kept?.whole);
  const added = [...tags]
    .filter(([entity]) => !given.some(([, known]) => known === entity))
    .map(([entity, tag]) => [tag, writableTerm(entity)]);
  const listed = isVerbatim || !texts.some(({ layers }) => layers) ? given : [...given, ...added];
  return {
    lexes: texts.map((text) =>
      partsOf(text, triples, tags).map((part) => (part[0] === 'text' ? ['text', part[1], text.text] : part)),
    ),
    entitymap: ['entitymap', {}, listed.map((pair) => ['entity', {}, pair.join(' | ')])],
  };
}
