import type { ReadDb } from '../../../db/connection.ts';
import { modelsNamed } from '../../../db/origin/origins.ts';
import { lastRows, textRows } from '../../../db/release/working.ts';
import { projectId } from '../../../db/settings.ts';
import { bannedPeople } from '../../../db/vote/evidence.ts';
import type { PanelVote } from '../../../db/vote/figures.ts';
import { compareText } from '../../common/collections.ts';
import { contentId } from '../../common/ids.ts';
import type { ReleasedEntry } from '../../corpus/releases/model.ts';
import type { FrozenVotes } from '../../corpus/releases/snapshot.ts';
import { Numbering } from '../vote/agreement/ratings.ts';

/**
 * The same in every release and every copy of a project. The project's id is random and no export holds it,
 * so a reader cannot get at a name by trying names.
 */
const pseudonymOf = (db: ReadDb, name: string): string =>
  `rater-${contentId('pseudonym', projectId(db), name).slice(0, 10)}`;

/**
 * Holds the votes on each text as it is now worded, at four bytes a vote, until a release asks for them.
 * Comments and times stay behind, since they can tell who a rater is.
 */
export class VoteFreezer {
  private readonly db: ReadDb;
  private readonly raters = new Numbering();
  /** A rater's number, above three bits of answers. */
  private readonly votes: Uint32Array;
  /** By the text's row: where its votes start and end. */
  private readonly starts: Uint32Array;
  private readonly ends: Uint32Array;
  private count = 0;
  private people: { pseudonym: string; counted: boolean }[] | undefined;

  constructor(db: ReadDb) {
    const last = lastRows(db);
    this.db = db;
    this.votes = new Uint32Array(last.votes);
    this.starts = new Uint32Array(last.texts + 1);
    this.ends = new Uint32Array(last.texts + 1);
  }

  /** The votes on one text must come together. Answers to gold questions judge other words, and are left out. */
  add({ row, rater, answers, gold, current }: PanelVote): void {
    if (gold || !current) return;
    if (!this.ends[row]) this.starts[row] = this.count;
    this.votes[this.count++] = (this.raters.of(rater) << 3) | answers;
    this.ends[row] = this.count;
  }

  private peopleNow(): NonNullable<VoteFreezer['people']> {
    const uncounted = new Set([...bannedPeople(this.db), ...modelsNamed(this.db)]);
    return this.raters.names.map((name) => ({
      pseudonym: pseudonymOf(this.db, name),
      counted: !uncounted.has(name),
    }));
  }

  *on(entries: readonly ReleasedEntry[]): Generator<FrozenVotes> {
    this.people ??= this.peopleNow();
    const rows = textRows(
      this.db,
      entries.map(({ id }) => id),
    );
    for (const { id } of entries.flatMap(({ texts }) => texts)) {
      const row = rows.get(id) as number;
      const votes: FrozenVotes[1] = [];
      for (let at = this.starts[row]; at < this.ends[row]; at++) {
        const bits = this.votes[at];
        const { pseudonym, counted } = this.people[bits >>> 3];
        votes.push([pseudonym, (bits & 1) > 0, (bits & 2) > 0, (bits & 4) > 0, counted]);
      }
      if (votes.length) yield [id, votes.sort((a, b) => compareText(a[0], b[0]))];
    }
  }
}
