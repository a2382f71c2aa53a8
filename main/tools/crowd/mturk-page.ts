import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ReadDb } from '../../../db/connection.ts';
import type { BatchRow } from '../../../db/crowd/tables.ts';
import { packageRoot } from '../../common/paths.ts';
import { guidelines } from '../../corpus/writing-settings.ts';
import { PASTE_NOTICES } from '../../model/pasting.ts';
import { readCheckSettings } from '../../stages/checks/project-settings.ts';
import { questionWording } from '../../stages/vote/settings.ts';
import { QUESTIONS } from '../../stages/vote/voting-rule.ts';
import { pasteRule } from '../../stages/write/offers.ts';
import { INSTRUCTIONS } from './labels.ts';
import { escapeMarkup, htmlLines, inertJson } from './markup.ts';

const STYLE = `
  #task { max-width: 46em; margin: 1em auto; padding: 0 1em; font: 16px/1.5 system-ui, sans-serif; color: #1c2321; }
  #task h1 { font-size: 1.25em; }
  #task h2, #task label[for] { display: block; margin: 1em 0 0.25em; font-size: 1em; font-weight: 600; }
  #task .given { padding: 0.5em 0.75em; border-radius: 4px; background: #f1f3f2; overflow-wrap: anywhere; }
  #task textarea { box-sizing: border-box; width: 100%; padding: 0.5em; font: inherit; }
  #task fieldset { margin: 1em 0; border: 1px solid #c5ccc9; border-radius: 4px; }
  #task fieldset label { margin-right: 2em; }
  #task .block { color: #a3231b; }
  #task .warn { color: #7a5200; }
  #submitButton { padding: 0.4em 1.5em; font: inherit; }`;

/** Where MTurk puts a task's cell. */
const cell = (column: string): string => `\${${column}}`;
const given = (title: string, column: string): string =>
  `<h2>${title}</h2>\n<div class="given" dir="auto">${cell(column)}</div>`;
const script = (name: string): string =>
  `<script>${readFileSync(join(packageRoot, 'out', 'crowd', `${name}.js`), 'utf8')}</script>`;

function votingFields(db: ReadDb): string[] {
  const wording = questionWording.read(db);
  const choice = (name: string, value: string): string =>
    `<label><input type="radio" name="${name}" value="${value}" required> ${value}</label>`;
  return [
    given('Text', 'text'),
    ...QUESTIONS.map(
      (name) =>
        `<fieldset><legend dir="auto">${escapeMarkup(wording[name])}</legend>${choice(name, 'yes')}${choice(name, 'no')}</fieldset>`,
    ),
  ];
}

function writingFields(db: ReadDb, { task, language }: BatchRow): string[] {
  const [settings, pasting] = [readCheckSettings(db), pasteRule.read(db)];
  return [
    ...(task === 'merge' ? [given('Sentences', 'sentences')] : []),
    '<label for="answer">Your text</label>',
    `<textarea id="answer" name="answer" rows="4" dir="auto" lang="${escapeMarkup(language)}" required></textarea>`,
    `<input type="hidden" id="pasted" name="pasted" value="0" data-rule="${pasting}">`,
    `<p id="pasting" aria-live="polite"><small>${PASTE_NOTICES[pasting]}</small></p>`,
    '<ul id="findings" aria-live="polite"></ul>',
    `<details><summary>Guidelines</summary><p dir="auto">${htmlLines(guidelines.read(db))}</p></details>`,
    `<script type="application/json" id="project">${inertJson({ lang: language, settings })}</script>`,
    `<script type="application/json" id="context">${cell('context')}</script>`,
    // The engine for pattern checks is larger than all the validators together.
    ...(settings.rules?.length ? [script('patterns')] : []),
    script('validate'),
  ];
}

/** The layout to paste into an MTurk project. It loads nothing from anywhere. */
export function taskPage(db: ReadDb, batch: BatchRow): string {
  return [
    '<!DOCTYPE html>',
    '<html lang="en">',
    `<head><meta charset="utf-8"><title>${INSTRUCTIONS[batch.task]}</title><style>${STYLE}\n</style></head>`,
    `<body><main id="task" data-item="${cell('item')}"><form id="mturk_form" method="post">`,
    `<h1>${INSTRUCTIONS[batch.task]}</h1>`,
    given('Facts', 'facts'),
    given('Notes', 'notes'),
    ...(batch.task === 'vote' ? votingFields(db) : writingFields(db, batch)),
    '<p><input type="submit" id="submitButton" value="Submit"></p>',
    `</form></main>${script('submit')}</body>`,
    '</html>\n',
  ].join('\n');
}
