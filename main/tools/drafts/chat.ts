/** Asks an OpenAI-compatible endpoint. It retries what OpenAI's own clients retry, and waits as long as the server asks. */
import { setTimeout as pause } from 'node:timers/promises';
import { Agent, type Dispatcher, fetch, type Response } from 'undici';
import type { DraftRunRow } from '../../../db/origin/tables.ts';
import { fileError, type UserError } from '../../common/errors.ts';
import { proxyAgent, retryAfter } from '../../common/http.ts';
import { type Completion, completionSchema, type Outcome, outcomeOf } from './answer.ts';
import { isOnThisComputer } from './endpoint.ts';
import { KEY_VARIABLE } from './keys.ts';
import type { Message } from './prompt.ts';

const FIRST_WAIT_S = 0.5;
const LONGEST_BACKOFF_S = 8;
const LONGEST_WAIT_S = 600;
const MOST_REPLY_MB = 4;

export interface ChatOptions {
  /** Its `usage` is counted up. */
  run: Pick<DraftRunRow, 'endpoint' | 'model' | 'settings' | 'usage'>;
  key: string | undefined;
  retries: number;
  timeoutS: number;
  signal: AbortSignal;
}

interface Setback {
  cause: string;
  waitS?: number;
  /** The server is over a limit, so every request waits. */
  isLimit?: boolean;
}

function parsed(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return undefined;
  }
}

const isRetried = ({ status, headers }: Response): boolean =>
  (headers.get('x-should-retry') ?? String([408, 409, 429].includes(status) || status >= 500)) === 'true';

export class Chat {
  /** Why requests are waiting, while some are. */
  delay: string | null = null;
  private readonly options: ChatOptions;
  private readonly agent: Dispatcher;
  private notBefore = 0;
  /** Ollama knows only the older name, and OpenAI's reasoning models only the newer. */
  private lengthField: 'max_tokens' | 'max_completion_tokens' = 'max_tokens';

  private constructor(options: ChatOptions, agent: Dispatcher) {
    this.options = options;
    this.agent = agent;
  }

  static async open(options: ChatOptions): Promise<Chat> {
    // A slow model sends nothing until it is done, so `timeoutS` alone decides.
    const patient = { headersTimeout: 0, bodyTimeout: 0 };
    return new Chat(
      options,
      isOnThisComputer(options.run.endpoint) ? new Agent(patient) : await proxyAgent(patient),
    );
  }

  close(): Promise<void> {
    return this.agent.destroy();
  }

  /** It throws where no other task would fare better. */
  async ask(messages: Message[], seed: number | undefined): Promise<Outcome> {
    const { retries, signal } = this.options;
    for (let tries = 0; ; tries++) {
      while (Date.now() < this.notBefore) await pause(this.notBefore - Date.now(), undefined, { signal });
      const outcome = await this.attempt(messages, seed);
      if (!('cause' in outcome)) {
        this.delay = null;
        return outcome;
      }
      const backoff = Math.min(LONGEST_BACKOFF_S, FIRST_WAIT_S * 2 ** tries) * (1 - Math.random() / 4);
      const { cause, waitS = backoff, isLimit } = outcome;
      if (waitS > LONGEST_WAIT_S)
        throw this.error(`${cause}. It asks for a pause of ${Math.ceil(waitS / 60)} minutes.`);
      if (tries >= retries) return { failure: 'error', detail: cause };
      this.delay = cause;
      if (isLimit) this.notBefore = Math.max(this.notBefore, Date.now() + waitS * 1000);
      await pause(waitS * 1000, undefined, { signal });
    }
  }

  private error(cause: string): UserError {
    return fileError(this.options.run.endpoint, null, cause);
  }

