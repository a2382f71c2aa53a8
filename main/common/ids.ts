import { hash, randomBytes } from 'node:crypto';

const ID_LENGTH = 20;

/** For what a person creates. Hex, so that an id never looks like a flag or a formula, and never a number. */
export function newId(): string {
  const id = randomBytes(ID_LENGTH / 2).toString('hex');
  return /[a-df]/.test(id) ? id : newId();
}

/** For what two copies of a project must agree on, such as the same imported entry. */
export function contentId(...parts: unknown[]): string {
  return hash('sha256', JSON.stringify(parts)).slice(0, ID_LENGTH);
}
