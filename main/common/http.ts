import type { Dispatcher, Response } from 'undici';
import { UserError } from './errors.ts';

/** In seconds. */
export function retryAfter({ headers }: Response): number | undefined {
  const value = headers.get('retry-after') ?? '';
  const seconds = /^\d+(\.\d+)?$/.test(value) ? Number(value) : (Date.parse(value) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? undefined : Math.max(0, seconds);
}

/** Follows `HTTP_PROXY`, `HTTPS_PROXY` and `NO_PROXY`. Plain HTTP is not tunnelled, which many proxies forbid. */
export async function proxyAgent(
  options: { headersTimeout?: number; bodyTimeout?: number } = {},
): Promise<Dispatcher> {
  const { EnvHttpProxyAgent } = await import('undici');
  try {
    return new EnvHttpProxyAgent({ ...options, proxyTunnel: false });
  } catch {
    // The value is not shown, since it may hold a password.
    throw new UserError(
      'HTTP_PROXY or HTTPS_PROXY is not an address. Give one such as http://proxy.example.org:3128.',
    );
  }
}
