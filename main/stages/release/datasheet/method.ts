import type { ReadDb } from '../../../../db/connection.ts';
import { listSelectionRuns } from '../../../../db/select/tables.ts';
import { sum } from '../../../common/collections.ts';
import { formatCount, percent, plural } from '../../../common/counts.ts';
import type { Section } from '../../../corpus/releases/snapshot.ts';
import { languages } from '../../../corpus/writing-settings.ts';
import { readCheckSettings } from '../../checks/project-settings.ts';
import { CHECKS, DEFAULT_THRESHOLDS, levelOf } from '../../checks/settings.ts';
import type { Panel } from '../../vote/panel.ts';
import { factsInWords, votingFacts } from '../../vote/quality.ts';
import { questionWording, votingRule } from '../../vote/settings.ts';
import { QUESTION_TITLES, QUESTIONS, ruleInWords } from '../../vote/voting-rule.ts';
import type { StatusCounts, TextTally } from './text-tally.ts';

/** Named one by one: other settings may hold people's names or this machine's paths. */
export function settingsOf(db: ReadDb, categories: readonly string[]) {
  const checks = readCheckSettings(db);
  return {
    selections: listSelectionRuns(db)
      .filter(({ category }) => categories.includes(category))
      .map(({ category, settings, controls, added, unproven }) => ({
        category,
        settings,
        controls,
        added,
        unproven,
      })),
    languages: languages.read(db),
    validators: {
      levels: Object.fromEntries(CHECKS.map((check) => [check, levelOf(check, checks)])),
      thresholds: { ...DEFAULT_THRESHOLDS, ...checks.thresholds },
      rules: checks.rules.map(({ name, pattern, level, ignoreCase, lang }) => ({
        name,
        pattern,
        level,
        ignoreCase,
        lang,
      })),
    },
    voting: { rule: votingRule.read(db), questions: questionWording.read(db) },
  };
}

type Settings = ReturnType<typeof settingsOf>;

const listed = (values: object): string =>
  Object.entries(values)
    .filter(([name, value]) => name !== 'category' && String(value ?? '') !== '')
    .map(([name, value]) => `${name} ${value}`)
    .join('; ');

export function selectionSection({ selections }: Settings): Section {
  const rows = selections.map(({ category, added, unproven, settings, controls }) => [
    category,
    formatCount(added),
    formatCount(unproven),
    listed(settings),
    listed(controls),
  ]);
  return {
    title: 'Selection',
    paragraphs: rows.length ? [] : ['No input was selected from a knowledge base in this project.'],
    tables: rows.length
      ? [[['Category', 'Inputs added', 'Not proven optimal', 'Settings', 'Curator’s controls'], ...rows]]
      : [],
  };
}

export function writingSection({ all, written, writers, generated }: TextTally, settings: Settings): Section {
  const people = plural(writers.size, 'person', 'people');
  const asked = settings.languages.map(
    ({ code, quota, from }) => `${quota} in ${code}${from ? `, translated from ${from}` : ''}`,
  );
  return {
    title: 'Writing',
    paragraphs: [
      `Texts imported: ${formatCount(all.accepted - written - generated)}. Texts written in the project: ${formatCount(written)}${written ? `, by ${people}` : ''}.${generated ? ` Texts from a model, which is counted as no writer: ${formatCount(generated)}.` : ''}`,
      `Texts asked for each input: ${asked.join('; ')}.`,
    ],
    tables: [],
  };
}

export function validatorsSection({ validators: { levels, thresholds, rules } }: Settings): Section {
  return {
    title: 'Validators',
    paragraphs: [
      'A writer cannot submit a text that a validator blocks. Imported texts and a curator’s edits are only flagged.',
    ],
    tables: [
      [
        ['Validator', 'Level'],
        ...Object.entries(levels),
        ...rules.map(({ name, pattern, level }) => [`${name}: ${pattern}`, level]),
      ],
      [['Threshold', 'Value'], ...Object.entries(thresholds).map(([name, value]) => [name, String(value)])],
    ],
  };
}

export function votingSection({ voting: { rule, questions } }: Settings): Section {
  return {
    title: 'Voting rule',
    paragraphs: [
      `${ruleInWords(rule)}. ${rule.stopEarly ? 'Voting stops once the verdict is certain. ' : ''}Single-triple texts are ${rule.singles ? 'put to the vote too' : 'checked by a curator'}. A curator’s ruling outranks votes, and an imported text keeps its verdict until it is edited or voted on.`,
    ],
    tables: [
      [
        ['Question', 'Wording'],
        ...QUESTIONS.map((question) => [QUESTION_TITLES[question], questions[question]]),
      ],
    ],
  };
}

export function agreementSection(db: ReadDb, panel: Panel): Section {
  const facts = factsInWords(votingFacts(db, panel));
  return { title: 'Agreement', paragraphs: ['These figures cover the whole project.', ...facts], tables: [] };
}

export function lossSection(tally: TextTally): Section {
  const row = (name: string, counts: StatusCounts): string[] => {
    const { accepted, rejected, 'needs-fix': toFix, pending } = counts;
    const decided = accepted + rejected;
    return [
      name,
      ...[sum(Object.values(counts)), accepted, rejected, toFix, pending].map(formatCount),
      decided ? percent(rejected / decided, 1) : 'none decided',
    ];
  };
  const bySize = [...tally.bySize].sort(([a], [b]) => a - b);
  return {
    title: 'Loss',
    paragraphs: [
      'All texts that the filters choose, by the size of their input. Loss is the rejected share of those accepted or rejected.',
    ],
    tables: [
      [
        ['Size', 'Texts', 'Accepted', 'Rejected', 'Need a fix', 'Pending', 'Loss'],
        ...bySize.map(([size, counts]) => row(String(size), counts)),
        row('All', tally.all),
      ],
    ],
  };
}
