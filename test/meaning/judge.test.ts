// The judge, with a scripted model in place of a real one. The texts are model-written.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { examine } from '../../main/stages/checks/check-text.ts';
import { withAcceptedInCorpus, withAcceptedInProject } from '../../main/stages/checks/meaning/accepted.ts';
import { judge } from '../../main/stages/checks/meaning/judge.ts';
import { remarksOn } from '../../main/stages/checks/meaning/model.ts';
import { questionsFor } from '../../main/stages/checks/meaning/questions.ts';
import { testProject } from '../support/project.ts';

const triplesOf = (...lines) => lines.map((line) => line.split(' | '));
const scripted = (score) => async (pairs) =>
  pairs.map((pair) => ({ entailed: score(...pair), contradicted: -3 }));
const states = ({ triples }) => triples.map(({ state }) => state);

test('a triple is asked of its own sentences, with neutral names, both ways round', () => {
  const { masked, masks } = questionsFor(
    examine({
      text: 'Mira Voss is Danish. She designed Orla Bridge. Orla Bridge is 78 metres long.',
      triples: triplesOf(
        'Orla_Bridge | architect | Mira_Voss',
        'Orla_Bridge | length | 78',
        'Mira_Voss | country | Denmark',
        'Mira_Voss | spouse | Ivo_Lark',
      ),
    }),
  );
  expect(masked.map((each) => each && [masks.over(each.passage), each.statement, each.reversed])).toEqual([
    [
      'Corin is Danish. She designed Alba.',
      'The architect of Alba is Corin.',
      'The architect of Corin is Alba.',
    ],
    ['Alba is Delta metres long.', 'The length of Alba is Delta.', 'The length of Delta is Alba.'],
    ['Corin is Danish.', 'The country of Corin is Denmark.', 'The country of Denmark is Corin.'],
    null,
  ]);
});

test('names have changed places only if putting them back mends the text', async () => {
  const input = { text: 'Tarn quells Orla.', triples: triplesOf('Orla | P12 | Tarn') };
  expect(
    await judge(
      input,
      scripted(() => 1),
    ),
  ).toMatchObject({ doubtful: false });
  const isMended = (...pair) => pair.some((text) => /^(?:Orla|Alba) quells/.test(text));
  const exchanged = await judge(
    input,
    scripted((...pair) => (isMended(...pair) ? 6 : 1)),
  );
  expect([exchanged.doubtful, states(exchanged)]).toEqual([true, ['contradicted']]);
  expect(remarksOn(exchanged, input.text, input.triples)[1]).toEqual({
    kind: 'exchanged',
    about: '“Tarn” and “Orla”',
  });
});

test('an exchange does not fault a triple that it leaves no better', async () => {
  const triples = triplesOf('Orla | P12 | Tarn', 'Tarn | P13 | Voss');
  const model = scripted((premise, hypothesis) => {
    if (hypothesis.includes('P13')) return premise.includes('Corin, home') ? 2 : 6;
    return /^(?:Orla|Alba) quells/.test(premise) ? 7 : hypothesis.includes('P12') ? -5 : 2;
  });
  const meaning = await judge({ text: 'Tarn quells Orla, home of Voss.', triples }, model);
  expect(states(meaning)).toEqual(['contradicted', 'said']);
});

test('a fault that the rules have found outweighs the model', async () => {
  const triples = triplesOf('Orla | length | "78.0"(kilometres)');
  const read = (text) =>
    judge(
      { text, triples },
      scripted(() => 7),
    );
  expect((await read('Orla is 78 kilometres long.')).faithfulness).toBeGreaterThan(0.95);
  const miles = await read('Orla is 78 miles long.');
  expect(miles.faithfulness).toBeLessThan(0.2);
  expect(states(miles)).toEqual(['contradicted']);
});

test('an accepted sentence words an obscure property, unless it is the text or has a fault', async () => {
  const text = 'Orla lies within Tarn.';
  const model = scripted((...pair) => (pair[1].includes('P131') ? -3 : 5));
  const read = async (...sentences) =>
    states(await judge({ text, triples: triplesOf('Orla | P131 | Tarn'), accepted: [sentences] }, model));
  expect(await read('Orla is in Tarn.')).toEqual(['said']);
  expect(await read(text, 'Orla is not in Tarn.', 'Orla is a town.')).toEqual(['missing']);
});

test('only accepted sentences in the same language are taken', async () => {
  const project = testProject();
  const entry = project.addEntry('Town', 'Orla | P131 | Tarn');
  const ids = [
    project.addText(entry, 'Orla is in Tarn.'),
    project.addText(entry, 'Orla est à Tarn.', { lang: 'fr' }),
  ];
  project.addText(entry, 'Orla is near Tarn.');
  await project.call('adjudicate.rule', { ids, status: 'accepted', reason: 'Read.' });
  const input = { text: '', triples: triplesOf('Tarn | P36 | Orla', 'Orla | P131 | Tarn') };
  expect(withAcceptedInProject(project.db)(input).accepted).toEqual([[], ['Orla is in Tarn.']]);
  const texts = ['good', null, 'bad'].map((comment) => ({ text: String(comment), comment, lang: '' }));
  expect(withAcceptedInCorpus([{ triples: [input.triples[1]], texts }])(input).accepted).toEqual([
    [],
    ['good'],
  ]);
});

test('any text gets a reading, and no question twice', async () => {
  const words = [
    'Orla',
    'Orla Bridge',
    'Tarn',
    'Danish',
    '.5',
    '-0.5',
    'm',
    '. ',
    ' . ',
    '\n',
    '(',
    '?!',
    'is',
    '橋',
  ];
  const triples = triplesOf(
    'Orla_Bridge | city | Orla',
    'Orla | depth | 0.5',
    'Tarn | country | Denmark',
    'Tarn | twin | Tarn',
  );
  const texts = fc.array(fc.constantFrom(...words), { maxLength: 30 }).map((some) => some.join(' '));
  await fc.assert(
    fc.asyncProperty(texts, fc.constantFrom('en', 'ru', 'ja'), async (text, lang) => {
      const asked = [];
      const model = scripted((...pair) => (asked.push(pair.join('|')) % 11) - 5);
      const meaning = await judge({ text, lang, triples }, model);
      expect(new Set(asked).size).toBe(asked.length);
      expect(
        [meaning.faithfulness, ...meaning.triples.map(({ score }) => score)].every(
          (score) => score >= 0 && score <= 1,
        ),
      ).toBe(true);
    }),
    { seed: 1, numRuns: 200 },
  );
});
