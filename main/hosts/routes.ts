/** What every host serves alike: the page, its headers, and the running of one operation. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Context, type Env, Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { getMimeType } from 'hono/utils/mime';
import { type Answer, perform } from '../api/perform.ts';
import type { Session } from '../api/session.ts';
import type { Download } from '../api/transfers.ts';
import { UserError } from '../common/errors.ts';
import { rendererFolder } from '../common/paths.ts';

const POLICY =
  "default-src 'self'; img-src 'self' blob: data:; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

async function pageFile(...path: string[]): Promise<Response> {
  const file = join(rendererFolder, ...path);
  const body = await readFile(file).catch(() => null);
  if (!body) return new Response('Not found', { status: 404 });
  return new Response(new Uint8Array(body), {
    headers: { 'Content-Type': getMimeType(file) ?? 'application/octet-stream' },
  });
}

export function pageRoutes<Variables extends Env>(): Hono<Variables> {
  const routes = new Hono<Variables>();
  routes.use(async (context, next) => {
    await next();
    // Not `context.header`, which copies the response each time.
    const { headers } = context.res;
    headers.set('Content-Security-Policy', POLICY);
    headers.set('X-Content-Type-Options', 'nosniff');
    headers.set('Referrer-Policy', 'same-origin');
    headers.set('Cache-Control', 'no-store');
  });
  routes.get('/', () => pageFile('index.html'));
  routes.get('/assets/:file{\\w[\\w.-]*}', (context) => pageFile('assets', context.req.param('file')));
  return routes;
}

/** The rest of a refused body is not read, so its connection cannot be used again. */
export function limitBody(megabytes: number): MiddlewareHandler {
  const error = { code: 'limit', message: `A request may have at most ${megabytes} MB.` };
  const limit = bodyLimit({
    maxSize: megabytes * 1e6,
    onError: () => Response.json({ error }, { status: 413, headers: { Connection: 'close' } }),
  });
  // Hono opens the body as a stream even to compare its declared length, which costs as much as a vote.
  return (context, next) =>
    Number(context.req.header('Content-Length')) <= megabytes * 1e6 &&
    !context.req.header('Transfer-Encoding')
      ? next()
      : limit(context, next);
}

export async function runOperation(
  session: Session,
  name: string,
  { req }: Context,
): Promise<Answer | { job: object }> {
  const input: unknown = await req.json().catch(() => {
    throw new UserError('The request is not JSON.');
  });
  const started = await perform(session, name, input);
  if ('result' in started) return started;
  started.job.automatic = req.query('automatic') !== undefined;
  return { job: started.job.summary() };
}

export function downloadResponse({ name, bytes }: Download): Response {
  const headers = { 'Content-Type': 'application/octet-stream', 'X-File-Name': encodeURIComponent(name) };
  return new Response(new Uint8Array(bytes), { headers });
}
