import { resolve } from 'node:path';
import { CommitGroup } from '../../db/commit-group.ts';
import type { Connection } from '../../db/connection.ts';
import { enterWal, leaveWal } from '../../db/journal.ts';
import { UserError } from '../common/errors.ts';
import { fileIdentity } from '../common/file-identity.ts';
import { openProject } from '../project/open.ts';
import { readPacket } from '../tools/exchange/packet-file.ts';
import { JobList } from './jobs/job-list.ts';
import { rescueReplaced } from './replaced-file.ts';
import type { ServerOptions, Sharing } from './sharing.ts';

/** Short, because this thread also serves the window. `perform` tries again without blocking it. */
const LOCK_WAIT_MS = 30;
/** Jobs often come in runs, and each switch of the journal costs a write. */
const SETTLE_AFTER_MS = 2000;

/** What one running app or command has open, whoever is working in it. */
export class Workspace {
  readonly jobs = new JobList(() => this.settleSoon());
  /** True for a command: nobody edits through it while its job runs. */
  isCommand = false;
  onOpened?: (path: string) => void;
  /** The work packet that is open in place of a project. */
  packet: string | null = null;
  /** Counts the times that something else, or nothing, has been opened. */
  opening = 0;
  /** Where work is kept that the file had before another program replaced it. */
  rescued: string | null = null;
  sharing: Sharing | null = null;
  /** Set by a host that can serve the project to others. */
  startServer?: (options: ServerOptions) => Promise<Sharing>;
  private identity: string | null = null;
  private reopening: Promise<void> | undefined;
  private connection: Connection | null = null;
  private commits: CommitGroup | null = null;
  private settling: NodeJS.Timeout | undefined;

  get path(): string | null {
    return this.connection?.path ?? null;
  }

  get db(): Connection {
    if (!this.connection) throw new UserError('Open a project first.');
    return this.connection;
  }

  /** Runs a write in one commit with the others that are waiting. */
  inNextCommit<Result>(write: () => Result): Promise<Result> {
    this.commits ??= new CommitGroup(this.db);
    return this.commits.add(write);
  }

  open(path: string): void {
    const opened = openProject(resolve(path), { waitMs: LOCK_WAIT_MS });
    this.close();
    this.connection = opened;
    this.identity = fileIdentity(opened.path);
    this.settleSoon();
  }

  /** Resolves once the project is open again, if another program has put a new file in its place. */
  reopenIfReplaced(): Promise<void> | undefined {
    const now = this.path && fileIdentity(this.path);
    if (now && now !== this.identity)
      this.reopening ??= this.reopen().finally(() => {
        this.reopening = undefined;
      });
    return this.reopening;
  }

  private async reopen(): Promise<void> {
    await this.jobs.cancelAll();
    const { db, sharing, rescued: earlier } = this;
    this.commits?.flush();
    const rescued = rescueReplaced(db) ?? earlier;
    this.connection = null;
    this.sharing = null;
    try {
      this.open(db.path);
      this.sharing = sharing;
    } catch (error) {
      this.sharing = sharing;
      this.close();
      throw new UserError(
        `Another program replaced the open project. ${(error as Error).message} Your work is in ${rescued}.`,
        'file',
      );
    }
    this.rescued = rescued;
  }

  async share(options: ServerOptions): Promise<Sharing> {
    if (!this.startServer) throw new UserError('Share a project from the app, or with `espalier serve`.');
    const { opening } = this;
    const started = this.sharing ? null : await this.startServer(options);
    if (!started || this.sharing || opening !== this.opening) {
      await started?.stop();
      throw new UserError('The project is being shared already, or has been closed.', 'conflict');
    }
    this.sharing = started;
    // With the log, a commit takes one write to the disk instead of several.
    enterWal(this.db);
    return started;
  }

  async stopSharing(): Promise<void> {
    const { sharing } = this;
    this.sharing = null;
    await sharing?.stop();
    if (sharing) this.settleSoon();
  }

  openPacket(path: string): void {
    readPacket(path);
    this.close();
    this.packet = path;
  }

  close(): void {
    // Its links are for this project alone. The server stops taking requests at once.
    void this.stopSharing();
    this.opening++;
    this.packet = null;
    this.rescued = null;
    this.commits?.flush();
    this.commits = null;
    this.connection?.close();
    this.connection = null;
  }

  /** Makes the project one file again once no job reads it, in this process or another. */
  settleSoon(): void {
    this.settling ??= setTimeout(() => {
      this.settling = undefined;
      if (this.connection && !this.sharing && !this.jobs.running().length && !leaveWal(this.connection))
        this.settleSoon();
    }, SETTLE_AFTER_MS).unref();
  }
}
