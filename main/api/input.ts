import { normalizeEncoding } from '@exodus/bytes/encoding-lite.js';
import * as z from 'zod';
import { formatCount } from '../common/counts.ts';
import { UserError } from '../common/errors.ts';
import type { AnyOperation } from '../project/operation.ts';

const KINDS: Record<string, string> = {
  int: 'a whole number',
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
};

/** `heldOutCategories` becomes "Held out categories". */
function fieldOf(path: readonly PropertyKey[] = []): string {
  const name = path.findLast((part) => typeof part === 'string') ?? 'the input';
  return name
    .replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/^./, (first) => first.toUpperCase());
}

function bound(origin: string, words: string, limit: number | bigint): string {
  const count = formatCount(Number(limit));
  if (origin === 'string') return `must have ${words} ${count} characters`;
  return origin === 'array' ? `must have ${words} ${count} items` : `must be ${words} ${count}`;
}

function faultOf(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return 'is missing';
  if (issue.code === 'invalid_type') return `must be ${KINDS[issue.expected] ?? 'a set of fields'}`;
  if (issue.code === 'invalid_value') return `must be one of: ${issue.values.join(', ')}`;
  if (issue.code === 'too_big')
    return bound(issue.origin, issue.inclusive ? 'at most' : 'under', issue.maximum);
  if (issue.code !== 'too_small') return 'is not valid';
  const isEmpty = Number(issue.minimum) === 1 && ['string', 'array'].includes(issue.origin);
  return isEmpty
    ? 'cannot be empty'
    : bound(issue.origin, issue.inclusive ? 'at least' : 'over', issue.minimum);
}

/** A schema's own message stands alone. Other faults are put in plain words, with the name of their field. */
export function parseInput(operation: AnyOperation, input: unknown): unknown {
  const parsed = operation.input.safeParse(input, {
    error: (issue) => `${fieldOf(issue.path)} ${faultOf(issue)}.`,
  });
  if (parsed.success) return parsed.data;
  throw new UserError([...new Set(parsed.error.issues.map(({ message }) => message))].join(' '));
}

/** For input that is typed by hand, where a misspelt `dryRun` must not be passed over. */
export function requireKnownFields(name: string, { input: schema }: AnyOperation, input: object): void {
  if (!(schema instanceof z.ZodObject)) return;
  const known = Object.keys(schema.shape);
  const unknown = Object.keys(input).find((field) => field !== 'encoding' && !known.includes(field));
  if (unknown)
    throw new UserError(`${name} has no field “${unknown}”. It takes ${known.join(', ') || 'none'}.`);
}

/** Every job takes `encoding`, for the text files that it reads. */
export function encodingIn(input: unknown): string | undefined {
  const { encoding } = Object(input);
  if (encoding === undefined) return undefined;
  const name = normalizeEncoding(String(encoding));
  if (name && name !== 'replacement') return name;
  throw new UserError(
    `There is no encoding “${encoding}”. Give one such as windows-1252, koi8-r or shift_jis.`,
  );
}
