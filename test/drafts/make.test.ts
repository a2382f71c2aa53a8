import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { outcomeOf } from '../../main/tools/drafts/answer.ts';
import { scratchFolder } from '../support/files.ts';
import { cliFile } from '../support/project.ts';
import { bridgesAndServer } from './lab.ts';
import { completion, mockServer, plainDraft } from './mock-server.ts';

afterEach(() => vi.unstubAllEnvs());

const NOW = { 'retry-after-ms': '1' };

test('drafts are made up to a limit, in parallel, counted, kept with their prompt, and undone in one step', async () => {
  const { project, server, make, drafts, texts } = await bridgesAndServer(5, async (body) => {
    await pause(30);
    return body.messages[1].content.includes('Orla') ? 'Nothing.' : plainDraft(body);
  });
  const plan = await project.call('drafts.plan', {
    endpoint: `${server.endpoint}/`,
    model: 'tiny',
    limit: 3,
  });
  expect(plan.notice.join(' ')).toContain(
    `3 tasks will be sent to tiny at ${server.endpoint}, on this computer`,
  );
  expect(server.requests).toEqual([]);

  expect(await make({ limit: 3, parallel: 2, temperature: 0.7 })).toMatchObject({
    drafts: 3,
    requests: 3,
    promptTokens: 300,
    completionTokens: 30,
  });
  expect(server.mostOpen).toBe(2);
  expect(server.requests[0]).toMatchObject({
    url: '/v1/chat/completions',
    body: { model: 'tiny', temperature: 0.7 },
  });
  expect(server.requests.map(({ body }) => body.messages)).toContainEqual(plan.first);
  expect(await make()).toMatchObject({ drafts: 2 });
  expect(await make()).toMatchObject({ tasks: 0, requests: 0 });
  const listed = await drafts();
  expect(new Set(listed.map(({ input }) => input)).size).toBe(5);
  expect(listed.filter(({ blocked }) => blocked).map(({ text }) => text)).toEqual(['Nothing.']);
  expect(await texts()).toEqual([]);
  expect(await project.call('drafts.summary')).toMatchObject({ counts: { open: 5 }, promptTokens: 500 });
  for (const { id } of listed)
    expect(server.requests.map(({ body }) => body.messages)).toContainEqual(
      (await project.call('drafts.show', { id })).prompt,
    );
  await project.call('history.undo');
  expect(await drafts()).toHaveLength(3);
});

test.each([
  ['<think>The year first.</think>\n\nIt opened in 1931.', { text: 'It opened in 1931.' }],
  ['The year first.\n</think>It opened in 1931.', { text: 'It opened in 1931.' }],
  ['<think>The year first', { failure: 'empty' }],
  ['<think>The year first.</think>', { failure: 'empty' }],
  ['The year first.</think>', { failure: 'empty' }],
  [
    '<|channel|>analysis<|message|>Hm.<|end|><|start|>assistant<|channel|>final<|message|>It opened.',
    { text: 'It opened.' },
  ],
  [[{ type: 'thinking' }, { type: 'text', text: 'It opened.' }], { text: 'It opened.' }],
  [null, { failure: 'empty' }],
  ['Sure! Here is the sentence:\n\n"It opened\nin 1931."', { text: 'It opened in 1931.' }],
  ['"Orla" is a song by "Tay".', { text: '"Orla" is a song by "Tay".' }],
  ['I’m sorry, but I can’t help with that.', { failure: 'refused' }],
  ['I cannot assist with this request.', { failure: 'refused' }],
  ['I Can’t Help Myself is a song.', { text: 'I Can’t Help Myself is a song.' }],
])('the answer %j gives %j', (content, expected) => {
  expect(outcomeOf(completion(content), 'I Can’t Help Myself | genre | song')).toEqual(expected);
});

test('refusals and cut-off answers are counted and not kept, and their tasks hold up no others', async () => {
  const answers = [
    completion('Orla Bridge opened', { finish_reason: 'length' }),
    completion('', { message: { content: null, refusal: 'No.' } }),
    completion('Orla', { finish_reason: 'content_filter' }),
  ];
  const { make, drafts } = await bridgesAndServer(4, (body, number) =>
    number > 3 ? plainDraft(body) : { body: answers[number - 1] },
  );
  const { failed, failures } = await make({ limit: 3 });
  expect(failed).toMatchObject({ 'cut-off': 1, refused: 2 });
  expect(await drafts()).toEqual([]);
  await make({ limit: 1 });
  expect(failures.map(({ input }) => input)).not.toContain((await drafts())[0].input);
});

