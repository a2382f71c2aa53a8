/** Three made-up systems, and a study of them that waits for its second rater. Texts and ratings are model-written. */
import { contentId } from '../../common/ids.ts';
import { DEFAULT_DESIGN, type StudyQuestion } from '../../model/study.ts';
import type { Triple } from '../../model/triple.ts';
import type { JobContext } from '../../project/operation.ts';
import { importChoices, importRatings } from '../study/import.ts';
import { PRESETS } from '../study/presets.ts';
import { recordsAsTable } from '../study/rating-table.ts';
import { addStudy, planStudy } from '../study/set-up.ts';
import { addSystems } from '../systems/add.ts';

const STUDY = 'Sample study';
const RATER = 'Sample rater 1 (model-labelled)';
const SYSTEMS = ['Templates', 'Fluent', 'Careless'].map((name) => `${name} (model-written)`);
const QUESTIONS: StudyQuestion[] = PRESETS['webnlg-2017'].questions;

/** An output for each system, with a digit for each question. */
const CASES: { facts: string[]; reference: string; outputs: [text: string, scores: string][] }[] = [
  {
    facts: ['Frankenstein author Mary_Shelley', 'Frankenstein setting Geneva'],
    reference: 'Mary Shelley wrote Frankenstein, which is set in Geneva.',
    outputs: [
      ['The author of Frankenstein is Mary Shelley. The setting of Frankenstein is Geneva.', '332'],
      ['Frankenstein, which is set in Geneva, was written by Mary Shelley.', '333'],
      ['Frankenstein is written by Mary Shelley in Geneva.', '222'],
    ],
  },
  {
    facts: ['Madame_Bovary author Gustave_Flaubert', 'Gustave_Flaubert birthPlace Rouen'],
    reference: 'The author of Madame Bovary, Gustave Flaubert, was born in Rouen.',
    outputs: [
      [
        'The author of Madame Bovary is Gustave Flaubert. The birth place of Gustave Flaubert is Rouen.',
        '332',
      ],
      ['Gustave Flaubert, who was born in Rouen, wrote Madame Bovary.', '333'],
      ['Madame Bovary was born in Rouen.', '133'],
    ],
  },
  {
    facts: [
      'Things_Fall_Apart author Chinua_Achebe',
      'Things_Fall_Apart mainCharacter Okonkwo',
      'Things_Fall_Apart publisher Heinemann',
    ],
    reference: 'Heinemann published Things Fall Apart by Chinua Achebe, whose main character is Okonkwo.',
    outputs: [
      [
        'The author of Things Fall Apart is Chinua Achebe. The main character of Things Fall Apart is Okonkwo. The publisher of Things Fall Apart is Heinemann.',
        '331',
      ],
      ['Okonkwo is the main character of Things Fall Apart, a best seller by Chinua Achebe.', '233'],
      ['Things Fall Apart were published by Heinemann and published by Heinemann.', '111'],
    ],
  },
  {
    facts: ['Pride_and_Prejudice author Jane_Austen', 'Jane_Austen birthPlace Steventon'],
    reference: 'Pride and Prejudice is by Jane Austen, who was born in Steventon.',
    outputs: [
      [
        'The author of Pride and Prejudice is Jane Austen. The birth place of Jane Austen is Steventon.',
        '332',
      ],
      ['Born in Steventon, Jane Austen wrote Pride and Prejudice.', '333'],
      ['Jane Austen, born in London, the author of Pride and Prejudice.', '112'],
    ],
  },
];

export function addSampleStudy(context: JobContext): void {
  const inputs = CASES.map(({ facts, reference }, at) => ({
    name: `Id${at + 1}`,
    category: 'Novel',
    triples: facts.map((fact) => fact.split(' ') as Triple),
    isAct: false,
    references: [reference],
  }));
  const id = contentId('sample test set', inputs);
  const name = 'Four novels (model-written)';
  const set = {
    id,
    name,
    source: name,
    part: 'all',
    language: 'en',
    inputs: inputs.length,
    seen: null,
    removed: false,
  };
  const submissions = SYSTEMS.map((system, at) => ({
    name: system,
    origin: system,
    unit: 'output' as const,
    lines: CASES.map(({ outputs }) => outputs[at][0]),
  }));
  addSystems(context, { set, content: { id, inputs, layout: inputs.map(() => 1) } }, submissions, false);

  const planned = planStudy(context.db, id, { ...DEFAULT_DESIGN, raters: 2 }, QUESTIONS);
  context.edit(`Start the study ${STUDY}`, (db) =>
    addStudy(db, STUDY, { instructions: '', criteria: QUESTIONS }, planned),
  );
  const ratings = CASES.flatMap(({ outputs }, input) =>
    outputs.map(([, scores], system) => ({
      system: SYSTEMS[system],
      input: inputs[input].name,
      rater: RATER,
      ...Object.fromEntries(QUESTIONS.map((question, at) => [question.name, scores[at]])),
    })),
  );
  importRatings(context, recordsAsTable(ratings), importChoices.parse({ study: STUDY }));
}
