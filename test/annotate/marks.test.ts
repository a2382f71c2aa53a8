import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../main/common/random.ts';
import { carried } from '../../main/model/carry-layers.ts';
import { entityTags, exportedSpan, templateOf } from '../../main/model/template.ts';
import { refer, say, toggleSentence, wordsIn } from '../../main/stages/annotate/editing.ts';
import { soundMarks } from '../../main/stages/annotate/marks.ts';
import { suggestMarks } from '../../main/stages/annotate/suggest/suggest.ts';
import { boundsOf, listed, TRIPLES, WORDING } from './lab.ts';

function suggested(wording, lines = TRIPLES, language = 'en', category = 'Bridge') {
  const triples = lines.map((line) => line.split(' | '));
  return { wording, triples, marks: suggestMarks({ wording, triples, language, category }) };
}

describe('suggestions', () => {
  test('give references, sentences, wordings and so the template', () => {
    const text = suggested(WORDING);
    expect(listed(text, 'reference')).toEqual([
      'Orla Bridge = Orla_Bridge (name)',
      'the River Senn = River_Senn (name)',
      'It = Orla_Bridge (pronoun)',
      '1931 = 1931 (name)',
      'Ida Marsh = Ida_Marsh (name)',
    ]);
    expect(listed(text, 'sentence')).toEqual([
      'Orla Bridge crosses the River Senn. = crosses',
      'It opened in 1931, and was designed by Ida Marsh. = openingYear, architect',
    ]);
    expect(listed(text, 'wording')).toEqual([
      'crosses = crosses',
      'opened in = openingYear',
      'was designed by = architect',
    ]);
    expect(templateOf(text)).toBe(
      'AGENT-1 crosses PATIENT-1. AGENT-1 opened in PATIENT-2, and was designed by PATIENT-3.',
    );
  });

  test('resolve pronouns and descriptions by what their sentence says', () => {
    const text = suggested(
      'Dr. Ida Marsh designed Orla Bridge. She was born in Tarn. This bridge opened in 1931. The bridge crosses the Senn.',
      [...TRIPLES, 'Ida_Marsh | birthPlace | Tarn'],
    );
    expect(listed(text, 'reference').filter((line) => !line.includes('(name)'))).toEqual([
      'She = Ida_Marsh (pronoun)',
      'This bridge = Orla_Bridge (demonstrative)',
      'The bridge = Orla_Bridge (description)',
    ]);
    expect(listed(text, 'sentence')).toHaveLength(4);
  });

  test('keep a list whole, and doubt a part of a name', () => {
    const text = suggested('Tarn pie has flour, eggs and sea salt, and was made up by Quill.', [
      'Tarn_pie | mainIngredients | "Flour, eggs, sea salt"',
      'Tarn_pie | creator | Ottoline_Quill',
    ]);
    expect(listed(text, 'reference').slice(1)).toEqual([
      'flour, eggs and sea salt = "Flour, eggs, sea salt" (name)',
      'Quill = Ottoline_Quill (name)?',
    ]);
  });

  test('always fit their text, whatever it holds', () => {
    const random = seededRandom(19);
    const pieces = [
      ...WORDING.split(/\b/),
      '🌉',
      'é',
      'e\u0301',
      '。',
      '橋',
      'גשר',
      '\n',
      '"',
      '(',
      ')',
      '...',
      "'s",
      '𝒪',
    ];
    for (let round = 0; round < 300; round++) {
      const length = 1 + Math.floor(random() * 25);
      const text = suggested(
        Array.from({ length }, () => pieces[Math.floor(random() * pieces.length)]).join(''),
      );
      expect(soundMarks(text), text.wording).toEqual(text.marks);
    }
  });
});

test('tags follow an entity’s role, and keep those that a file gave', () => {
  const triples = [
    ['A', 'p', 'B'],
    ['B', 'q', 'C'],
    ['A', 'r', 'D'],
  ];
  expect([...entityTags(triples).values()]).toEqual(['AGENT-1', 'BRIDGE-1', 'PATIENT-1', 'PATIENT-2']);
  expect(entityTags(triples, [['PATIENT-1', 'D']]).get('C')).toBe('PATIENT-2');
});

