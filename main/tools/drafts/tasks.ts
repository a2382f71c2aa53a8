/** The open tasks that want a draft, and what each gives the prompt. */
import * as z from 'zod';
import type { ReadDb } from '../../../db/connection.ts';
import type { DraftTask } from '../../../db/origin/drafts.ts';
import { failedTasks } from '../../../db/origin/staging.ts';
import { type Example, exampleTexts, readyInputs } from '../../../db/origin/tasks.ts';
import { untranslatedTexts } from '../../../db/write/sources.ts';
import { getOrAdd } from '../../common/collections.ts';
import { contentId } from '../../common/ids.ts';
import type { Report } from '../../common/progress.ts';
import { seededRandom, shuffled } from '../../common/random.ts';
import { requireEntryState } from '../../corpus/entries.ts';
import { chosenCategory } from '../../corpus/known-names.ts';
import { languageCode, requireText } from '../../corpus/texts.ts';
import { languages, requireLanguage } from '../../corpus/writing-settings.ts';
import { setting } from '../../project/settings.ts';
import { glossaryNotes } from '../../stages/clarify/glossary.ts';
import { draftPlaces, usableDrafts } from '../../stages/write/offers.ts';
import { writingTask } from '../../stages/write/task.ts';
import {
  type Material,
  type PromptSettings,
  promptSchema,
  STANDARD_PROMPT,
  usesPlaceholder,
} from './prompt.ts';

export const draftPrompt = setting('drafts.prompt', promptSchema, STANDARD_PROMPT);

export const taskChoice = z.object({
  category: z.string().nullish(),
  /** Without one, every language of the project. */
  language: languageCode.nullish(),
  limit: z.int().min(0).optional(),
});
export type TaskChoice = z.output<typeof taskChoice>;

export const taskId = ({ entry, language, source }: DraftTask): string => contentId(entry, language, source);

export function tasksOfInput(db: ReadDb, entry: string, language: string, from: string | null): DraftTask[] {
  const sources = from ? untranslatedTexts(db, entry, from, language).map(({ id }) => id) : [null];
  return sources.map((source) => ({ entry, language, source }));
}

/** The tasks that writers could be given now, and that the project lets have a draft, with the number that each has. */
export function* draftableTasks(
  db: ReadDb,
  choice: TaskChoice,
  report: Report,
): Generator<DraftTask & { drafts: number }> {
  const category = chosenCategory(db, choice.category);
  for (const { code, from } of choice.language
    ? [requireLanguage(db, choice.language)]
    : languages.read(db)) {
    for (const { entry, missing } of readyInputs(db, code, category)) {
      report({ message: 'Finding the open tasks' });
      const tasks = tasksOfInput(db, entry, code, from);
      const places = tasks.length && Math.min(missing, draftPlaces(db, tasks[0]));
      yield* tasks
        .map((task) => ({ ...task, drafts: usableDrafts(db, task).length }))
        .sort((a, b) => b.drafts - a.drafts)
        .slice(0, Math.max(0, places));
    }
  }
}

/** Those with fewer than `each` drafts. Tasks on which a model has failed come last, so that they hold up no others. */
export function tasksToDraft(
  db: ReadDb,
  choice: TaskChoice,
  each: number,
  report: Report,
): (DraftTask & { wanted: number })[] {
  const failures = failedTasks(db);
  const found: { task: DraftTask & { wanted: number }; failed: number }[] = [];
  let fresh = 0;
  for (const { drafts, ...task } of draftableTasks(db, choice, report)) {
    if (fresh === choice.limit) break;
    if (drafts >= each) continue;
    const failed = failures.size ? (failures.get(taskId(task)) ?? 0) : 0;
    found.push({ task: { ...task, wanted: each - drafts }, failed });
    if (!failed) fresh++;
  }
  return found
    .sort((a, b) => a.failed - b.failed)
    .slice(0, choice.limit)
    .map(({ task }) => task);
}

const EXAMPLES_TO_DRAW_FROM = 100;

/** It remembers the examples that it has looked up. What the prompt has no placeholder for is left out. */
export function materialReader(db: ReadDb, prompt: PromptSettings): (task: DraftTask) => Material {
  const pools = new Map<string, Example[]>();
  const examplesFor = ({ entry, language }: DraftTask): Material['examples'] => {
    const { category, size, triplesKey } = requireEntryState(db, entry);
    const random = seededRandom(Number.parseInt(contentId(entry).slice(0, 7), 16));
    // Of the same size first. Never of the same input, which the model would only copy.
    const drawn = [size, null].flatMap((wanted) =>
      shuffled(
        getOrAdd(pools, [language, category, wanted].join(), () =>
          exampleTexts(db, language, category, wanted, EXAMPLES_TO_DRAW_FROM),
        ),
        random,
      ).filter((example) => example.triplesKey !== triplesKey),
    );
    return [...new Map(drawn.map(({ id, text, triples }) => [id, { id, text, triples }])).values()].slice(
      0,
      prompt.examples,
    );
  };
  return (task) => {
    const { entry, language } = task;
    const { category, triples } = requireEntryState(db, entry);
    const source = task.source ? requireText(db, task.source) : null;
    const notes = glossaryNotes(
      db,
      category,
      triples.map(([, property]) => property),
    ).map(
      ({ property, note, example }) =>
        `${property}: ${[note, example && `Example: ${example}`].filter(Boolean).join(' ')}`,
    );
    const merged =
      source || !usesPlaceholder(prompt, 'sentences')
        ? []
        : writingTask(db, '', entry, language, null).sentences;
    const sentences = new Map(
      merged.flatMap((sentence) =>
        sentence ? [[sentence.id, { id: sentence.id, text: sentence.text }]] : [],
      ),
    );
    return {
      language,
      input: { category, triples, notes: usesPlaceholder(prompt, 'notes') ? notes : [] },
      source: source && { id: source.id, revision: source.revision, text: source.text },
      sentences: sentences.size ? [...sentences.values()] : null,
      examples: prompt.examples && usesPlaceholder(prompt, 'examples') ? examplesFor(task) : null,
    };
  };
}
