import type { Connection } from './connection.ts';

/** A larger group would keep its first members waiting for longer than it saves. */
const MOST_MEMBERS = 16;

interface Member {
  write(): unknown;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/**
 * Writes that arrive together share one commit, so a busy server waits for the disk once for all of them.
 * Each still succeeds or fails alone, and none is answered before the commit.
 */
export class CommitGroup {
  private readonly db: Connection;
  private waiting: Member[] = [];

  constructor(db: Connection) {
    this.db = db;
  }

  /** `write` must be a transaction of its own, and change nothing outside the file. */
  add<Result>(write: () => Result): Promise<Result> {
    if (!this.waiting.length) setImmediate(() => this.commitNext());
    return new Promise((resolve, reject) => this.waiting.push({ write, resolve, reject }));
  }

  private attempt({ write, resolve, reject }: Member, shared: boolean): () => void {
    try {
      const result = write();
      return () => resolve(result);
    } catch (error) {
      // A fault such as a full disk rolls back the others' writes too.
      if (shared && !this.db.inTransaction) throw error;
      return () => reject(error);
    }
  }

  /** Commits all that is waiting, now. */
  flush(): void {
    while (this.waiting.length) this.commitNext();
  }

  private commitNext(): void {
    const members = this.waiting.splice(0, MOST_MEMBERS);
    if (this.waiting.length) setImmediate(() => this.commitNext());
    const shared = members.length > 1;
    const attempts = (): (() => void)[] => members.map((member) => this.attempt(member, shared));
    try {
      for (const answer of shared ? this.db.transaction(attempts) : attempts()) answer();
    } catch (error) {
      for (const { reject } of members) reject(error);
    }
  }
}
