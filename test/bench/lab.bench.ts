// People answer through the lab server every two seconds, first while a curator makes a release, then while it is killed.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { Agent, request } from 'undici';
import { seededRandom } from '../../main/common/random.ts';
import { readProject } from '../../main/project/open.ts';
import { scratchFolder } from '../support/files.ts';
import { cliFile } from '../support/project.ts';
import { peakMegabytesOf } from '../support/running-app.ts';
import { benchmarkProject } from './generated-project.ts';
import { figure } from './measure.ts';

const PEOPLE = Number(process.env.ESPALIER_PEOPLE ?? 200);
const KILLS = Number(process.env.ESPALIER_KILLS ?? 20);
const EVERY_MS = 2000;
const STEADY_MS = 20_000;
const [TEXTS_AN_INPUT, VOTES_A_TEXT] = [3, 5];

process.env.ESPALIER_HOME = scratchFolder();
const random = seededRandom(1);
const project = benchmarkProject(16_000);
/** Each has a connection of their own, as a browser would. */
const invite = async (name, role) => ({
  ...(await project.call('share.invite', { name, role })),
  dispatcher: new Agent(),
});
const people = [];
for (let index = 0; index < PEOPLE; index++)
  people.push(await invite(`Guest ${index}`, index % 2 ? 'rater' : 'writer'));
const curator = await invite('Curator', 'curator');
await project.call('backup.create');
project.session.close();

async function serve(port) {
  const child = spawn(process.execPath, [cliFile, 'serve', project.path, '--port', port], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  return { child, url: new URL(/http:\S+/.exec(String(await once(child.stdout, 'data')))[0]) };
}

let server = await serve('0');
let [working, times] = [true, []];
const acknowledged = { texts: [], votes: [] };
let refused = 0;

/** As the page does, it sends again until there is an answer. */
async function send({ token, dispatcher }, name, input) {
  for (; ; await pause(300)) {
    const start = performance.now();
    const options = {
      dispatcher,
      method: 'POST',
      headers: { Authorization: `Bearer ${token}` },
      body: JSON.stringify(input),
    };
    const reply = await request(new URL(`/api/${name}`, server.url), options)
      .then(({ body }) => body.json())
      .catch(() => null);
    if (reply && !name.startsWith('job.')) times?.push(performance.now() - start);
    if (reply) return reply;
  }
}

async function work(person) {
  const isWriter = person.role === 'writer';
  let task = null;
  await pause(random() * EVERY_MS);
  // Each keeps their own beat, so a slow reply does not lighten the load.
  for (let due = performance.now() + EVERY_MS; working; due += EVERY_MS) {
    while (due < performance.now()) due += EVERY_MS;
    const turn = pause(due - performance.now());
    task ??= (await send(person, isWriter ? 'write.next' : 'vote.next', {})).result.task;
    await turn;
    if (!task) continue;
    const text =
      isWriter &&
      task.triples
        .map(
          ([s, p, o]) =>
            `As ${person.name.replace(/\d/g, (digit) => 'abcdefghij'[digit])} says, ${o} is ${p} to ${s}.`,
        )
        .join(' ');
    const { result } = await (isWriter
      ? send(person, 'write.submit', { ...task, text })
      : send(person, 'vote.cast', { ...task, fluency: true, adequacy: true, grammar: true }));
    if (result?.id) acknowledged.texts.push(result.id);
    else if (result && !isWriter) acknowledged.votes.push(`${task.text} ${person.name}`);
    else refused++;
    task = result?.task;
  }
}

const everyone = Promise.all(people.map(work));
await pause(EVERY_MS * 2);
times = [];
const steady = pause(STEADY_MS);
let reply = await send(curator, 'release.create', { name: '1' });
while (reply.job) reply = (await send(curator, 'job.wait', { id: reply.job.id })).result.outcome ?? reply;
if (reply.error) throw new Error(reply.error.message);
await steady;
const sorted = times.sort((a, b) => a - b);
times = null;
figure(`requests of ${PEOPLE} people, with a release made meanwhile`, sorted.length);
figure('median', sorted[sorted.length >> 1], 'ms');
figure('95th percentile', sorted[Math.floor(0.95 * sorted.length)], 'ms', { atMost: 100 });
const peak = peakMegabytesOf(server.child);
if (peak) figure('peak memory', peak, 'MB', { atMost: 500 });

for (let kill = 0; kill < KILLS; kill++) {
  await pause(300 + random() * 1000);
  server.child.kill('SIGKILL');
  await once(server.child, 'exit');
  server = await serve(server.url.port);
}
working = false;
await everyone;
server.child.kill('SIGTERM');
await once(server.child, 'exit');

readProject(project.path, (db) => {
  const stored = {
    texts: db.column(`SELECT id FROM texts WHERE author LIKE 'Guest %'`),
    votes: db.column(`SELECT text || ' ' || rater FROM votes WHERE rater LIKE 'Guest %'`),
  };
  for (const kind of ['texts', 'votes']) {
    const have = new Set(stored[kind]);
    figure(`${kind} acknowledged`, acknowledged[kind].length, '', { atLeast: PEOPLE });
    figure(`  lost after ${KILLS} kills`, acknowledged[kind].filter((id) => !have.has(id)).length, '', {
      atMost: 0,
    });
    figure('  doubled', stored[kind].length - new Set(acknowledged[kind]).size, '', { atMost: 0 });
  }
  const over = (sql, quota) => db.value(`SELECT count(*) FROM (${sql} HAVING count(*) > ?)`, [quota]);
  const overshot =
    over(`SELECT 1 FROM text_state WHERE status <> 'rejected' GROUP BY entry`, TEXTS_AN_INPUT) +
    over('SELECT 1 FROM votes GROUP BY text', VOTES_A_TEXT);
  figure('quotas overshot', overshot, '', { atMost: 0 });
  figure('answers blocked or refused', refused);
});
