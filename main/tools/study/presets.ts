import { type Criterion, lowerIsBetter, SLIDER_TOP, type StudyQuestion } from '../../model/study.ts';

const agreement = (name: string, prompt: string): StudyQuestion => ({
  kind: 'slider',
  name,
  prompt,
  low: 'Disagree',
  high: 'Agree',
  lowerIsBetter: false,
});

const threePoints = (name: string, prompt: string, low: string, high: string): StudyQuestion => ({
  kind: 'likert',
  name,
  prompt,
  points: 3,
  low,
  high,
  lowerIsBetter: false,
});

/** The WebNLG presets have the challenges' criteria and scales. The wording is ours. */
export const PRESETS = {
  'webnlg-2020': {
    title: 'WebNLG 2020: five sliders',
    questions: [
      agreement('Data coverage', 'Every property in the data is expressed in the text.'),
      agreement('Relevance', 'The text expresses no property beyond those in the data.'),
      agreement('Correctness', 'Each property that the text expresses has the right subject and value.'),
      agreement('Text structure', 'The text is grammatical and well put together.'),
      agreement('Fluency', 'The text flows, hangs together and is easy to follow.'),
    ],
  },
  'webnlg-2017': {
    title: 'WebNLG 2017: three 3-point scales',
    questions: [
      threePoints('Semantics', 'How faithfully does the text convey the data?', 'Wrongly', 'Correctly'),
      threePoints('Grammar', 'How good are its grammar and spelling?', 'Faulty', 'Faultless'),
      threePoints('Fluency', 'How naturally does it read?', 'Awkwardly', 'Naturally'),
    ],
  },
  preference: {
    title: 'A preference between two outputs',
    questions: [
      {
        kind: 'preference',
        name: 'Overall',
        prompt: 'Which text describes the data better?',
        allowsTie: true,
      },
    ],
  },
  errors: {
    title: 'Errors, marked in the text',
    questions: [
      {
        kind: 'spans',
        name: 'Errors',
        prompt: 'Mark each stretch of the text that is wrong.',
        labels: ['Contradicts the data', 'Not in the data', 'Repetition', 'Grammar or spelling'],
      },
      {
        kind: 'yes-no',
        name: 'Complete',
        prompt: 'Does the text say all of the data?',
        lowerIsBetter: false,
      },
    ],
  },
} satisfies Record<string, { title: string; questions: StudyQuestion[] }>;

export type PresetName = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];

export const KIND_NAMES: Record<StudyQuestion['kind'], string> = {
  'yes-no': 'Yes or no',
  likert: 'Likert scale',
  slider: 'Slider, 0 to 100',
  preference: 'Preference between two',
  spans: 'Error spans',
  comment: 'Comment',
};

export function scaleInWords(criterion: Criterion): string {
  const direction = criterion.kind !== 'spans' && lowerIsBetter(criterion) ? '; lower is better' : '';
  const end = (point: number, meaning: string): string => (meaning ? `${point} (${meaning})` : String(point));
  switch (criterion.kind) {
    case 'yes-no':
      return `Yes or no${direction && '; no is better'}`;
    case 'likert':
      return `${end(1, criterion.low)} to ${end(criterion.points, criterion.high)}${direction}`;
    case 'slider':
      return `A slider, ${end(0, criterion.low)} to ${end(SLIDER_TOP, criterion.high)}${direction}`;
    case 'score':
      return `A number, on the ${criterion.scale} scale${direction}`;
    case 'preference':
      return criterion.allowsTie ? 'One of two texts, or a tie' : 'One of two texts';
    case 'spans':
      return `Spans: ${criterion.labels.join(', ')}`;
    case 'comment':
      return 'A comment, if they like';
  }
}
