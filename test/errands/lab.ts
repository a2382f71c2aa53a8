import { attentive } from '../study/lab.ts';
import { testProject } from '../support/project.ts';

/** Three model-written texts to annotate, the last in another category. */
export function projectToAnnotate() {
  const project = testProject('Ana');
  const texts = ['Orla Bridge', 'Vesk Bridge', 'Tarn Tower'].map((name) => {
    const entry = project.addEntry(name.split(' ')[1], `${name.replace(' ', '_')} | opened | 1931`);
    return project.addText(entry, `${name} opened in 1931.`, { author: 'Wendy' });
  });
  return { project, texts };
}

/** Confirms an annotation task as it stands, or answers a study's as someone who reads would. */
export function answerTo({ kind, task }, changes = {}) {
  const own = kind === 'study' ? { answers: attentive(task) } : {};
  return { kind, answer: { ...task, ...own, seconds: 999, ...changes } };
}

export const reviews = ({ db }) =>
  db.all(`SELECT text, annotator, seconds FROM annotations WHERE basis = 'review' ORDER BY rowid`);
