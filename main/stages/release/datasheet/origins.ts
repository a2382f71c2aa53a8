import type { ReadDb } from '../../../../db/connection.ts';
import { draftRuns, machineDrafts, originStates, textOrigins } from '../../../../db/origin/tables.ts';
import { findRecord } from '../../../../db/records.ts';
import { compareText, countBy, getOrAdd, sum } from '../../../common/collections.ts';
import { formatCount, percent, plural } from '../../../common/counts.ts';
import type { ReleasedEntry } from '../../../corpus/releases/model.ts';
import type { Section, Summary } from '../../../corpus/releases/snapshot.ts';
import { pasteRule } from '../../write/offers.ts';
import { spreadTable } from '../labels.ts';
import { nameRemover } from '../names.ts';

const MEANINGS =
  'Person: written in this project, from no draft. Post-edited: a model’s draft that a person saved or changed. Machine: a model’s words as they came. Imported: from a corpus file, which does not say who wrote it.';

const PASTING = { record: 'allowed', warn: 'allowed with a warning', forbid: 'forbidden' };

/** What the datasheet says of how the released texts were made. It names no endpoint. */
export class OriginTally {
  private readonly db: ReadDb;
  private readonly models = new Map<string, { machine: number; changes: number[] }>();
  /** One for each text whose draft was asked for here. */
  private readonly runs: string[] = [];
  private readonly pasted: number[] = [];

  constructor(db: ReadDb) {
    this.db = db;
  }

  add({ texts }: ReleasedEntry): void {
    const { db } = this;
    for (const { id, origin, model, changed } of texts) {
      if (origin === 'imported') continue;
      const pasted = findRecord(db, textOrigins, id)?.pasted ?? null;
      if (pasted !== null) this.pasted.push(pasted);
      if (!model) continue;
      const own = getOrAdd(this.models, model, () => ({ machine: 0, changes: [] }));
      if (origin === 'machine') own.machine++;
      else own.changes.push(changed ?? 0);
      const run = findRecord(db, machineDrafts, findRecord(db, originStates, id)?.draft ?? '')?.run;
      if (run) this.runs.push(run);
    }
  }

  private modelRows(): string[][] {
    return [...this.models]
      .sort(([a], [b]) => compareText(a, b))
      .map(([model, { machine, changes }]) => [
        model,
        ...[machine, changes.length, changes.filter((share) => !share).length].map(formatCount),
        changes.length ? percent(sum(changes) / changes.length, 1) : '',
      ]);
  }

  /** Runs that asked alike are one row. */
  private promptRows(): string[][] {
    const withoutNames = this.runs.length ? nameRemover(this.db) : String;
    const counts = new Map<string, number>();
    for (const [id, texts] of countBy(this.runs, (run) => run)) {
      const run = findRecord(this.db, draftRuns, id);
      if (!run) continue;
      const settings = Object.entries(run.settings).map(([name, value]) => `${name} ${value}`);
      const prompts = [run.prompt.system, run.prompt.user, run.guidelines].map((words) =>
        withoutNames(words),
      );
      const key = JSON.stringify([run.model, settings.join('; '), ...prompts]);
      counts.set(key, (counts.get(key) ?? 0) + texts);
    }
    return [...counts]
      .sort(([a], [b]) => compareText(a, b))
      .map(([key, texts]) => [formatCount(texts), ...JSON.parse(key)]);
  }

  section({ origins = [], options: { testOrigins = [] }, leftOutOfTest }: Summary): Section {
    const { pasted } = this;
    const tables = [
      spreadTable('Texts by origin', origins),
      [
        ['Model', 'Machine', 'Post-edited', 'Of those, unchanged', 'Words changed, mean'],
        ...this.modelRows(),
      ],
      [
        ['Texts', 'Model', 'Settings', 'Standing instructions', 'Prompt for each task', 'Guidelines'],
        ...this.promptRows(),
      ],
    ];
    return {
      title: 'Origin of the texts',
      paragraphs: [
        MEANINGS,
        testOrigins.length ? `Test keeps to texts of these origins: ${testOrigins.join(', ')}.` : '',
        leftOutOfTest ? `Test entries left out for want of such a text: ${formatCount(leftOutOfTest)}.` : '',
        pasted.length
          ? `The editor recorded pasting from outside the task for ${plural(pasted.length, 'text')}. Some words were pasted in ${formatCount(pasted.filter(Boolean).length)}, and over half in ${formatCount(pasted.filter((share) => share > 0.5).length)}. At release, pasting was ${PASTING[pasteRule.read(this.db)]}.`
          : '',
        'Origins are as recorded. No attempt was made to detect machine text.',
      ].filter(Boolean),
      tables: tables.filter((rows) => rows.length > 1),
    };
  }
}
