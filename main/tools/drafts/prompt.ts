/** The project's prompt, and how a task fills it in. */
import * as z from 'zod';
import type { DraftRunRow, MachineDraftRow, Prompt } from '../../../db/origin/tables.ts';
import { plainTerm, type Triple } from '../../model/triple.ts';

export const PLACEHOLDERS = {
  task: 'What to do: write, merge or translate, and in which language',
  language: 'The name of the language',
  category: 'The category of the input',
  triples: 'The clarified triples, one a line',
  notes: 'The glossary’s notes on their properties',
  guidelines: 'The writers’ guidelines',
  sentences: 'The accepted sentences to merge',
  source: 'The text to translate',
  examples: 'Accepted texts of other inputs, with their triples',
};
export type Placeholder = keyof typeof PLACEHOLDERS;

const PLACEHOLDER = /\{\{\s*([^{}]*?)\s*\}\}/g;
const namesIn = (template: string): string[] => [...template.matchAll(PLACEHOLDER)].map(([, name]) => name);

export const usesPlaceholder = ({ system, user }: Prompt, name: Placeholder): boolean =>
  namesIn(`${system} ${user}`).includes(name);

const template = z.string().max(20_000, 'A prompt may have at most 20,000 characters.');

export const promptSchema = z
  .object({
    system: template,
    user: template.regex(/\S/, 'The prompt for each task cannot be empty.'),
    /** How many accepted texts fill `{{examples}}`. */
    examples: z.int().min(0).max(10),
  })
  .superRefine((prompt, context) => {
    const unknown = namesIn(`${prompt.system} ${prompt.user}`).find(
      (name) => !Object.hasOwn(PLACEHOLDERS, name),
    );
    if (unknown !== undefined)
      context.addIssue(
        `There is no placeholder {{${unknown}}}. There are: ${Object.keys(PLACEHOLDERS).join(', ')}.`,
      );
    else if (!usesPlaceholder(prompt, 'triples') && !usesPlaceholder(prompt, 'source'))
      context.addIssue('The prompt needs {{triples}} or {{source}}, or the model has nothing to go by.');
  });
export type PromptSettings = z.output<typeof promptSchema>;

export const STANDARD_PROMPT: PromptSettings = {
  system: [
    'You write texts for a data-to-text corpus. Each fact is given as subject | property | object. Say every fact, and add nothing. Answer with the text alone: no heading, list or comment.',
    'Guidelines:\n{{guidelines}}',
    'Examples:\n{{examples}}',
  ].join('\n\n'),
  user: [
    'Facts:\n{{triples}}',
    'What the properties mean:\n{{notes}}',
    'Sentences:\n{{sentences}}',
    'Text to translate:\n{{source}}',
    '{{task}}',
  ].join('\n\n'),
  examples: 0,
};

export interface Message {
  role: 'system' | 'user';
  content: string;
}

/** All that a prompt is filled with. A draft keeps it, so that its prompt can be shown again. */
export type Material = Pick<MachineDraftRow, 'language' | 'source' | 'sentences' | 'examples'> & {
  input: NonNullable<MachineDraftRow['input']>;
};

const languageNames = new Intl.DisplayNames('en', { type: 'language' });

function nameOf(code: string): string {
  try {
    return languageNames.of(code) ?? code;
  } catch {
    return code;
  }
}

const tripleLines = (triples: readonly Triple[]): string =>
  triples
    .map(([subject, property, object]) => `${plainTerm(subject)} | ${property} | ${plainTerm(object)}`)
    .join('\n');

function valuesOf(
  { language: code, input, source, sentences, examples }: Material,
  guidelines: string,
): Record<Placeholder, string> {
  const language = nameOf(code);
  const task = source
    ? `Translate the text into ${language}, keeping to the facts.`
    : sentences?.length
      ? `Merge the sentences into one natural text in ${language} that says all the facts.`
      : `Say ${input.triples.length > 1 ? 'these facts in a short, natural text' : 'this fact in one natural sentence'} in ${language}.`;
  return {
    task,
    language,
    category: input.category,
    triples: tripleLines(input.triples),
    notes: input.notes.join('\n'),
    guidelines,
    sentences: sentences?.map(({ text }) => text).join('\n') ?? '',
    source: source?.text ?? '',
    examples:
      examples?.map(({ triples, text }) => `${tripleLines(triples)}\nText: ${text}`).join('\n\n') ?? '',
  };
}

/** A paragraph whose placeholders are all empty is left out, with its heading. What is filled in is not read again. */
function filled(template: string, values: Record<string, string>): string {
  return template
    .split(/(?:\r?\n[ \t]*){2,}/)
    .filter((paragraph) => {
      const names = namesIn(paragraph);
      return !names.length || names.some((name) => values[name]);
    })
    .map((paragraph) => paragraph.replace(PLACEHOLDER, (_, name: string) => values[name] ?? ''))
    .join('\n\n')
    .trim();
}

export function messagesFor(
  { prompt, guidelines }: Pick<DraftRunRow, 'prompt' | 'guidelines'>,
  material: Material,
): Message[] {
  const values = valuesOf(material, guidelines);
  return (['system', 'user'] as const)
    .map((role) => ({ role, content: filled(prompt[role], values) }))
    .filter(({ content }) => content);
}
