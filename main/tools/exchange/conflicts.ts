import type { ReadDb } from '../../../db/connection.ts';
import { entryStates, texts } from '../../../db/corpus/tables.ts';
import type { Edit } from '../../../db/edit.ts';
import { isConflicted, settle, sidesOf } from '../../../db/exchange/conflicts.ts';
import type { RecordName } from '../../../db/exchange/standing.ts';
import { type Change, findChange } from '../../../db/history/changes.ts';
import { mergeRuleOf } from '../../../db/merge-rules.ts';
import { changeOf } from '../../../db/origin/origins.ts';
import { originStates, textOrigins } from '../../../db/origin/tables.ts';
import { findRecord, fromStored, layoutOf, type Version } from '../../../db/records.ts';
import { UserError } from '../../common/errors.ts';
import { contentId } from '../../common/ids.ts';
import { isModel } from '../../corpus/origin.ts';
import { addText, requireText } from '../../corpus/texts.ts';
import type { Triple } from '../../model/triple.ts';
import { fingerprintOf, requireAsSeen } from '../../project/seen.ts';
import { giveKeptVerdict, verdictToKeep } from '../repair/kept-verdict.ts';
import { settledWith } from './questions.ts';

export interface Side {
  change: string;
  author: string;
  at: string;
  /** The fields in which the sides differ, in words. Null where this side took the record away. */
  values: Record<string, string> | null;
}

export interface Conflict {
  id: string;
  kind: string;
  /** What it is about: a setting's name, a property, a person, or the text that was judged. */
  subject: string;
  triples: Triple[];
  /** The first stands until a curator chooses. */
  versions: Side[];
  fingerprint: string;
}

type Row = { id: string } & Record<string, unknown>;

const sidesSeen = (sides: readonly Version[]): string => fingerprintOf(sides.map(({ change }) => change));

export function recordOf(conflict: string): RecordName {
  const [name, ...id] = conflict.split('/');
  return [name, id.join('/')];
}

function inWords(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return value.map(inWords).join(typeof value[0] === 'object' ? '\n' : ' | ');
  if (value && typeof value === 'object')
    return Object.entries(value)
      .map(([name, inner]) => `${name}: ${inWords(inner)}`)
      .join(', ');
  return String(value ?? '');
}

export function describeConflict(
  db: ReadDb,
  [name, id]: RecordName,
  sides: readonly Version[],
  changeOf: (id: string) => Pick<Change, 'author' | 'at'> | undefined = (change) => findChange(db, change),
): Conflict {
  const { noun, hidden = [], shown } = mergeRuleOf(name);
  const rows = sides
    .map(({ data }) => data && fromStored<Row>(layoutOf(db, name), id, data))
    .map((row): Row | null => row && { ...row, ...shown?.(row) });
  const held = rows.filter((row) => row !== null);
  const first: Row = held[0] ?? { id };
  const said = Object.keys(first).filter((field) => !['id', 'entry', ...hidden].includes(field));
  const differing = said.filter((field) => held.some((row) => inWords(row[field]) !== inWords(first[field])));
  const fields = differing.length ? differing : said.filter((field) => first[field] !== null);
  const text = findRecord(db, texts, id) ?? findRecord(db, texts, String(first.text));
  const entry = findRecord(db, entryStates, String(first.entry ?? text?.entry ?? id));
  const names = [first.category, first.source, first.rater, first.person, first.key].filter(
    (part) => typeof part === 'string',
  );
  return {
    id: `${name}/${id}`,
    kind: noun,
    subject:
      name === texts.name
        ? (entry?.category ?? '')
        : [...names, ...(text ? [`“${text.text}”`] : [])].join(' · ') || id,
    triples: entry?.triples ?? [],
    fingerprint: sidesSeen(sides),
    versions: sides.map(({ change }, index) => {
      const row = rows[index];
      const { author = '', at = '' } = changeOf(change) ?? {};
      return {
        change,
        author,
        at,
        values: row && Object.fromEntries(fields.map((field) => [field, inWords(row[field])])),
      };
    }),
  };
}

/** Makes one side of a text's conflict a text of its own, with its writer and its status. */
function keepAsText(db: Edit, record: RecordName, version: Version): void {
  const { change, data } = version;
  // Its verdict is read while it stands. The chosen side replaces it within this edit.
  settle(db, record, data);
  db.derive();
  const verdict = verdictToKeep(db, record[1], db.author, 'Kept through a merge');
  const id = contentId('kept', record[1], change);
  const text = requireText(db, record[1]);
  const making = findRecord(db, textOrigins, record[1]);
  const { origin, model, words } = findRecord(db, originStates, record[1]) ?? {};
  // A person's edit of a model's text must not pass for the model's.
  const editor = origin === 'post-edited' && isModel(db, text.author) && changeOf(db, version)?.author;
  addText(db, { ...text, id, author: editor || text.author, lid: null, position: undefined });
  if (making || origin)
    db.put(textOrigins, {
      draft: null,
      pasted: null,
      ...making,
      id,
      words: words ?? null,
      model: model ?? null,
      sent: origin === 'machine',
    });
  if (verdict) giveKeptVerdict(db, id, verdict);
}

/** `keepOthers` adds the other wordings of a text to its input, as texts of their own. */
export function resolveConflict(
  db: Edit,
  conflict: string,
  change: string,
  keepOthers: boolean,
  seen?: string,
): void {
  const record = recordOf(conflict);
  const sides = isConflicted(db, record) ? sidesOf(db, record) : [];
  requireAsSeen(seen, sidesSeen(sides), 'This conflict');
  if (!sides.length) throw new UserError(`There is no open conflict ${conflict}.`, 'not-found');
  const chosen = sides.find((side) => side.change === change);
  if (!chosen)
    throw new UserError(
      `Conflict ${conflict} has no version ${change}. It has: ${sides.map((side) => side.change).join(', ')}.`,
      'not-found',
    );
  if (keepOthers && record[0] !== texts.name)
    throw new UserError('Only a text can be kept in both versions.');
  const choices = settledWith(db, record).map(
    (each) => [each, sidesOf(db, each).find((side) => side.change === change)?.data ?? null] as const,
  );
  for (const side of keepOthers ? sides : [])
    if (side.data && side.data.text !== chosen.data?.text) keepAsText(db, record, side);
  for (const [each, data] of choices) settle(db, each, data);
}
