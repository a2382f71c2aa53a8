/**
 * Personal links. Only a token's hash is kept, and in the app's own folder, by the project's place and id. So
 * no copy of the project carries a link, and no restored backup brings a revoked one back. Each link is a file
 * named by that hash, so a command can add or revoke one while the server runs.
 */
import { hash, randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { ReadDb } from '../../../db/connection.ts';
import { projectId } from '../../../db/settings.ts';
import { withdrawnTest } from '../../../db/withdrawal/withdrawn.ts';
import { compareText } from '../../common/collections.ts';
import { contentId } from '../../common/ids.ts';
import { writeOneFile } from '../../common/write-files.ts';
import type { LinkRole, Remit } from '../../project/actor.ts';
import { homeFolder } from '../../project/preferences.ts';

export const DEFAULT_PORT = 4817;

export interface Link extends Remit {
  /** The hash of its token. */
  id: string;
  name: string;
  role: LinkRole;
  /** The time from which it no longer works. */
  expires: string | null;
}

export const hasExpired = ({ expires }: Link): boolean =>
  expires !== null && Date.parse(expires) <= Date.now();

export class Links {
  private readonly folder: string;

  constructor(db: ReadDb) {
    this.folder = join(homeFolder(), 'links', contentId(realpathSync(db.path), projectId(db)));
  }

  private read(name: string): string | null {
    try {
      return readFileSync(join(this.folder, name), 'utf8');
    } catch (error) {
      if (Object(error).code === 'ENOENT') return null;
      throw error;
    }
  }

  private write(name: string, content: string): void {
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    writeOneFile(join(this.folder, name), content, { overwrite: true });
  }

  /** Expired ones too. */
  all(): Link[] {
    return (existsSync(this.folder) ? readdirSync(this.folder) : [])
      .filter((name) => name.endsWith('.json'))
      .flatMap((name): Link | [] => JSON.parse(this.read(name) ?? '[]'))
      .sort((a, b) => compareText(a.name, b.name) || compareText(a.role, b.role));
  }

  /** The link that this token opens now. */
  openedBy(token: string): Link | null {
    const link: Link | null = JSON.parse(this.read(`${hash('sha256', token)}.json`) ?? 'null');
    return link && !hasExpired(link) ? link : null;
  }

  /** Gives the token, which cannot be had again. */
  add(link: Omit<Link, 'id'>): string {
    const token = randomBytes(24).toString('hex');
    const id = hash('sha256', token);
    this.write(`${id}.json`, JSON.stringify({ id, ...link }));
    return token;
  }

  remove({ id }: Link): void {
    rmSync(join(this.folder, `${id}.json`), { force: true });
  }

  /** Where the project was last served, which new links point to. */
  address(): string {
    return this.read('address.txt') ?? `http://127.0.0.1:${DEFAULT_PORT}`;
  }

  setAddress(address: string): void {
    this.write('address.txt', address);
  }
}

/** A link holds its person's name, outside the project's file. */
export function dropWithdrawnLinks(db: ReadDb): void {
  const [links, hasWithdrawn] = [new Links(db), withdrawnTest(db)];
  for (const link of links.all()) if (hasWithdrawn(link.name)) links.remove(link);
}
