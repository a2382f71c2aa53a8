// Every text here is model-written.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { labelText } from '../../main/model/layers.ts';
import { scratchFolder } from '../support/files.ts';
import { testProject } from '../support/project.ts';

export const TRIPLES = [
  'Orla_Bridge | crosses | River_Senn',
  'Orla_Bridge | openingYear | 1931',
  'Orla_Bridge | architect | Ida_Marsh',
];
export const WORDING =
  'Orla Bridge crosses the River Senn. It opened in 1931, and was designed by Ida Marsh.';

export const boundsOf = (wording, words) => {
  const start = wording.indexOf(words);
  return { start, end: start + words.length };
};

/** Marks of one kind, as "words = what they say". */
export const listed = ({ wording, triples, marks }, kind) =>
  marks
    .filter((mark) => mark.kind === kind)
    .map(
      (mark) =>
        `${wording.slice(mark.start, mark.end)} = ${labelText(mark, triples)}${mark.doubt ? '?' : ''}`,
    );

export function annotating(project) {
  const taskOf = async (text) => (await project.call('layers.text', { text })).task;
  return Object.assign(project, {
    taskOf,
    next: async (input = {}) => (await project.call('layers.next', { count: 50, ...input })).tasks,
    stateOf: async (text) => (await project.call('layers.text', { text })).state,
    /** Confirms a text's layers, after `change` has had them. */
    async confirm(text, change = (marks) => marks) {
      const task = await taskOf(text);
      return (await project.call('layers.confirm', { ...task, marks: change(task.marks) })).outcome;
    },
    async exported(operation = 'corpus.export', input = {}) {
      const out = scratchFolder();
      await project.call(operation, { format: 'webnlg-enriched', out, ...input });
      const files = readdirSync(out, { recursive: true, encoding: 'utf8' }).filter((name) =>
        /\.(xml|jsonl|target)$/.test(name),
      );
      return {
        out,
        text: files
          .sort()
          .map((name) => readFileSync(join(out, name), 'utf8'))
          .join(''),
      };
    },
  });
}

export function bridgeLab() {
  const project = annotating(testProject());
  const entry = project.addEntry('Bridge', ...TRIPLES);
  return Object.assign(project, { entry, text: project.addText(entry, WORDING) });
}

export const withForm = (form) => (marks) =>
  marks.map((mark) => (mark.form === 'pronoun' ? { ...mark, form } : mark));