describe('a server that fails', () => {
  test('is asked again after a limit, an error, bad JSON, a broken line and a slow reply', async () => {
    const faults = [
      () => ({ status: 429, headers: { 'retry-after': '0.3' }, body: { error: { message: 'Slow down' } } }),
      () => ({ status: 503, headers: NOW, body: 'Loading' }),
      (response) => void response.destroy(),
    ];
    const { server, make } = await bridgesAndServer(1, (body, number, response) =>
      faults[number - 1] ? faults[number - 1](response) : plainDraft(body),
    );
    expect(await make()).toMatchObject({ drafts: 1, requests: 4 });
    expect(server.requests[1].at - server.requests[0].at).toBeGreaterThan(290);

    const garbled = await bridgesAndServer(1, (body, number) =>
      number === 1 ? { body: '{"choices": [' } : plainDraft(body),
    );
    expect(await garbled.make()).toMatchObject({ drafts: 1, requests: 2 });
    const silent = await bridgesAndServer(1, () => undefined);
    await expect(silent.make({ timeout: 0.1, retries: 0 })).rejects.toThrow(
      'no reply came within 0.1 s. No draft was made.',
    );
  });

  test.each([
    [
      { status: 404, body: { error: { message: 'model "tiny" not found' } } },
      /404: “model "tiny" not found”\. Check the model/,
    ],
    [{ status: 429, body: { error: { code: 'insufficient_quota', message: 'No credit' } } }, /No credit/],
    [{ status: 429, headers: { 'retry-after': '7200' }, body: '' }, /a pause of 120 minutes/],
    [{ status: 401, body: '' }, /asks for a key/],
  ])('is not asked again where that cannot help, and what came before is kept', async (reply, message) => {
    const { server, make, drafts } = await bridgesAndServer(4, (body, number) =>
      number === 1 ? plainDraft(body) : reply,
    );
    await expect(make({ parallel: 1 })).rejects.toThrow(message);
    expect([server.requests.length, (await drafts()).length]).toEqual([2, 1]);
  });

  test('gets no more requests after five errors running, and none once it is gone', async () => {
    const { server, make } = await bridgesAndServer(8, () => ({
      status: 400,
      body: { error: { message: 'Too long' } },
    }));
    await expect(make({ parallel: 1 })).rejects.toThrow('5 requests running have failed');
    expect(server.requests).toHaveLength(5);
    server.close();
    await expect(make()).rejects.toThrow('it cannot be reached');
  });

  test('is given the name that it wants for the limit of tokens', async () => {
    const error = { message: 'Use max_completion_tokens instead.', param: 'max_tokens' };
    const { server, make } = await bridgesAndServer(2, (body) =>
      body.max_tokens ? { status: 400, body: { error } } : plainDraft(body),
    );
    expect(await make({ parallel: 1, maxTokens: 50 })).toMatchObject({ drafts: 2, requests: 3 });
    expect(server.requests[2].body.max_completion_tokens).toBe(50);
  });
});

