import * as z from 'zod';

function isPlainAddress(address: string): boolean {
  const url = URL.canParse(address) ? new URL(address) : null;
  return (
    !!url && /^https?:$/.test(url.protocol) && !url.username && !url.password && !url.search && !url.hash
  );
}

/** A base URL. It can hold no secret, since it is recorded with the drafts. */
export const endpointSchema = z
  .string()
  .trim()
  .max(500)
  .refine(isPlainAddress, {
    message: 'Give a base address such as http://localhost:11434/v1, with no user name, password or query.',
    abort: true,
  })
  .transform((address) => {
    const { origin, pathname } = new URL(address);
    return origin + pathname.replace(/\/+$/, '').replace(/\/chat\/completions$/, '');
  });

export const originOfAddress = (endpoint: string): string => new URL(endpoint).origin;

export const isOnThisComputer = (endpoint: string): boolean =>
  /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(endpoint).hostname);