  private async attempt(messages: Message[], seed: number | undefined): Promise<Outcome | Setback> {
    const { run, key, signal, timeoutS } = this.options;
    const { temperature, maxTokens } = run.settings;
    const lengthField = this.lengthField;
    const timeout = AbortSignal.timeout(timeoutS * 1000);
    run.usage.requests++;
    let response: Response;
    let body: string | null;
    try {
      response = await fetch(`${run.endpoint}/chat/completions`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
        body: JSON.stringify({
          model: run.model,
          messages,
          temperature,
          seed,
          [lengthField]: maxTokens,
          stream: false,
        }),
        dispatcher: this.agent,
        redirect: 'manual',
        signal: AbortSignal.any([signal, timeout]),
      });
      body = await bodyOf(response);
    } catch (error) {
      signal.throwIfAborted();
      if (timeout.aborted) return { cause: `no reply came within ${timeoutS} s` };
      const { code = '', message = (error as Error).message } = Object(
        (error as Error).cause,
      ) as Partial<NodeJS.ErrnoException>;
      if (/^(UND_ERR_|HPE_|ECONNRESET|EPIPE|ETIMEDOUT|EAI_AGAIN)/.test(code))
        return { cause: 'the connection broke' };
      throw this.error(
        `it cannot be reached (${message || code}). Check the address, and that the server is running.`,
      );
    }
    if (body === null) return { failure: 'error', detail: `a reply is over ${MOST_REPLY_MB} MB` };
    const reply = parsed(body);
    const completion = response.ok ? completionSchema.safeParse(reply).data : undefined;
    if (completion) return this.take(completion, messages);
    if (response.status === 400 && lengthField === 'max_tokens' && body.includes('max_completion_tokens')) {
      this.lengthField = 'max_completion_tokens';
      return this.attempt(messages, seed);
    }
    return this.fault(response, reply);
  }

  private take(completion: Completion, messages: Message[]): Outcome {
    const { run, key } = this.options;
    run.usage.promptTokens += completion.usage?.prompt_tokens ?? 0;
    run.usage.completionTokens += completion.usage?.completion_tokens ?? 0;
    const asked = messages.map(({ content }) => content).join('\n');
    const outcome = outcomeOf(completion, asked);
    // Local servers take any word as a key, and such a word may well stand in a text.
    const holdsKey = key && key.length > 11 && 'text' in outcome && outcome.text.includes(key);
    return holdsKey ? { failure: 'error', detail: 'the answer holds your key' } : outcome;
  }

  private fault(response: Response, reply: unknown): Outcome | Setback {
    const { key } = this.options;
    const { status, headers } = response;
    const error = Object(reply).error ?? reply;
    const { code, type, message = Object(error).detail ?? error } = Object(error);
    const words = typeof message === 'string' ? (key ? message.replaceAll(key, '[key]') : message) : '';
    const said = words ? `: “${words.replace(/\s+/g, ' ').slice(0, 300)}”` : '';
    if (response.ok)
      return { cause: reply === undefined ? 'its reply is not JSON' : `its reply holds no answer${said}` };
    const cause = `it answered ${status}${said}`;
    if (status < 400)
      throw this.error(
        `it redirects (${status}), and no redirect is followed. Give the address that it leads to.`,
      );
    // A server may quote part of the key that it refuses, so its words are left out.
    if (status === 401)
      throw this.error(
        key
          ? 'it refuses the key (401).'
          : `it asks for a key (401). Give one for this address, or set ${KEY_VARIABLE}.`,
      );
    if ([code, type].includes('insufficient_quota') || status === 402 || status === 403)
      throw this.error(`${cause}.`);
    if (status === 404 || status === 405)
      throw this.error(`${cause}. Check the model’s name, and that the address ends in /v1.`);
    if (code === 'content_filter' || code === 'content_policy_violation') return { failure: 'refused' };
    if (!isRetried(response)) return { failure: 'error', detail: cause };
    const askedMs = Number.parseFloat(headers.get('retry-after-ms') ?? '');
    return { cause, waitS: askedMs >= 0 ? askedMs / 1000 : retryAfter(response), isLimit: status === 429 };
  }
}

/** Null where it is too long. */
async function bodyOf({ body }: Response): Promise<string | null> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > MOST_REPLY_MB * 2 ** 20) return null;
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