test('a key goes to one origin, follows no redirect, and enters neither the project nor a message', async () => {
  const KEY = 'made-up-key-0123456789';
  vi.stubEnv('ESPALIER_HOME', scratchFolder());
  vi.stubEnv('ESPALIER_API_KEY', KEY);
  vi.stubEnv('OPENAI_API_KEY', 'made-up-key-for-another');
  const other = await mockServer();
  const replies = [
    undefined,
    { status: 307, headers: { location: `${other.endpoint}/chat/completions` }, body: '' },
    { status: 403, body: { error: { message: `${KEY} may not` } } },
    `Your key is ${KEY}.`,
  ];
  const { project, server, make } = await bridgesAndServer(
    6,
    (body, number) => replies[number - 1] ?? plainDraft(body),
  );
  await make({ limit: 1 });
  expect(server.requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
  await expect(make({ limit: 1 })).rejects.toThrow('no redirect is followed');
  await expect(make({ limit: 1 })).rejects.toThrow('“[key] may not”');
  await expect(make({ limit: 1 })).rejects.toThrow('the answer holds your key');
  expect(other.requests).toEqual([]);

  const elsewhere = { endpoint: other.endpoint, model: 'tiny', limit: 1 };
  const plan = await project.call('drafts.plan', elsewhere);
  expect(plan.notice[2]).toContain(`is bound to ${new URL(server.endpoint).origin}`);
  await make(elsewhere);
  await project.call('drafts.setKey', { endpoint: other.endpoint, key: 'made-up-stored-key\n' });
  await expect(make({ ...elsewhere, seen: plan.fingerprint })).rejects.toThrow('What would be sent');
  await make(elsewhere);
  expect(other.requests.map(({ headers }) => headers.authorization)).toEqual([
    undefined,
    'Bearer made-up-stored-key',
  ]);

  const store = join(process.env.ESPALIER_HOME, 'endpoints.json');
  expect(readFileSync(store, 'utf8')).not.toContain(KEY);
  if (process.platform !== 'win32') expect(statSync(store).mode & 0o077).toBe(0);
  expect(JSON.stringify(await project.call('drafts.endpoints'))).not.toContain('made-up');
  await expect(make({ endpoint: `${server.endpoint}?key=1` })).rejects.toThrow(
    'no user name, password or query',
  );
  project.session.close();
  expect(readFileSync(project.path).includes('made-up')).toBe(false);
});

test.skipIf(process.platform === 'win32')(
  'a run that is cancelled or killed loses no draft, and the same command goes on',
  async () => {
    let running = null;
    const signals = { 2: 'SIGINT', 4: 'SIGKILL' };
    const { project, server, drafts } = await bridgesAndServer(4, (body, number) =>
      signals[number] ? void running.kill(signals[number]) : plainDraft(body),
    );
    const run = async () => {
      const flags = ['--endpoint', server.endpoint, '--model', 'tiny', '--parallel', '1', '--json'];
      running = spawn(process.execPath, [cliFile, 'drafts', 'make', project.path, ...flags]);
      const [stdout, stderr, [code]] = await Promise.all([
        running.stdout.toArray(),
        running.stderr.toArray(),
        once(running, 'exit'),
      ]);
      return { code, stdout: stdout.join(''), stderr: stderr.join('') };
    };
    expect(await run()).toMatchObject({
      code: 130,
      stderr: expect.stringMatching(/will be sent to tiny[\s\S]*1 draft is kept/),
    });
    expect(await drafts()).toHaveLength(1);
    await run();
    expect(JSON.parse((await run()).stdout)).toMatchObject({ recovered: 1, drafts: 2 });
    expect([(await drafts()).length, server.requests.length]).toEqual([4, 6]);
  },
);

test('the prompt is the project’s, and takes notes, sentences, a source and examples of other inputs', async () => {
  const { project, inputs, server, make, drafts } = await bridgesAndServer(2);
  const LENGTH = 'Orla_Bridge | length | 5';
  const length = project.addEntry('Bridge', LENGTH);
  const both = project.addEntry('Bridge', 'Orla_Bridge | openingYear | 1930', LENGTH);
  await project.call('text.add', {
    entry: inputs[0],
    text: 'Orla Bridge opened in {{source}} 1930.',
    accept: true,
  });
  await project.call('text.add', { entry: length, text: 'Orla Bridge is 5 long.', accept: true });
  await project.call('clarify.decide', {
    category: 'Bridge',
    property: 'length',
    to: 'span',
    note: 'In kilometres',
  });
  await project.call('adjudicate.confirmAll', { category: 'Bridge' });
  await project.call('write.setLanguages', {
    languages: [
      { code: 'en', quota: 3, from: null },
      { code: 'de', quota: 1, from: 'en' },
    ],
  });
  const configure = (user) => project.call('drafts.configure', { prompt: { system: '', user, examples: 5 } });
  await expect(configure('{{tripples}}')).rejects.toThrow('There is no placeholder {{tripples}}');
  await expect(configure('Write.')).rejects.toThrow('needs {{triples}}');
  await configure('{{triples}}\n\nNotes: {{notes}}\n\nMerge: {{sentences}}\n\nFrom: {{source}}');
  const preview = async (asked) =>
    (await project.call('drafts.preview', asked)).preview.messages.map(({ content }) => content);
  expect(await preview({ input: both })).toEqual([
    'Orla Bridge | openingYear | 1930\nOrla Bridge | span | 5\n\nNotes: span: In kilometres\n\nMerge: Orla Bridge opened in {{source}} 1930.\nOrla Bridge is 5 long.',
  ]);
  expect((await preview({ input: length, language: 'de' }))[0]).toContain('From: Orla Bridge is 5 long.');
  const prompt = { system: '{{examples}}', user: '{{triples}}', examples: 5 };
  expect((await preview({ input: inputs[0], prompt }))[0]).toBe(
    'Orla Bridge | span | 5\nText: Orla Bridge is 5 long.',
  );

  expect(await make({ language: 'de' })).toMatchObject({ drafts: 2 });
  expect(server.requests.every(({ body }) => body.messages[0].content.includes('From: '))).toBe(true);
  const { task } = await project.call('write.next', { language: 'de' });
  expect((await drafts()).find(({ source }) => source === task.source.id).text).toBe(task.draft.text);
});
