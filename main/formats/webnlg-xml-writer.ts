import type { CorpusEntry } from '../model/corpus.ts';
import type { XmlElement } from '../model/layers.ts';
import { shapeOf } from '../model/shape.ts';
import { enrichedElements } from './enriched.ts';
import { writableTriple } from './webnlg.ts';

const ESCAPES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  '\t': '&#9;',
  '\n': '&#10;',
  '\r': '&#13;',
};
const NOT_IN_XML = /[^\P{Cc}\t\n\r\x7f-\x9f]|[\p{Cs}\uFFFE\uFFFF]/gu;

const escaped = (text: string, special: RegExp): string =>
  text.replace(NOT_IN_XML, '\uFFFD').replace(special, (character) => ESCAPES[character]);

type Attributes = Record<string, string | null>;

function startTag(name: string, attributes: Attributes): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === null ? '' : ` ${key}="${escaped(value, /[&<>"\t\n\r]/g)}"`,
  );
  return `<${name}${written.join('')}>`;
}

const leaf = (name: string, text: string, attributes: Attributes = {}): string =>
  `${startTag(name, attributes)}${escaped(text, /[&<>\r]/g)}</${name}>`;

const block = (name: string, lines: string[], attributes: Attributes = {}): string[] => [
  startTag(name, attributes),
  ...lines.map((line) => `  ${line}`),
  `</${name}>`,
];

function elementLines([name, attributes, content]: XmlElement): string[] {
  if (!content.length) return [`${startTag(name, attributes).slice(0, -1)}/>`];
  return typeof content === 'string'
    ? [leaf(name, content, attributes)]
    : block(name, content.flatMap(elementLines), attributes);
}

function enrichedLines(entry: CorpusEntry): string[] {
  const { lexes, entitymap } = enrichedElements(entry);
  return [
    ...entry.texts.flatMap(({ comment, lang, lid }, at) =>
      block('lex', lexes[at].flatMap(elementLines), { comment, lang, lid }),
    ),
    ...elementLines(entitymap),
  ];
}

function entryLines(entry: CorpusEntry, enriched: boolean): string[] {
  const { category, eid, originals, triples, texts, links, seen } = entry;
  // The enriched files have no shapes.
  const { shape = null, shapeType = null } = enriched ? {} : shapeOf(triples);
  const linkLines = (['dbpedialink', 'link'] as const).flatMap((kind) => {
    const lines = links
      .filter((link) => link.kind === kind)
      .map(({ triple, direction }) => leaf(kind, writableTriple(triple), { direction }));
    return lines.length ? block(`${kind}s`, lines) : [];
  });
  return block(
    'entry',
    [
      ...originals.flatMap((set) =>
        block(
          'originaltripleset',
          set.map((triple) => leaf('otriple', writableTriple(triple))),
        ),
      ),
      ...block(
        'modifiedtripleset',
        triples.map((triple) => leaf('mtriple', writableTriple(triple))),
      ),
      ...(enriched
        ? enrichedLines(entry)
        : texts.map(({ text, comment, lang, lid }) => leaf('lex', text, { comment, lang, lid }))),
      ...linkLines,
    ],
    { category, eid, seen: seen ?? null, shape, shape_type: shapeType, size: String(triples.length) },
  );
}

/** One file, an entry at a time. The official reader needs every `eid` and `lid`, so number the entries first. */
export function* webnlgXmlPieces(
  entries: Iterable<CorpusEntry>,
  enriched: boolean = false,
): Generator<string> {
  yield '<?xml version="1.0" encoding="utf-8"?>\n<benchmark>\n  <entries>\n';
  for (const entry of entries) yield `    ${entryLines(entry, enriched).join('\n    ')}\n`;
  yield '  </entries>\n</benchmark>\n';
}

export const enrichedXmlPieces = (entries: Iterable<CorpusEntry>): Generator<string> =>
  webnlgXmlPieces(entries, true);

export const webnlgXml = (entries: Iterable<CorpusEntry>): string => [...webnlgXmlPieces(entries)].join('');
