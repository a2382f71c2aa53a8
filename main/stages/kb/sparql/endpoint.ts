import { setTimeout as pause } from 'node:timers/promises';
import type { Dispatcher, Response } from 'undici';
import * as z from 'zod';
import { fileError, UserError } from '../../../common/errors.ts';
import { proxyAgent, retryAfter } from '../../../common/http.ts';
import { LIMITS } from '../limits.ts';
import type { EndpointRequest } from './request.ts';
import { appendedReason, isTimeout, serverReason } from './server-reason.ts';

const TRIES = 7;
const FIRST_WAIT_S = 1;
const LONGEST_WAIT_S = 600;
const TIMEOUT_S = 180;
const POLL_MS = 200;

const term = z.object({
  type: z.string(),
  value: z.string(),
  datatype: z.string().optional(),
  'xml:lang': z.string().optional(),
});
const reply = z.object({ results: z.object({ bindings: z.array(z.record(z.string(), term)) }) });
export type Row = z.output<typeof reply>['results']['bindings'][number];

/** The server gave up on a query, or sent less than it counted. A smaller query may succeed. */
export class PartialReply extends UserError {}

interface Setback {
  cause: string;
  waitS?: number;
  /** A gateway gave up waiting. Once may be chance, and twice is the query's fault. */
  slow?: boolean;
}

const proxyHint = (): string =>
  ['http_proxy', 'https_proxy'].some((name) => process.env[name] || process.env[name.toUpperCase()])
    ? ', and the proxy that HTTP_PROXY or HTTPS_PROXY names'
    : '';

/** Asks one query at a time. `tick` is called while it waits, with the reason for any delay, and throws to cancel. */
export class Endpoint {
  /** How many subjects one query may name. It falls once the server has shown that it needs fewer. */
  batch = Number.POSITIVE_INFINITY;
  private agent?: Dispatcher;
  private readonly request: EndpointRequest;
  private readonly tick: (delay?: string) => void;

  constructor(request: EndpointRequest, tick: (delay?: string) => void) {
    this.request = request;
    this.tick = tick;
  }

  error(cause: string): UserError {
    return fileError(this.request.endpoint, null, cause);
  }

  private timedOut(cause: string): PartialReply {
    return new PartialReply(this.error(`the query took too long: ${cause}.`).message);
  }

  async select(query: string): Promise<Row[]> {
    for (let tries = 1; ; tries++) {
      const outcome = await this.attempt(query);
      if (Array.isArray(outcome)) return outcome;
      const { cause, slow, waitS = FIRST_WAIT_S * 2 ** (tries - 1) } = outcome;
      if (slow && tries > 1) throw this.timedOut(cause);
      if (waitS > LONGEST_WAIT_S)
        throw this.error(`${cause}, and asks for a pause of ${Math.ceil(waitS / 60)} minutes.`);
      if (tries === TRIES) throw this.error(`${cause}, ${TRIES} times running.`);
      for (const until = Date.now() + waitS * 1000; Date.now() < until; await pause(POLL_MS))
        this.tick(`Trying again in ${Math.ceil((until - Date.now()) / 1000)} s: ${cause}`);
    }
  }

  private async attempt(query: string): Promise<Row[] | Setback> {
    const { endpoint, graph, contact } = this.request;
    const { fetch } = await import('undici');
    this.agent ??= await proxyAgent();
    const abort = new AbortController();
    const deadline = Date.now() + TIMEOUT_S * 1000;
    this.tick();
    const watch = setInterval(() => {
      try {
        this.tick();
        if (Date.now() > deadline)
          throw new PartialReply(`${endpoint}: no reply came within ${TIMEOUT_S} s.`);
      } catch (error) {
        abort.abort(error);
      }
    }, POLL_MS);
    try {
      const response = await fetch(endpoint, {
        method: 'POST',
        headers: {
          accept: 'application/sparql-results+json',
          'user-agent': `Espalier (data-to-text corpus tool${contact ? `; ${contact}` : ''})`,
        },
        body: new URLSearchParams({ query, ...(graph && { 'default-graph-uri': graph }) }),
        dispatcher: this.agent,
        redirect: 'manual',
        signal: abort.signal,
      });
      return this.interpret(response, await this.textOf(response));
    } catch (error) {
      if (abort.signal.aborted) throw abort.signal.reason;
      if (!(error instanceof TypeError)) throw error;
      const { code = '', message = error.message } = Object(error.cause) as Partial<NodeJS.ErrnoException>;
      // A proxy that refuses a tunnel, or wants a password, is given as the cause of a cause.
      const refusal = [message, Object(Object(error.cause).cause).message].find((text) =>
        /proxy/i.test(text ?? ''),
      );
      if (refusal)
        throw this.error(`the proxy refused (${refusal}). Check HTTP_PROXY, HTTPS_PROXY and NO_PROXY.`);
      if (/^(UND_ERR_|ECONNRESET|EPIPE|ETIMEDOUT|EAI_AGAIN)/.test(code))
        return { cause: 'the connection broke' };
      throw this.error(
        `it cannot be reached (${message || code}). Check the address and your connection${proxyHint()}.`,
      );
    } finally {
      clearInterval(watch);
    }
  }

  private async textOf({ body }: Response): Promise<string> {
    const chunks: Uint8Array[] = [];
    let size = 0;
    try {
      for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
        size += chunk.length;
        if (size > LIMITS.replyMb * 2 ** 20) throw this.error(`a reply is over ${LIMITS.replyMb} MB.`);
        chunks.push(chunk);
      }
    } catch (error) {
      // A server may say why it stops, and then drop the connection.
      if (!(error instanceof TypeError) || !appendedReason(Buffer.concat(chunks).toString())) throw error;
    }
    return Buffer.concat(chunks).toString();
  }

  private interpret(response: Response, text: string): Row[] | Setback {
    const { status, headers } = response;
    const said = status === 200 ? '' : serverReason(text);
    const cause = `the server answered ${status}${said && ` (${said})`}`;
    // Virtuoso answers a query that runs out of time with what it has so far, and says so in this header.
    if (status === 206 || headers.get('x-sql-state') === 'S1TAT')
      throw new PartialReply(
        `${this.request.endpoint}: the server ran out of time, and sent a part of its answer.`,
      );
    if (status === 504) return { cause, slow: true, waitS: retryAfter(response) };
    // Wikidata's service reports a timeout as 500 and QLever as 429, so only the reason tells it from a busy server.
    if (status >= 400 && isTimeout(said)) throw this.timedOut(cause);
    if (status === 403)
      throw this.error(
        `${cause}. Some servers, such as Wikidata's, want a contact: give one with --contact.`,
      );
    if (status === 429 || status >= 500) return { cause, waitS: retryAfter(response) };
    if (headers.has('location') && status >= 300)
      throw this.error(`it has moved to ${headers.get('location')}. Give that address instead.`);
    if (status !== 200) throw this.error(`${cause}. Check that this is the address of a SPARQL endpoint.`);

    let parsed: unknown;
    try {
      parsed = JSON.parse(text);
    } catch {
      const reason = appendedReason(text);
      const cut = `the reply was cut short${reason && ` (${reason})`}`;
      if (isTimeout(reason)) throw this.timedOut(cut);
      if (/^\s*\{/.test(text)) return { cause: cut, waitS: retryAfter(response) };
    }
    const { data } = reply.safeParse(parsed);
    if (!data)
      throw this.error(
        'the reply is not SPARQL results. Check that this is the address of a SPARQL endpoint.',
      );
    return data.results.bindings;
  }
}
