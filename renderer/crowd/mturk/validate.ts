// Runs in the MTurk task page, outside the app.

import { checkText } from '../../../main/stages/checks/check-text.ts';
import type { CheckInput, Finding } from '../../../main/stages/checks/model.ts';
import { watchPasting } from './pasting.ts';

const element = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const answer = element('answer') as HTMLTextAreaElement;

function check(seconds?: number): Finding[] {
  const [project, task] = ['project', 'context'].map((id) => JSON.parse(element(id).textContent));
  const context: Omit<CheckInput, 'text'> = { ...project, ...task };
  const { findings } = checkText({ ...context, text: answer.value.trim(), seconds });
  const distinct = new Map(findings.map((finding) => [finding.message, finding]));
  const lines = [...distinct.values()].map(({ level, message }) =>
    Object.assign(document.createElement('li'), {
      className: level,
      textContent: `${level === 'block' ? 'Please fix' : 'Advice'}: ${message}`,
    }),
  );
  element('findings').replaceChildren(...(answer.value ? lines : []));
  return findings;
}

answer.addEventListener('input', () => check());
watchPasting(answer);

// Every text starts out written too quickly, so the time counts only here.
answer.form?.addEventListener('submit', (event) => {
  if (!check(performance.now() / 1000).some(({ level }) => level === 'block')) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  answer.focus();
});
