/** A text's origin follows from its history, from the draft that it began as, and from which names are models'. */
import type { LocalDb, ReadDb } from '../../db/connection.ts';
import { type TextRow, texts } from '../../db/corpus/tables.ts';
import { putDerived } from '../../db/derived.ts';
import type { Edit } from '../../db/edit.ts';
import { changeOf, modelsNamed, textsWrittenUnder } from '../../db/origin/origins.ts';
import { modelNames, type OriginState, originStates, textOrigins } from '../../db/origin/tables.ts';
import { allVersions, findRecord, type Version } from '../../db/records.ts';
import type { Touched } from '../../db/touched.ts';
import { wordingVersions } from '../../db/vote/editors.ts';
import { translationsOf } from '../../db/write/sources.ts';
import { translationDrafts } from '../../db/write/tables.ts';
import { compareText } from '../common/collections.ts';
import { contentId } from '../common/ids.ts';
import { IMPORTED_AUTHOR } from '../common/people.ts';
import { languageOf } from '../model/corpus.ts';
import { changedShare, type Origin, type TextOrigin, UNKNOWN_MODEL } from '../model/origin.ts';

export const translationDraftId = (source: string, language: string): string =>
  contentId('translation draft', source, language);

export const isModel = (db: ReadDb, name: string): boolean => findRecord(db, modelNames, name) !== undefined;

export function markModel(db: Edit, name: string): void {
  if (!isModel(db, name)) db.put(modelNames, { id: name, markedBy: db.author });
}

export function originOf(
  db: ReadDb,
  { id, author, text }: Pick<TextRow, 'id' | 'author' | 'text'>,
): TextOrigin {
  const state = findRecord(db, originStates, id);
  return state
    ? { origin: state.origin, model: state.model, changed: changedShare(state.words, text) }
    : { origin: author === IMPORTED_AUTHOR ? 'imported' : 'person', model: null, changed: null };
}

/** Of a wording that the text had earlier. Only a person who has since withdrawn leaves no text. */
export function originOfWording(db: ReadDb, { id, text }: Pick<TextRow, 'id' | 'text'>): Origin {
  const row = findRecord(db, texts, id);
  if (!row) return 'person';
  const wordings = findRecord(db, originStates, id) ? wordingVersions(db, id) : [];
  const since = wordings.slice(
    Math.max(
      0,
      wordings.findIndex(({ data }) => data?.text === text),
    ),
  );
  const state = since.length ? originState(db, row, modelsNamed(db), '', since) : null;
  return state?.origin ?? (row.author === IMPORTED_AUTHOR ? 'imported' : 'person');
}

type Start = Pick<OriginState, 'draft' | 'words' | 'model'>;

/** Format 2 kept no record of where a translation began. It began as the draft that its source had at the time. */
function translationDraftOf(db: ReadDb, text: TextRow): Start | null {
  if (!text.source || text.author === IMPORTED_AUTHOR) return null;
  const draft = translationDraftId(text.source, languageOf(text));
  const timeOf = (version: Version): string => changeOf(db, version)?.at ?? new Date().toISOString();
  const versions = allVersions(db, translationDrafts.name, draft);
  if (!versions.length) return null;
  const begun = timeOf(wordingVersions(db, text.id).at(-1) as Version);
  const words = versions
    .filter((version) => timeOf(version) <= begun)
    .sort((a, b) => compareText(timeOf(a), timeOf(b)))
    .at(-1)?.data?.text;
  return words ? { draft, words: String(words), model: UNKNOWN_MODEL } : null;
}

function startOf(db: ReadDb, text: TextRow): (Start & { sent?: boolean }) | null {
  const recorded = findRecord(db, textOrigins, text.id);
  if (!recorded) return translationDraftOf(db, text);
  const { draft, words, model, sent } = recorded;
  return words === null ? null : { draft, words, model: model ?? UNKNOWN_MODEL, sent };
}

/** The latest wording by a model counts: the text is the machine's if that one stands. `line` starts from an earlier one. */
function originState(
  db: ReadDb,
  text: TextRow,
  models: ReadonlySet<string>,
  author: string,
  line?: Version[],
): OriginState | null {
  const start = startOf(db, text);
  const wordings = line ?? (models.size || start?.sent ? wordingVersions(db, text.id) : []);
  for (const [age, version] of wordings.entries()) {
    const isFirst = age === wordings.length - 1;
    const by = isFirst ? text.author : (changeOf(db, version)?.author ?? author);
    const isSent = isFirst && start?.sent;
    if (!isSent && !models.has(by)) continue;
    return {
      id: text.id,
      origin: age ? 'post-edited' : 'machine',
      model: isSent ? start.model : by,
      draft: start?.draft ?? null,
      words: String(version.data?.text),
    };
  }
  return (
    start && {
      id: text.id,
      origin: 'post-edited',
      model: start.model,
      draft: start.draft,
      words: start.words,
    }
  );
}

/** `author` is that of the edit, whose change is not in the file yet. */
export function deriveOrigins(db: LocalDb & Pick<Edit, 'author'>, touched: Touched): void {
  const isNewImport = (before: TextRow | null, after: TextRow | null): boolean =>
    !before && after?.author === IMPORTED_AUTHOR && after.revision === after.importedRevision;
  const ids = new Set([
    ...touched
      .touches(texts)
      .flatMap(({ before, after }) => (isNewImport(before, after) ? [] : ((after ?? before)?.id ?? []))),
    ...touched.ids(textOrigins),
    ...touched.ids(modelNames).flatMap((name) => textsWrittenUnder(db, name)),
    ...touched.rows(translationDrafts).flatMap(({ source }) => translationsOf(db, source)),
  ]);
  if (!ids.size) return;
  const models = modelsNamed(db);
  for (const id of ids) {
    const text = findRecord(db, texts, id);
    putDerived(db, touched, originStates, id, text ? originState(db, text, models, db.author) : null);
  }
}
