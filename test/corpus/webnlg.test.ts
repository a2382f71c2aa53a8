import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { UserError } from '../../main/common/errors.ts';
import { distinctEids, withLids } from '../../main/corpus/numbering.ts';
import { readWebnlgJson, webnlgJson } from '../../main/formats/webnlg-json.ts';
import { readWebnlgXml } from '../../main/formats/webnlg-xml-reader.ts';
import { webnlgXml } from '../../main/formats/webnlg-xml-writer.ts';
import { shapeOf } from '../../main/model/shape.ts';
import { benchmark, entryXml } from './samples.ts';

const read = (xml, onLeftOut) => readWebnlgXml(xml, 'a.xml', onLeftOut);

describe('WebNLG XML', () => {
  test('keeps values, ids and an empty lang verbatim', () => {
    const [entry] = read(
      benchmark(
        entryXml({
          triples: ['Orla | span | "7.0"^^&lt;x&gt;', 'Orla | post code | 00712'],
          lex: ['<lex lang="" lid="7"> Two  spaces. </lex>'],
        }),
      ),
    );
    expect(entry.triples).toEqual([
      ['Orla', 'span', '"7.0"^^<x>'],
      ['Orla', 'post code', '00712'],
    ]);
    expect(entry.texts).toEqual([{ text: ' Two  spaces. ', lang: '', lid: '7', comment: null }]);
  });

  test('reads the text of the enriched release with its layers, and names what it leaves out', () => {
    const leftOut = [];
    const lex =
      '<lex lid="Id1">\n<sortedtripleset><striple>a | b | c</striple></sortedtripleset><text>Orla opened.</text><template>AGENT-1 opened .</template><gloss>x</gloss></lex>';
    const xml = benchmark(entryXml({ lex: [lex] })).replaceAll('mtriple', 'otriple');
    const [entry] = read(xml, (name) => leftOut.push(name));
    expect([entry.texts[0].text, entry.triples.length, leftOut]).toEqual(['Orla opened.', 1, ['gloss']]);
    expect(entry.texts[0].enrichment.parts).toEqual([
      ['sortedtripleset', {}, [['striple', {}, 'a | b | c']]],
      ['text', {}, ''],
      ['template', {}, 'AGENT-1 opened .'],
    ]);
  });

  test.each([
    ['<html/>', /a\.xml, line 1: this is not WebNLG XML/],
    ['<benchmark>\n<entries>\n<entry category="A">', /line 3: this is not well-formed XML/],
    [benchmark(entryXml({ triples: ['Orla opened 1931'] })), /line \d+: “Orla opened 1931” is not a triple/],
    [benchmark(entryXml({ category: '' })), /no category/],
    [benchmark(entryXml({ lex: ['<lex>It is <b>old</b>.</lex>'] })), /<b> stands in the middle of a text/],
    [
      `<!DOCTYPE benchmark [<!ENTITY a "aaaa">]>${benchmark(entryXml({ lex: ['<lex>&a;</lex>'] }))}`,
      /undefined entity/,
    ],
    [`<benchmark>${'<a>'.repeat(100_000)}`, /nested at most 32 deep/],
    [benchmark(entryXml({ triples: Array(201).fill('a | b | c') })), /at most 200 triples/],
  ])('refuses bad input with its place and cause (%#)', (xml, message) => {
    expect(() => read(xml)).toThrow(message);
  });

  test('writes a term that holds the separator so that it reads back as three terms', () => {
    const [entry] = read(benchmark(entryXml({})));
    const xml = webnlgXml([{ ...entry, triples: [['a |', 'b', 'c | d\u0001']] }]);
    expect(read(xml)[0].triples).toEqual([['a ¦', 'b', 'c ¦ d\uFFFD']]);
  });
});

describe('writing and reading back', () => {
  const words = fc
    .array(fc.constantFrom(...'ab<>&"\'=]\n\r\tЖ😀'), { maxLength: 6 })
    .map((parts) => `x${parts.join('')}y`);
  const triples = fc.array(fc.tuple(words, words, words), { minLength: 1, maxLength: 4 });
  const entries = fc
    .array(
      fc.record({
        category: words,
        originals: fc.array(triples, { minLength: 1, maxLength: 3 }),
        triples,
        texts: fc.array(fc.record({ text: words, lang: words, lid: words, comment: words }), {
          maxLength: 3,
        }),
        links: fc.array(
          fc.record({
            kind: fc.constant('link'),
            direction: fc.constant(null),
            triple: fc.tuple(words, words, words),
          }),
          { maxLength: 2 },
        ),
        eid: fc.constant(null),
        file: fc.constant(null),
        split: fc.constant(null),
      }),
      { maxLength: 3 },
    )
    .map((list) => {
      const eids = distinctEids(list.map(({ eid }) => eid));
      return list.map((one, index) => ({ ...one, eid: eids[index], texts: withLids(one.texts) }));
    });
  const formats = [
    ['XML', webnlgXml, readWebnlgXml],
    ['JSON', webnlgJson, readWebnlgJson],
  ];

  test.each(formats)('%s loses nothing', (_name, write, parse) => {
    fc.assert(
      fc.property(entries, (given) => void expect(parse(write(given), 'f')).toEqual(given)),
      { seed: 1, numRuns: 60 },
    );
  });

  test.each(formats)('damaged %s is read or refused, and never crashes', (_name, write, parse) => {
    const damage = fc.property(
      entries,
      fc.nat(),
      fc.nat(60),
      fc.constantFrom('', '<', '</entry>', '<otriple>', '{', '"', '[]'),
      (given, at, length, insert) => {
        const whole = write(given);
        const cut = at % whole.length;
        try {
          parse(whole.slice(0, cut) + insert + whole.slice(cut + length), 'f');
        } catch (error) {
          expect(error).toBeInstanceOf(UserError);
        }
      },
    );
    fc.assert(damage, { seed: 2, numRuns: 200 });
  });
});

test.each([
  [['a b'], '(X (X))', 'NA'],
  [['a b', 'a c'], '(X (X) (X))', 'sibling'],
  [['b c', 'a b'], '(X (X (X)))', 'chain'],
  [['a b', 'b c', 'a d'], '(X (X) (X (X)))', 'mixed'],
  [['a b', 'b a'], '(X (X (X)))', 'chain'],
])('the shape of %j is %s', (edges, shape, shapeType) => {
  const triples = edges.map((edge) => edge.split(' ')).map(([subject, object]) => [subject, 'p', object]);
  expect(shapeOf(triples)).toMatchObject({ shape, shapeType });
});
