import { IMPORTED_AUTHOR } from '../../../common/people.ts';
import type { ProjectEntry } from '../../../corpus/project-corpus.ts';
import type { TextStatus } from '../../../model/corpus.ts';

export type StatusCounts = Record<TextStatus, number>;

const noTexts = (): StatusCounts => ({ accepted: 0, rejected: 0, 'needs-fix': 0, pending: 0 });

/** Counts the texts that the filters choose, whatever their status. */
export class TextTally {
  readonly all = noTexts();
  readonly bySize = new Map<number, StatusCounts>();
  /** The accepted texts that were written in the project, and their writers. */
  written = 0;
  readonly writers = new Set<string>();
  /** The accepted texts that no person wrote or finished, though a curator may have edited them. */
  generated = 0;
  private readonly models: ReadonlySet<string>;

  constructor(models: ReadonlySet<string>) {
    this.models = models;
  }

  add({ triples, texts }: ProjectEntry): void {
    const ofSize = this.bySize.get(triples.length) ?? noTexts();
    this.bySize.set(triples.length, ofSize);
    for (const { status, author, origin } of texts) {
      this.all[status]++;
      ofSize[status]++;
      if (status !== 'accepted') continue;
      if (origin === 'machine' || this.models.has(author)) this.generated++;
      else if (author !== IMPORTED_AUTHOR) {
        this.written++;
        this.writers.add(author);
      }
    }
  }
}
