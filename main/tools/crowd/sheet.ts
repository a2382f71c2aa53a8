import type { ReadDb } from '../../../db/connection.ts';
import { texts } from '../../../db/corpus/tables.ts';
import { textsOfEntry } from '../../../db/corpus/texts.ts';
import { findRecord } from '../../../db/records.ts';
import { textStates } from '../../../db/vote/tables.ts';
import { groupBy } from '../../common/collections.ts';
import { contentId } from '../../common/ids.ts';
import type { Report } from '../../common/progress.ts';
import { requireEntryState } from '../../corpus/entries.ts';
import { originOf } from '../../corpus/origin.ts';
import { typedText } from '../../corpus/texts.ts';
import { readTable } from '../../formats/table-reader.ts';
import type { TextStatus } from '../../model/corpus.ts';
import { type Triple, tripleText } from '../../model/triple.ts';
import type { JobContext } from '../../project/operation.ts';
import { checkInProject } from '../../stages/checks/in-project.ts';
import type { Finding } from '../../stages/checks/model.ts';
import { blocksOn, mayOverride } from '../../stages/checks/override.ts';
import { type EntryFilter, filteredEntries } from '../browse/browse.ts';
import { statusOf } from '../repair/changes.ts';
import { capitalised } from './labels.ts';
import { earlierEdits } from './same-sheet.ts';

/** What a spreadsheet may change without anyone meaning to. */
const tidy = (text: string): string => text.replace(/\r\n?/g, '\n').trim();

/** Tells later which side has changed a text. The letter keeps a spreadsheet from reading it as a number. */
const versionOf = (id: string, text: string): string =>
  `v${contentId(id, tidy(text).normalize()).slice(0, 12)}`;

export function sheetRows(db: ReadDb, filter: EntryFilter, report: Report): string[][] {
  const { status, lang } = filter;
  const { states } = filteredEntries(db, filter);
  const rows = states.flatMap(({ id: entry, category, triples }, done) => {
    report({ message: 'Gathering the texts', done, total: states.length });
    return textsOfEntry(db, entry).flatMap(({ id, text, author }) => {
      const state = findRecord(db, textStates, id);
      if (!state || (lang && state.language !== lang)) return [];
      if (status && ![state.status, 'retired', state.outOfDate && 'out-of-date'].includes(status)) return [];
      const { origin } = originOf(db, { id, text, author });
      if (filter.origin && origin !== filter.origin) return [];
      return [
        [
          triples.map(tripleText).join('\n'),
          text,
          state.status,
          category,
          state.language,
          author,
          id,
          versionOf(id, text),
          origin,
        ],
      ];
    });
  });
  return [
    ['triples', 'text', 'status', 'category', 'language', 'author', 'id', 'version', 'origin'],
    ...rows,
  ];
}

export interface SheetLine {
  row: number;
  place: string;
  id: string;
  version: string;
  text: string;
}

export interface SheetChange {
  row: number;
  place: string;
  id: string;
  version: string;
  status: TextStatus;
  triples: Triple[];
  /** As the project now has it. */
  before: string;
  after: string;
  /** The project's text has changed too since the sheet was made. */
  conflict: boolean;
  findings: Finding[];
  /** A validator blocks the new wording. Only a colleague can override that on one's `own` text. */
  blocked: 'overridable' | 'own' | null;
}

export interface SheetPlan {
  rows: number;
  changes: SheetChange[];
  problems: { row: number; place: string; cause: string }[];
  /** Untouched rows whose text has changed in the project. */
  kept: number;
  /** Names the sheet, if it has been brought back before. */
  sheet: string | undefined;
}

export async function readSheet(file: string): Promise<SheetLine[]> {
  const lines: SheetLine[] = [];
  for await (const { row, place, cells } of readTable(file, { columns: { id: [], text: [], version: [] } }))
    lines.push({
      row,
      place,
      id: cells.id.toLowerCase(),
      version: cells.version.toLowerCase(),
      text: tidy(cells.text),
    });
  return lines;
}

function changeOf(
  db: ReadDb,
  line: SheetLine,
  twins: readonly SheetLine[],
  { isOwnEdit, curator }: { isOwnEdit: boolean; curator: string },
): SheetChange | string | null {
  const { row, place, id, version, text } = line;
  if (!id) return 'The row has no id. A sheet can edit texts, and cannot add any.';
  const stored = findRecord(db, texts, id);
  if (!stored) return `The project has no text ${id}.`;
  const other = twins.find((twin) => twin.text !== text);
  if (other) return `${capitalised(other.place)} edits the same text in another way.`;
  if (twins[0] !== line || tidy(stored.text) === text) return null;
  if (stored.removed) return 'This text has been removed from the project.';
  if (!text) return 'The text is empty. To remove a text, do so in the project.';
  const typed = typedText.safeParse(text);
  if (!typed.success) return typed.error.issues[0].message;
  const { findings } = checkInProject(db, { ...stored, text, seconds: null });
  const isBlocked =
    findings.some(({ level }) => level === 'block') && blocksOn(db, { ...stored, text }).length > 0;
  return {
    row,
    place,
    id,
    version,
    status: statusOf(db, id),
    triples: requireEntryState(db, stored.entry).triples,
    before: stored.text,
    after: text,
    conflict: !isOwnEdit && versionOf(id, stored.text) !== version,
    findings,
    blocked: isBlocked ? (mayOverride(db, curator, stored) ? 'overridable' : 'own') : null,
  };
}

export function planSheet(
  { db, author: curator, report }: Pick<JobContext, 'db' | 'author' | 'report'>,
  file: string,
  lines: readonly SheetLine[],
): SheetPlan {
  const isEdited = ({ id, text, version }: SheetLine): boolean => versionOf(id, text) !== version;
  const isInProject = ({ id, text }: SheetLine): boolean =>
    tidy(findRecord(db, texts, id)?.text ?? '') === text;
  const edited = lines.filter(isEdited);
  const byId = groupBy(edited, ({ id }) => id);
  const earlier = earlierEdits(db, file, new Map(edited.map((line) => [line.id, isInProject(line)])));
  const ownVersions = new Map(earlier.map(({ text, version }) => [text, version]));
  const plan: SheetPlan = {
    rows: lines.length,
    changes: [],
    problems: [],
    kept: 0,
    sheet: earlier[0]?.sheet,
  };
  for (const [done, line] of lines.entries()) {
    report({ message: 'Comparing with the project', done, total: lines.length });
    const { id, row, place } = line;
    const isOwnEdit = ownVersions.get(id) === line.version;
    if (!isEdited(line)) {
      if (byId.has(id) || !findRecord(db, texts, id) || isInProject(line)) continue;
      // Either it was changed back, or only the project has changed.
      byId.set(id, [line]);
      if (!isOwnEdit) {
        plan.kept++;
        continue;
      }
    }
    const change = changeOf(db, line, byId.get(id) ?? [], { isOwnEdit, curator });
    if (typeof change === 'string') plan.problems.push({ row, place, cause: change });
    else if (change) plan.changes.push(change);
  }
  return plan;
}
