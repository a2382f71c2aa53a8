import { SaxesParser, type SaxesTagPlain } from 'saxes';
import { fileError } from '../common/errors.ts';
import type { CorpusEntry } from '../model/corpus.ts';
import { type Enrichment, MOST_MARKS, type XmlElement } from '../model/layers.ts';
import type { Triple } from '../model/triple.ts';
import { ENRICHED_PARTS } from './enriched.ts';
import { MOST_CHARACTERS, MOST_TRIPLES, parseTriple, TOO_LONG } from './webnlg.ts';
import { ampersandFinder, BARE_AMPERSAND, xmlCause } from './xml-faults.ts';

const MOST_DEPTH = 32;
const CONTAINERS = new Set(['benchmark', 'entries', 'dbpedialinks', 'links']);

interface OpenElement {
  tag: SaxesTagPlain;
  text: string;
  /** Inside an element that is not kept. */
  ignored: boolean;
  /** Of a `lex`, and of the elements in it and in an `entitymap`, which are kept as they are. */
  children?: XmlElement[];
}

/** `onLeftOut` is told each element that has no place in an entry, and is not one of enriched WebNLG's. */
export function readWebnlgXml(
  xml: string,
  file: string,
  onLeftOut: (name: string) => void = () => {},
): CorpusEntry[] {
  const parser = new SaxesParser();
  const entries: CorpusEntry[] = [];
  const open: OpenElement[] = [];
  let entry: CorpusEntry | null = null;
  let enrichedText: string | null = null;
  let tags: Enrichment['tags'] = [];

  function refuse(cause: string): never {
    throw fileError(file, `line ${parser.line}`, cause);
  }
  const tripleOf = (text: string): Triple =>
    parseTriple(text) ??
    refuse(`“${text.trim().slice(0, 200)}” is not a triple. Write subject | property | object.`);

  function startEntry({ attributes: { category, eid } }: SaxesTagPlain): void {
    if (entry) refuse('an entry starts inside another. Close the one before with </entry>.');
    if (!category?.trim()) refuse('this entry has no category attribute.');
    tags = [];
    entry = {
      category,
      originals: [],
      triples: [],
      texts: [],
      links: [],
      eid: eid ?? null,
      file: null,
      split: null,
    };
  }

  /** Tells whether the element is kept. */
  function start(tag: SaxesTagPlain, parent: string | undefined): boolean {
    const { name } = tag;
    if (!parent && name !== 'benchmark')
      refuse(`this is not WebNLG XML: it starts with <${name}>, not <benchmark>.`);
    if (name === 'entry') startEntry(tag);
    if (name === 'entry' || CONTAINERS.has(name)) return true;
    if (!entry) return false;
    if (name === 'originaltripleset') entry.originals.push([]);
    if (name === 'modifiedtripleset' && entry.triples.length)
      refuse('this entry has a second <modifiedtripleset>.');
    if (name === 'lex') enrichedText = null;
    if (parent === 'entry')
      return ['originaltripleset', 'modifiedtripleset', 'lex', 'entitymap'].includes(name);
    if (parent === 'lex') return name === 'text' || ENRICHED_PARTS.includes(name);
    if (parent?.endsWith('tripleset')) return name === 'otriple' || name === 'mtriple';
    return parent === `${name}s`;
  }

  function finish(
    current: CorpusEntry,
    { tag: { name, attributes }, text, children = [] }: OpenElement,
    outer: OpenElement | undefined,
  ): void {
    const parent = outer?.tag.name ?? '';
    if (text.trim().length > MOST_CHARACTERS) refuse(TOO_LONG);
    if (outer?.children) {
      const isText = parent === 'lex' && name === 'text';
      if (isText) enrichedText = text;
      const content = children.length ? children : isText || !text.trim() ? '' : text;
      if (outer.children.push([name, { ...attributes }, content]) > MOST_MARKS)
        refuse(`<${parent}> may hold at most 5,000 elements.`);
    } else if (name === 'entitymap') {
      for (const [, , line] of children) {
        const [tag, ...entity] = String(line).trim().split(' | ');
        if (entity.length) tags.push([tag, entity.join(' | ')]);
        else onLeftOut('entity without a tag');
      }
    } else if (parent.endsWith('tripleset')) {
      const set =
        parent === 'modifiedtripleset' ? current.triples : current.originals[current.originals.length - 1];
      if (set.push(tripleOf(text)) > MOST_TRIPLES)
        refuse(`an input may have at most ${MOST_TRIPLES} triples.`);
    } else if (name === 'lex') {
      const { lang = null, lid = null, comment = null } = attributes;
      const words = enrichedText ?? text;
      const enriched = children.some(([, , content]) => content) && { enrichment: { parts: children, tags } };
      if (words.trim()) current.texts.push({ text: words, lang, lid, comment, ...enriched });
      else onLeftOut('empty lex');
    } else if (name === 'dbpedialink' || name === 'link') {
      const triple = parseTriple(text);
      if (triple) current.links.push({ kind: name, direction: attributes.direction ?? null, triple });
      else onLeftOut(`${name} that is no triple`);
    } else if (name === 'entry') {
      if (!current.triples.length) refuse('this entry has no triple in a <modifiedtripleset>.');
      const originals = current.originals.filter((set) => set.length);
      entries.push({ ...current, originals: originals.length ? originals : [current.triples] });
      entry = null;
    }
  }

  const addText = (text: string): void => {
    if (open.length) open[open.length - 1].text += text;
  };
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('error', ({ message }) => {
    const ampersand = ampersandFinder()(xml, true) ?? Number.POSITIVE_INFINITY;
    const cause = ampersand <= parser.line ? BARE_AMPERSAND : xmlCause(message.replace(/^\d+:\d+: /, ''));
    throw fileError(
      file,
      `line ${Math.min(ampersand, parser.line)}`,
      `this is not well-formed XML: ${cause}`,
    );
  });
  parser.on('opentag', (tag) => {
    if (open.length >= MOST_DEPTH) refuse(`elements may be nested at most ${MOST_DEPTH} deep.`);
    const parent = open.at(-1);
    const isInPart = parent?.children && parent.tag.name !== 'lex' && parent.tag.name !== 'text';
    const ignored = parent?.ignored || !(isInPart || start(tag, parent?.tag.name));
    const isVerbatim = !ignored && (parent?.children || tag.name === 'lex' || tag.name === 'entitymap');
    // Words on both sides of the element would be joined, and those inside it lost.
    const cuts = parent && !parent.ignored && !CONTAINERS.has(parent.tag.name) && parent.text.trim();
    if (cuts && (ignored || (parent.children && tag.name !== 'text')))
      refuse(`<${tag.name}> stands in the middle of a text. Write < as &lt;.`);
    if (ignored && !parent?.ignored) onLeftOut(tag.name);
    open.push({ tag, text: '', ignored, ...(isVerbatim && { children: [] }) });
  });
  parser.on('closetag', () => {
    const element = open.pop();
    if (entry && element && !element.ignored) finish(entry, element, open.at(-1));
  });
  // An editor may leave blank lines above the declaration, where XML allows none.
  parser.write(xml.replace(/^(\s+)(<\?xml[^>]*>)/, '$2$1')).close();
  return entries;
}
