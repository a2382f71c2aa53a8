/** A study's design and course, for another lab: as JSON to start from, and in words. It names no rater. */
import type { ReadDb } from '../../../db/connection.ts';
import { findRecord } from '../../../db/records.ts';
import { itemKeysOf } from '../../../db/study/studies.ts';
import { testSets } from '../../../db/systems/tables.ts';
import { version } from '../../../package.json';
import { compareText, median, sum } from '../../common/collections.ts';
import { formatCount, plural } from '../../common/counts.ts';
import { markdownLine, markdownTable, markdownText } from '../../common/markdown.ts';
import { checkRun, type StudyDesign } from '../../model/study.ts';
import { type PaperTarget, renamer } from '../../stages/measure/paper/target.ts';
import { inputsOf } from '../systems/store.ts';
import { scaleInWords } from './presets.ts';
import { raterRecords, responsesTo } from './raters.ts';
import type { Study } from './study.ts';

export function describeStudy(db: ReadDb, study: Study, rename: PaperTarget['rename']) {
  const responses = responsesTo(db, study);
  const raters = raterRecords(db, study, responses);
  const excluded = raters.filter((rater) => rater.excluded !== null);
  const about = [...itemKeysOf(db, study.id), ...responses.ratings];
  const systems = [...new Set(about.flatMap(({ system, versus }) => [system, versus ?? system]))];
  const renamed = renamer('system', systems, rename);
  const set = study.testSet === null ? undefined : findRecord(db, testSets, study.testSet);
  const inputs = new Set(about.map(({ input }) => input));
  const inOrder = set ? inputsOf(db, set.id).map(({ name }) => name) : [...inputs].sort(compareText);
  const { design } = study;
  return {
    espalier: version,
    name: study.name,
    testSet: set
      ? {
          name: set.name,
          source: set.source,
          part: set.part,
          language: set.language,
          inputs: set.inputs,
          hash: set.id,
        }
      : null,
    instructions: study.instructions,
    questions: study.criteria,
    design: design && {
      ...design,
      systems: design.systems.map(renamed),
      against: design.against && renamed(design.against),
    },
    systems: systems.map(renamed).sort(compareText),
    sample: inOrder.filter((name) => inputs.has(name)),
    course: {
      raters: raters.length,
      ratings: responses.ratings.length,
      imported: responses.imported,
      medianSeconds: median(responses.ratings.map(({ seconds }) => seconds)),
      checks: responses.checks.length,
      checksFailed: sum(raters.map(({ checksFailed }) => checksFailed)),
      excludedRaters: excluded.length,
      excludedRatings: sum(excluded.map(({ ratings }) => ratings)),
      excludedWhoFailedChecks: excluded.filter(({ checksFailed }) => checksFailed).length,
    },
  };
}
type Description = ReturnType<typeof describeStudy>;

function procedure(design: StudyDesign, { sample, questions }: Description): string[] {
  const { strata, seed, human, against, raters, perRater } = design;
  const checkEvery = checkRun(design);
  const pairs = against
    ? `${against} is set against each other system`
    : 'Every two systems are set against each other';
  return [
    `The sample has ${plural(sample.length, 'input')}, drawn with seed ${seed}, ${strata.length ? `in proportion by ${strata.join(' and ')}` : 'without strata'}. Every system is rated on all of them.`,
    human && 'Human is one reference text for each input, drawn with the same seed.',
    questions.some(({ kind }) => kind === 'preference') && `${pairs}, with the sides at random.`,
    `Each item is to be judged by ${plural(raters, 'person', 'people')}${perRater ? `, and one person judges at most ${plural(perRater, 'item')}` : ''}.`,
    'Raters see the input as a tree and a list of triples, with the text and the questions, and never a system’s name. Each gets the systems in shuffled rounds, with inputs that they have not seen first.',
    checkEvery
      ? `One attention check comes with every ${plural(checkEvery, 'item')}, at a random place: a text with its words shuffled. It is passed by answers in the worse half of the scales, on average, or by preferring the real text beside it. Checks do not count towards the results.`
      : 'There are no attention checks.',
  ].filter((line) => line !== false);
}

function course({ course: made }: Description): string[] {
  return [
    `${plural(made.ratings, 'rating')} came from ${plural(made.raters, 'rater')}.`,
    made.imported > 0 && `Made elsewhere and imported: ${formatCount(made.imported)}.`,
    made.medianSeconds !== null && `The median time for one was ${made.medianSeconds.toFixed(0)} s.`,
    made.checks > 0 &&
      `Attention checks failed: ${formatCount(made.checksFailed)} of ${formatCount(made.checks)}.`,
    made.excludedRaters
      ? `Excluded: ${plural(made.excludedRaters, 'rater')}, with ${plural(made.excludedRatings, 'rating')}. Of these raters, ${formatCount(made.excludedWhoFailedChecks)} had failed a check.`
      : 'No rater is excluded.',
  ].filter((line) => line !== false);
}

const ANALYSIS = [
  'For each question, each rater’s scores become z-scores, by the population deviation, and 0 for a rater who never varies. They are averaged over the raters of an output, and then over a system’s outputs. Yes counts as 1, and marked errors by their number.',
  'Systems are compared by Wilcoxon’s rank-sum test on the outputs’ mean z-scores, corrected for ties, and preferences by the sign test on inputs. Both are two-sided at 0.05, with no correction for the number of tests. A rank is one plus the number of systems that are significantly better.',
  'Intervals are Student’s, at 95%, over outputs. Agreement is Krippendorff’s α.',
];

export function descriptionMarkdown(description: Description): string {
  const { name, testSet, instructions, questions, design, systems, sample, espalier } = description;
  const list = (lines: string[]): string => lines.map((line) => `- ${markdownLine(line)}`).join('\n');
  const material = testSet
    ? `The test set is ${testSet.name}: ${plural(testSet.inputs, 'input')} of ${testSet.source} (part: ${testSet.part}; language: ${testSet.language}; hash: ${testSet.hash}).`
    : 'The outputs that were rated are not recorded.';
  const rows = questions.map((question) => [question.name, question.prompt, scaleInWords(question)]);
  const blocks = [
    `# ${markdownLine(name)}`,
    '## Material',
    list([material, `Systems: ${systems.join(', ')}.`, `Inputs: ${sample.join(', ')}.`]),
    '## Questions',
    markdownTable([['Name', 'Wording', 'Answer'], ...rows]),
    ...(instructions ? ['Raters are told:', markdownText(instructions).replace(/^/gm, '> ')] : []),
    '## Procedure',
    list(design ? procedure(design, description) : ['The ratings were made elsewhere.']),
    '## Course',
    list(course(description)),
    '## Analysis',
    list(ANALYSIS),
    '## To repeat it',
    `This was written by Espalier ${espalier}. With the design as JSON and the ratings:`,
    [
      '```',
      ...(design ? ['espalier study create PROJECT NAME --design design.json'] : []),
      'espalier study analyse ratings.csv --design design.json',
      '```',
    ].join('\n'),
    ...(design
      ? [
          'On a test set with the same hash, the first draws the same inputs. Add `--all-systems` to rate your own systems.',
        ]
      : []),
  ];
  return `${blocks.join('\n\n')}\n`;
}
