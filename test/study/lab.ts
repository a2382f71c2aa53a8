import { clipped, copied, projectWithSystems } from '../systems/lab.ts';

export const SLIDER = { kind: 'slider', name: 'Adequacy', prompt: 'It says all of the data.' };
export const EVERY_KIND = [
  SLIDER,
  { kind: 'likert', name: 'Fluency', points: 5, low: 'Poor', high: 'Good' },
  { kind: 'yes-no', name: 'Faulty', lowerIsBetter: true },
  { kind: 'spans', name: 'Errors', labels: ['Grammar', 'Wrong'] },
  { kind: 'preference', name: 'Best' },
  { kind: 'comment', name: 'Remarks' },
];

/** Twelve inputs with the systems Copy and Clip, and a study called Pilot. */
export async function projectWithStudy(design = {}, questions = [SLIDER]) {
  const project = await projectWithSystems();
  await project.call('studies.create', { name: 'Pilot', questions, design });
  return project;
}

/** 2 for a whole text, 1 for a clipped one, and 0 for anything else, such as an attention check. */
export const worthOf = (text) => (copied.includes(text) ? 2 : clipped.includes(text) ? 1 : 0);

/** As someone who reads would answer. */
export function attentive({ texts, questions }) {
  const [worth, other] = texts.map(worthOf);
  const byKind = {
    slider: 45 * worth,
    likert: 1 + 2 * worth,
    'yes-no': worth < 2,
    spans: worth < 2 ? [{ start: 0, end: 2, label: 'Grammar' }] : [],
    preference: worth > other ? 'first' : 'second',
    comment: worth === 1 ? 'Cut short' : '',
  };
  return Object.fromEntries(questions.map(({ name, kind }) => [name, byKind[kind]]));
}

export const nextTask = async (project, study = 'Pilot') =>
  (await project.call('studies.next', { study })).tasks[0];

export const answer = (project, task, answers = attentive(task)) =>
  project.call('studies.answer', { ...task, answers, seconds: 10 });

/** Answers until nothing is left, or `most` tasks. Gives the tasks, each with how many were left. */
export async function work(project, person, { most = Infinity, answerTo = attentive } = {}) {
  const done = [];
  project.as(person);
  while (done.length < most) {
    const {
      tasks: [task],
      left,
    } = await project.call('studies.next', { study: 'Pilot' });
    if (!task) break;
    await answer(project, task, answerTo(task));
    done.push({ ...task, left });
  }
  return done;
}

export const summary = async (project) => (await project.call('studies.list')).studies[0];
export const results = (project, study = 'Pilot') => project.call('studies.results', { study });
