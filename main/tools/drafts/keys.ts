/**
 * Keys, and the endpoint that this user last asked. They are kept in the app's own folder, never in a project.
 * A key belongs to one origin. One in the environment is not copied: only its hash is noted, with its origin.
 */
import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod';
import { fileError, UserError } from '../../common/errors.ts';
import { homeFolder } from '../../project/preferences.ts';

export const KEY_VARIABLE = 'ESPALIER_API_KEY';
const OPENAI = { origin: 'https://api.openai.com', variable: 'OPENAI_API_KEY' };

const storeSchema = z.object({
  last: z.object({ endpoint: z.string(), model: z.string() }).nullable().default(null),
  keys: z
    .array(
      z.object({
        origin: z.string(),
        hash: z.string(),
        key: z.string().optional(),
        variable: z.string().optional(),
      }),
    )
    .default([]),
});
type Store = z.output<typeof storeSchema>;

const storeFile = (): string => join(homeFolder(), 'endpoints.json');

function readStore(): Store {
  if (!existsSync(storeFile())) return storeSchema.parse({});
  const text = readFileSync(storeFile(), 'utf8');
  try {
    return storeSchema.parse(JSON.parse(text));
  } catch {
    // The parser's own message would quote the file.
    throw fileError(storeFile(), null, 'this is damaged. Delete it, and give your keys again.');
  }
}

function writeStore(store: Store): void {
  mkdirSync(homeFolder(), { recursive: true });
  writeFileAtomic.sync(storeFile(), JSON.stringify(store, null, 2), { mode: 0o600 });
}

const hashOf = (key: string): string => hash('sha256', key);
const inVariable = (name: string | undefined): string | undefined =>
  (name && process.env[name]?.trim()) || undefined;

function requireSendable(key: string | undefined, holder: string): string {
  if (!key) throw new UserError(`${holder} is empty.`);
  if (!/^[!-~]+$/.test(key)) throw new UserError(`${holder} holds a space or a character that no key has.`);
  return key;
}

export interface KeyChoice {
  key?: string;
  /** The variable that it is in. Absent for a stored key. */
  variable?: string;
  /** `KEY_VARIABLE` holds a key that belongs to this other origin. */
  withheldFor?: string;
}

/** A key in `KEY_VARIABLE` that belongs nowhere yet goes to the first origin that the user asks with it. */
export function keyFor(origin: string): KeyChoice {
  const { keys } = readStore();
  const own = keys.filter((bound) => bound.origin === origin);
  const stored = own.find(({ key }) => key)?.key;
  if (stored) return { key: stored };
  const candidates = [
    ...own.map(({ variable }) => variable),
    KEY_VARIABLE,
    origin === OPENAI.origin ? OPENAI.variable : undefined,
  ];
  let withheldFor: string | undefined;
  for (const variable of candidates) {
    const key = inVariable(variable);
    if (!key) continue;
    const bound = keys.find((known) => known.hash === hashOf(key))?.origin ?? origin;
    if (bound === origin) return { key: requireSendable(key, `${variable}`), variable };
    withheldFor ??= bound;
  }
  return { withheldFor };
}

/** The key leaves any other origin. Null forgets the origin's key. */
export function bindKey(origin: string, given: { key: string } | { variable: string } | null): void {
  const store = readStore();
  const key =
    given &&
    ('key' in given
      ? requireSendable(given.key.trim(), 'The key')
      : requireSendable(inVariable(given.variable), given.variable));
  const bound = key && { origin, hash: hashOf(key), ...('key' in given ? { key } : given) };
  const others = store.keys.filter(
    (other) => other.origin !== origin && (!bound || other.hash !== bound.hash),
  );
  writeStore({ ...store, keys: bound ? [...others, bound] : others });
}

/** Notes that the user has asked this endpoint, and gives its key. */
export function confirmEndpoint(endpoint: string, origin: string, model: string): string | undefined {
  const { key, variable } = keyFor(origin);
  const { keys } = readStore();
  if (key && !keys.some((bound) => bound.hash === hashOf(key)))
    keys.push({ origin, hash: hashOf(key), variable });
  writeStore({ keys, last: { endpoint, model } });
  return key;
}

export function knownEndpoints(): {
  last: Store['last'];
  keys: { origin: string; variable: string | null }[];
} {
  const { last, keys } = readStore();
  return { last, keys: keys.map(({ origin, variable }) => ({ origin, variable: variable ?? null })) };
}