describe.each([
  ['emoji', '👩‍🔬 Ida 🌉 built Orla', 'Orla', 16, '👩‍🔬 Ida 🌉🌉 built Orla', '👩‍🔬 Ida 🌉 built Orly'],
  [
    'combining marks',
    'Rene\u0301e built Orla',
    'Orla',
    13,
    'Rene\u0301e\u0300 built Orla',
    'Rene\u0301e built Orla\u0301',
  ],
  ['right to left', 'גשר אורלה נפתח', 'אורלה', 4, 'הגשר אורלה נפתח', 'גשר אורלי נפתח'],
  ['no spaces', '𠮷田は東京に住む。', '東京', 3, '𠮷田さんは東京に住む。', '𠮷田は京都に住む。'],
])('%s', (_, wording, words, start, elsewhere, inside) => {
  const triples = [['A', 'p', 'B']];
  const mark = { kind: 'reference', ...boundsOf(wording, words), entity: 'B', form: 'name' };
  const made = { wording, triples, marks: [mark] };

  test('offsets are exported in code points', () => {
    expect(exportedSpan(mark, made)).toMatchObject({ start, end: start + [...words].length, text: words });
  });

  test('an edit carries a span that it did not touch, and marks one that it did', () => {
    expect(carried(made, { wording: elsewhere, triples }).marks).toEqual([
      { ...mark, ...boundsOf(elsewhere, words) },
    ]);
    expect(carried(made, { wording: inside, triples }).marks).toMatchObject([{ doubt: 'edited' }]);
  });
});

test('after any edit, an unmarked span has the words that it had', () => {
  const random = seededRandom(7);
  const made = suggested(WORDING);
  const wordsOf = (wording, marks) => marks.map(({ start, end }) => wording.slice(start, end));
  for (let round = 0; round < 300; round++) {
    let wording = WORDING;
    for (let edits = 0; edits < 3; edits++) {
      const at = Math.floor(random() * wording.length);
      wording =
        wording.slice(0, at) +
        ['', ' old ', 'x', '. '][round % 4] +
        wording.slice(at + Math.floor(random() * 9));
    }
    const { marks } = carried(made, { ...made, wording });
    expect(() => soundMarks({ ...made, wording, marks }), wording).not.toThrow();
    const kept = marks.filter(({ doubt }) => !doubt);
    expect(wordsOf(WORDING, made.marks)).toEqual(expect.arrayContaining(wordsOf(wording, kept)));
  }
});

test('marks follow a triple that is renamed, moved or removed', () => {
  const made = suggested(WORDING);
  const [crosses, opened, architect] = made.triples;
  const onto = (...triples) => ({ ...made, triples, ...carried(made, { wording: WORDING, triples }) });
  const renamed = onto(architect, [crosses[0], 'spans', crosses[2]], opened);
  expect([renamed.outOfDate, listed(renamed, 'wording')[0]]).toEqual([false, 'crosses = spans']);
  const corrected = onto(crosses, [opened[0], opened[1], '1932'], architect);
  expect([corrected.outOfDate, listed(corrected, 'reference')[3]]).toEqual([true, '1931 = 1932 (name)?']);
  const cut = onto(opened, architect);
  expect([cut.outOfDate, listed(cut, 'reference').length, listed(cut, 'wording').length]).toEqual([
    true,
    4,
    2,
  ]);
});

test('the editor’s steps', () => {
  const text = suggested(WORDING);
  const at = (words) => boundsOf(WORDING, words);
  const split = { ...text, marks: toggleSentence(text, at('and was').start) };
  expect(listed(split, 'sentence').slice(1)).toEqual([
    'It opened in 1931, = openingYear',
    'and was designed by Ida Marsh. = architect',
  ]);
  expect(toggleSentence(split, at('and was').start)).toEqual(text.marks);
  const triplesSaid = (marks) =>
    marks.filter(({ kind }) => kind === 'sentence').map(({ triples }) => triples);
  expect(triplesSaid(say(text, 0, 1))).toEqual([[0, 1], [2]]);
  expect(triplesSaid(say(text, 0, 1, true))).toEqual([
    [0, 1],
    [1, 2],
  ]);
  expect(triplesSaid(say(text, at('It').start, 1))).toEqual([[0], [2, 1]]);
  const references = (marks) => listed({ ...text, marks }, 'reference');
  expect(references(refer(text, at('Senn'), 'River_Senn', 'en'))[1]).toBe('Senn = River_Senn (name)');
  expect(references(refer(text, at('Orla'), 'Ida_Marsh', 'en'))).toHaveLength(6);
  expect(wordsIn('東京に 👩‍🔬')).toEqual([
    { start: 0, end: 2 },
    { start: 2, end: 3 },
    { start: 4, end: 9 },
  ]);
});
