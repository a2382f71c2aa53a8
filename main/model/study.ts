/**
 * A study asks people about systems' outputs. An item is what one judgement is about: one output, or two outputs
 * for the same input. Preferences are asked of pairs, comments of both, and every other question of single outputs.
 */
import * as z from 'zod';
import { UserError } from '../common/errors.ts';

export const MOST_QUESTIONS = 20;
export const MOST_SYSTEMS = 200;
export const MOST_SPANS = 200;
export const LONGEST_COMMENT = 2000;
export const SLIDER_TOP = 100;

/** The name under which the corpus's own texts take part. */
export const HUMAN_SYSTEM = 'Human';

/** Columns of a table of ratings that are no question's. */
export const RATING_COLUMNS = ['system', 'versus', 'input', 'rater', 'seconds', 'excluded'] as const;

const words = (most: number) => z.string().trim().normalize().max(most);
const columnKey = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
const areDistinct = (names: readonly string[]): boolean => new Set(names).size === names.length;

const asked = {
  /** Heads its column and its table. Raters see it too. */
  name: words(100).refine(columnKey, 'Give each question a name.'),
  prompt: words(1000).default(''),
};
const scale = {
  /** What the two ends of the scale mean. */
  low: words(100).default(''),
  high: words(100).default(''),
  lowerIsBetter: z.boolean().default(false),
};

const KINDS = 'A question’s kind must be one of: yes-no, likert, slider, preference, spans, comment.';

export const studyQuestion = z.discriminatedUnion(
  'kind',
  [
    z.strictObject({ ...asked, kind: z.literal('yes-no'), lowerIsBetter: scale.lowerIsBetter }),
    z.strictObject({
      ...asked,
      ...scale,
      kind: z.literal('likert'),
      points: z.int().min(2).max(9).default(5),
    }),
    z.strictObject({ ...asked, ...scale, kind: z.literal('slider') }),
    z.strictObject({ ...asked, kind: z.literal('preference'), allowsTie: z.boolean().default(true) }),
    z.strictObject({
      ...asked,
      kind: z.literal('spans'),
      labels: z
        .array(words(60).min(1))
        .min(1, 'Give at least one kind of error to mark.')
        .max(9)
        .refine(areDistinct, 'Two kinds of error have the same name.'),
    }),
    z.strictObject({ ...asked, kind: z.literal('comment') }),
  ],
  KINDS,
);
export type StudyQuestion = z.output<typeof studyQuestion>;
export type QuestionKind = StudyQuestion['kind'];

/** A column of numbers that came from a file, and says nothing of its range. Nobody can be asked it. */
const importedScore = z.strictObject({
  ...asked,
  kind: z.literal('score'),
  scale: z.enum(['ordinal', 'interval']),
  lowerIsBetter: scale.lowerIsBetter,
});
export type Criterion = StudyQuestion | z.output<typeof importedScore>;

const listOf = <Item extends Criterion, Given>(item: z.ZodType<Item, Given>) =>
  z
    .array(item)
    .max(MOST_QUESTIONS)
    .refine(
      (all) => all.some(({ kind }) => kind !== 'comment'),
      'Ask at least one question besides a comment.',
    )
    .refine((all) => areDistinct(all.map(({ name }) => columnKey(name))), 'Two questions have the same name.')
    .refine(
      (all) => !all.some(({ name }) => RATING_COLUMNS.some((column) => column === columnKey(name))),
      `A question cannot be named ${RATING_COLUMNS.join(', ')}: the table of ratings has those columns.`,
    );

export const studyQuestions = listOf(studyQuestion);
export const studyCriteria = listOf(
  z.discriminatedUnion('kind', [...studyQuestion.options, importedScore], KINDS),
);

export function askable(criteria: readonly Criterion[]): StudyQuestion[] {
  return criteria.map((criterion) => {
    if (criterion.kind !== 'score') return criterion;
    throw new UserError(
      `“${criterion.name}” came from a table of ratings. Give it a kind, such as slider or likert.`,
    );
  });
}

export const isAskedOf = ({ kind }: Criterion, isPair: boolean): boolean =>
  kind === 'comment' || (kind === 'preference') === isPair;

export const questionsFor = (criteria: readonly Criterion[], isPair: boolean): StudyQuestion[] =>
  criteria.filter((each): each is StudyQuestion => each.kind !== 'score' && isAskedOf(each, isPair));

export const lowerIsBetter = (criterion: Criterion): boolean =>
  criterion.kind === 'spans' || ('lowerIsBetter' in criterion && criterion.lowerIsBetter);

/** In UTF-16 code units, with `end` after the last. */
const errorSpan = z.object({ start: z.int().min(0), end: z.int().min(1), label: z.string().max(60) });
export type ErrorSpan = z.output<typeof errorSpan>;
export const errorSpans = z.array(errorSpan).max(MOST_SPANS);

export type Preference = 'first' | 'second' | 'tie';

/** Yes or no; a point of a scale; a `Preference` or a comment; the errors marked. */
export const answerValue = z.union([z.boolean(), z.number(), z.string().max(LONGEST_COMMENT), errorSpans]);
export type AnswerValue = z.output<typeof answerValue>;

/** One person's answers about one item. */
export interface Rating {
  input: string;
  system: string;
  /** The second system of a pair. */
  versus: string | null;
  rater: string;
  /** In the order of the questions, with null where one was not asked or not answered. */
  answers: (AnswerValue | null)[];
  seconds: number | null;
}

export const STRATA = ['size', 'category', 'seen'] as const;
export type Stratum = (typeof STRATA)[number];

const designFields = {
  /** None means all that the test set has. */
  systems: z.array(z.string()).max(MOST_SYSTEMS),
  human: z.boolean(),
  /** Pairs set this system against each of the others. Without it, every two are a pair. */
  against: z.string().nullable(),
  inputs: z.int().min(1),
  strata: z.array(z.enum(STRATA)),
  seed: z
    .int()
    .min(0)
    .max(2 ** 31 - 1),
  /** For each item. */
  raters: z.int().min(1).max(100),
  /** The most items for one person. */
  perRater: z.int().min(1).nullable(),
  /** One attention check comes with every so many items. 0 for none. */
  checkEvery: z.int().min(0).max(1000),
};

/** What is rated, and by how many. On the same test set, it always gives the same sample. */
export type StudyDesign = z.output<z.ZodObject<typeof designFields>>;

export const DEFAULT_DESIGN: StudyDesign = {
  systems: [],
  human: false,
  against: null,
  inputs: 100,
  strata: ['size', 'category'],
  seed: 1,
  raters: 3,
  perRater: null,
  checkEvery: 10,
};

/** The items for each attention check. Someone who may answer fewer than `checkEvery` still gets one. */
export const checkRun = ({ checkEvery, perRater }: StudyDesign): number =>
  Math.min(checkEvery, perRater ?? Infinity);

export const designChoices = z.strictObject(designFields).partial();

export function withChoices(design: StudyDesign, choices: Partial<StudyDesign>): StudyDesign {
  const given = Object.entries(choices).filter(([, value]) => value !== undefined);
  return { ...design, ...Object.fromEntries(given) };
}

export const studyName = words(200).min(1, 'Give the study a name.');
export const studyInstructions = words(10_000);
