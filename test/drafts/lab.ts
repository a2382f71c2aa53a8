import { testProject } from '../support/project.ts';
import { mockServer } from './mock-server.ts';

const NAMES = ['Orla', 'Tarn', 'Keel', 'Moss', 'Dunn', 'Firth', 'Garve', 'Hale'];

/** Bridges with one triple each, and a quota of three texts. */
export function bridges(count = 3) {
  const project = testProject('Ana');
  const inputs = NAMES.slice(0, count).map((name, at) =>
    project.addEntry('Bridge', `${name}_Bridge | openingYear | 193${at}`),
  );
  const drafts = async (filter) => (await project.call('drafts.list', filter)).drafts;
  const texts = async (filter) => (await project.call('corpus.texts', filter)).texts;
  const add = (text, input = inputs[0], more = {}) =>
    project.call('drafts.add', { drafts: [{ input, text, model: 'tiny', ...more }] });
  return { project, inputs, drafts, texts, add };
}

export async function bridgesAndServer(count, answer) {
  const [lab, server] = [bridges(count), await mockServer(answer)];
  const make = (more) =>
    lab.project.call('drafts.make', { endpoint: server.endpoint, model: 'tiny', ...more });
  return { ...lab, server, make };
}
