import type { HttpBindings } from '@hono/node-server';
import type { Hono, MiddlewareHandler } from 'hono';
import { jsonWithHandles, pathOfHandle } from '../../api/handles.ts';
import { requireAllowed } from '../../api/perform.ts';
import type { Session } from '../../api/session.ts';
import { toFailure } from '../../project/failure.ts';
import { downloadResponse, limitBody, pageRoutes, runOperation } from '../routes.ts';
import { type Gate, Refusal, VISITS } from './gate.ts';
import { withinStudy } from './participants.ts';

type Lab = { Bindings: HttpBindings; Variables: { session: Session } };

const bodyLimits = { curator: limitBody(16), others: limitBody(0.25), visitor: limitBody(0.002) };

function reply(session: Session, body: unknown, status: number = 200): Response {
  return new Response(jsonWithHandles(session, body), {
    status,
    headers: { 'Content-Type': 'application/json' },
  });
}

export function labRoutes(gate: Gate, isPaused: () => boolean): Hono<Lab> {
  const routes = pageRoutes<Lab>();

  // As on the other hosts, an operation that ran and failed is an answer, with status 200.
  routes.onError((error, context) => {
    if (error instanceof Refusal) {
      const { status, code, message, retryAfterSeconds } = error;
      const headers = new Headers(status === 401 ? { 'WWW-Authenticate': 'Bearer' } : {});
      if (retryAfterSeconds) headers.set('Retry-After', String(retryAfterSeconds));
      return Response.json({ error: { code, message } }, { status, headers });
    }
    const session = context.get('session');
    const failure = toFailure(error);
    if (!session)
      return Response.json({ error: { code: 'internal', message: 'The server failed.' } }, { status: 500 });
    return reply(session, { error: failure }, failure.code === 'forbidden' ? 403 : 200);
  });

  routes.post('*', async (context, next) => {
    const [request, peer] = [context.req.raw, context.env.incoming.socket.remoteAddress ?? ''];
    const visit = VISITS.find((name) => context.req.path === `/api/${name}`);
    context.set(
      'session',
      await (visit ? gate.admitVisitor(visit, request, peer) : gate.admit(request, peer)),
    );
    await next();
  });

  /** Before the body is read, so that a refusal is quick. */
  const mayCall: MiddlewareHandler<Lab> = (context, next) => {
    const { role } = context.get('session');
    const name = context.req.param('name') ?? '';
    requireAllowed(role, name);
    if (role !== 'curator' && name !== 'app.state' && isPaused())
      throw new Refusal(503, 'paused', 'The curator has paused the work. What you have typed is kept.', 10);
    return bodyLimits[role === 'curator' || role === 'visitor' ? role : 'others'](context, next);
  };

  routes.post('/api/:name', mayCall, async (context) => {
    const session = context.get('session');
    const name = context.req.param('name');
    if (name === 'study.withdraw') await gate.admitWithdrawal();
    // The body first, so that a slow one cannot be admitted now and run later.
    await context.req.text();
    return reply(session, await withinStudy(session, name, () => runOperation(session, name, context)));
  });

  routes.post('/upload', async (context) => {
    const session = context.get('session');
    requireAllowed(session.role, 'files.reserveDownload');
    return reply(session, {
      path: await session.transfers.saveUpload(context.req.query('name') ?? '', context.req.raw),
    });
  });

  routes.post('/download', bodyLimits.others, async (context) => {
    const session = context.get('session');
    const path = pathOfHandle(session, await context.req.text(), 'download');
    return downloadResponse(session.transfers.takeDownload(path));
  });

  return routes;
}
