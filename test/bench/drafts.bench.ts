// Times are CPU time, since a run of drafts mostly waits for its model. The model here is a mock in this process.

import { median } from '../../main/common/collections.ts';
import { languages } from '../../main/corpus/writing-settings.ts';
import { plainTerm } from '../../main/model/triple.ts';
import { mockServer, plainDraft } from '../drafts/mock-server.ts';
import { scratchFolder, sharedData } from '../support/files.ts';
import { testProject } from '../support/project.ts';
import { figure, peakMegabytes } from './measure.ts';

process.env.ESPALIER_HOME = scratchFolder();
const project = testProject();
await project.call('corpus.import', { sources: [sharedData('webnlg-v2')] });
project.edit((db) => languages.write(db, [{ code: 'en', quota: 10, from: null }]));
await project.call('write.unlock', { language: 'en' });

async function spent(name, input) {
  const start = process.cpuUsage();
  const result = await project.call(name, input);
  const { user, system } = process.cpuUsage(start);
  return { ...result, seconds: (user + system) / 1e6 };
}

async function quick(title, name, input) {
  const times = [];
  for (let turn = 0; turn < 9; turn++) times.push((await spent(name, input)).seconds);
  figure(title, 1000 * median(times), 'ms', { atMost: 100 });
}

const server = await mockServer(plainDraft, () => {});
const made = await spent('drafts.make', { endpoint: server.endpoint, model: 'mock', limit: 1000 });
server.close();
figure(
  `Asking for, checking and storing ${made.drafts} drafts, each`,
  (1000 * made.seconds) / made.drafts,
  'ms',
  { atMost: 20 },
);
const { inputs } = await project.call('corpus.inputs');
const drafts = inputs.map(({ id, triples }) => ({
  input: id,
  text: triples.map(([s, p, o]) => `The ${p} of ${plainTerm(s)} is ${plainTerm(o)}.`).join(' '),
}));
figure(`Adding ${drafts.length} drafts from a list`, (await spent('drafts.add', { drafts })).seconds, 's', {
  atMost: 15,
});
await quick('The next task, with its draft', 'write.next', {});
await quick('A page from the middle of the list of drafts', 'drafts.page', {
  state: 'open',
  offset: drafts.length >> 1,
  limit: 200,
});
await quick('The counts of drafts', 'drafts.counts', {});
const sent = await spent('drafts.send', { limit: 1000 });
figure(`Sending ${sent.sent} drafts to the vote`, sent.seconds, 's', { atMost: 20 });
for (const origin of ['machine', 'imported'])
  await quick(`The inputs with ${origin} texts`, 'corpus.search', { origin });
const compared = await spent('measure.origins', {});
figure(
  `Comparing the origins of ${compared.origins.map(({ texts }) => texts).join(' and ')} texts`,
  compared.seconds,
  's',
  { atMost: 15 },
);
figure('Peak memory', peakMegabytes(), 'MB');
