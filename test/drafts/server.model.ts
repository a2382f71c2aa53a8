// Needs llama.cpp's `llama-server` on the PATH, and in ESPALIER_TEST_CHAT_MODEL a folder with the files of
// HuggingFaceTB/SmolLM2-135M-Instruct. `.ci/run` installs both.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { scratchFolder } from '../support/files.ts';
import { espalierJson } from '../support/project.ts';
import { writeGguf } from './gguf.ts';
import { bridges } from './lab.ts';

const { ESPALIER_TEST_CHAT_MODEL: folder, CI } = process.env;
const KEY = 'made-up-key-0123456789';
const isAbsent = !folder || spawnSync('llama-server', ['--version']).error !== undefined;

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

describe.skipIf(isAbsent && !CI)('llama.cpp with SmolLM2', () => {
  const asked = { endpoint: '', model: 'smollm2', temperature: 0, parallel: 2, maxTokens: 80 };
  let server = null;

  beforeAll(async () => {
    const model = join(scratchFolder(), 'model.gguf');
    writeGguf(folder, model);
    const port = await freePort();
    const flags = {
      model,
      port,
      host: '127.0.0.1',
      'api-key': KEY,
      parallel: 2,
      'ctx-size': 1024,
      threads: 1,
    };
    server = spawn(
      'llama-server',
      Object.entries(flags).flatMap(([name, value]) => [`--${name}`, String(value)]),
      { stdio: 'ignore' },
    );
    await vi.waitUntil(
      () =>
        fetch(`http://127.0.0.1:${port}/health`).then(
          ({ ok }) => ok,
          () => false,
        ),
      { timeout: 120_000, interval: 250 },
    );
    asked.endpoint = `http://127.0.0.1:${port}/v1`;
  });
  afterAll(() => void server?.kill());
  afterEach(() => vi.unstubAllEnvs());

  test('drafts by the command line, and a writer finishes the draft', async () => {
    vi.stubEnv('ESPALIER_API_KEY', KEY);
    const { project, drafts, texts } = bridges(2);
    await project.call('drafts.configure', {
      prompt: { system: '', user: 'Rewrite this fact as one sentence: {{triples}}', examples: 0 },
    });
    const flags = [
      '--endpoint',
      asked.endpoint,
      '--model',
      asked.model,
      '--temperature',
      '0',
      '--max-tokens',
      '80',
    ];
    const result = espalierJson('drafts', 'make', project.path, ...flags);
    expect(result).toMatchObject({ drafts: 2, requests: 2 });
    expect(Math.min(result.promptTokens, result.completionTokens)).toBeGreaterThan(10);
    for (const { text, triples } of await drafts()) expect(text).toContain(triples[0][2]);

    const { task } = await project.call('write.next');
    const [[bridge, , year]] = task.triples;
    await project.call('write.submit', {
      ...task,
      text: `${bridge.replace('_', ' ')} first opened in ${year}.`,
    });
    expect(await texts()).toMatchObject([{ origin: 'post-edited', model: 'smollm2' }]);
  });

  test('makes no draft of an answer that is cut off, a prompt that is too long, or a wrong key', async () => {
    vi.stubEnv('ESPALIER_API_KEY', KEY);
    const { project, drafts } = bridges(1);
    const make = (more) => project.call('drafts.make', { ...asked, ...more });
    expect(await make({ maxTokens: 2 })).toMatchObject({
      drafts: 0,
      failed: { 'cut-off': 1 },
      completionTokens: 2,
    });
    await project.call('write.setGuidelines', { guidelines: 'Say it well. '.repeat(400) });
    await expect(make()).rejects.toThrow(/it answered 400: .*context/);
    vi.stubEnv('ESPALIER_API_KEY', 'made-up-wrong-key');
    await expect(make()).rejects.toThrow('it refuses the key');
    expect(await drafts()).toEqual([]);
  });
});
