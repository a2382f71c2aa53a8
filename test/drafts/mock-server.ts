import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export const completion = (content, more = {}) => ({
  choices: [{ index: 0, finish_reason: 'stop', message: { role: 'assistant', content }, ...more }],
  usage: { prompt_tokens: 100, completion_tokens: 10 },
});

/** Says each fact of the standard prompt as “S has the P O.” */
export const plainDraft = ({ messages }) =>
  [...messages.at(-1).content.matchAll(/^(.+) \| (.+) \| (.+)$/gm)]
    .map(
      ([, subject, property, object]) =>
        `${subject} has the ${property.replace(/[A-Z]/g, ' $&').toLowerCase()} ${object}.`,
    )
    .join(' ');

/**
 * A chat endpoint on loopback. `answer(body, number, response)` gives a draft's words, or `{ status, headers, body }`,
 * or nothing if it has dealt with the response itself.
 */
export async function mockServer(answer = plainDraft, atEnd = onTestFinished) {
  const seen = { requests: [], open: 0, mostOpen: 0 };
  const server = createServer(async (request, response) => {
    seen.mostOpen = Math.max(seen.mostOpen, ++seen.open);
    response.on('close', () => seen.open--);
    const body = await json(request);
    seen.requests.push({ url: request.url, headers: request.headers, body, at: performance.now() });
    const given = await answer(body, seen.requests.length, response);
    if (given === undefined) return;
    const reply = typeof given === 'string' ? { body: completion(given) } : given;
    response.writeHead(reply.status ?? 200, { 'content-type': 'application/json', ...reply.headers });
    response.end(typeof reply.body === 'string' ? reply.body : JSON.stringify(reply.body));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => server.close().closeAllConnections();
  atEnd(close);
  return Object.assign(seen, { endpoint: `http://127.0.0.1:${server.address().port}/v1`, close });
}
