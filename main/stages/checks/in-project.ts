import { aliasesOf, allAliases, learnedOf } from '../../../db/checks/phrases.ts';
import type { AliasRow, PhraseKind } from '../../../db/checks/tables.ts';
import { singleSentences, textsToCheck } from '../../../db/checks/texts.ts';
import type { ReadDb } from '../../../db/connection.ts';
import { entries } from '../../../db/corpus/tables.ts';
import { originStates } from '../../../db/origin/tables.ts';
import { findRecord } from '../../../db/records.ts';
import { groupBy } from '../../common/collections.ts';
import { requireEntryState, triplesKey } from '../../corpus/entries.ts';
import type { ProjectEntry } from '../../corpus/project-corpus.ts';
import { isSameLanguage } from '../../language/language.ts';
import { memo, memoLast } from '../../language/memo.ts';
import { languageOf } from '../../model/corpus.ts';
import type { Triple } from '../../model/triple.ts';
import { isOneUnit, unitsOf } from '../../model/units.ts';
import { aliasKey } from './aliases.ts';
import { checkText } from './check-text.ts';
import { fingerprint } from './fingerprint.ts';
import { kbPhrases } from './kb-phrases.ts';
import { entryFold, foldOf, type LearnedPhrases, lexiconFor, type Phrases, phrasesWithout } from './learn.ts';
import type { CheckInput, CheckResult } from './model.ts';
import { readCheckSettings } from './project-settings.ts';

/** All that `checkText` needs besides the text, as plain JSON. */
export type EntryContext = Required<Omit<CheckInput, 'text' | 'seconds' | 'foreign'>> &
  Pick<CheckInput, 'foreign'>;

const memoPhrases = <Row>(read: (kind: PhraseKind, lang: string, key: string) => Row[]) =>
  memo((lang) => ({
    name: memo((key) => read('name', lang, key)),
    wording: memo((key) => read('wording', lang, key)),
  }));

/** They travel with every task of a packet or a crowd batch. */
const MOST_OTHER_WORDINGS = 300;

type GivenRow = Pick<AliasRow, 'phrase' | 'removed'>;
type ContextOf = (triples: Triple[], fold: number, lang: string) => Omit<EntryContext, 'siblings'>;

/** The glossary's rows. For a pass over the project, one query is quicker than one for each term. */
function givenReader(
  db: ReadDb,
  whole: boolean,
): (lang: string) => Record<PhraseKind, (key: string) => GivenRow[]> {
  if (!whole) return memoPhrases((kind, lang, key) => aliasesOf(db, kind, lang, aliasKey(kind, key)));
  const reader = (kind: PhraseKind, lang: string): ((key: string) => GivenRow[]) => {
    const rows = groupBy(allAliases(db, kind, lang), ({ key }) => key);
    return (key) => (rows.size && rows.get(aliasKey(kind, key))) || [];
  };
  return memo((lang) => ({ name: reader('name', lang), wording: reader('wording', lang) }));
}

/** It remembers what it has looked up, so it serves one state of the project. */
function contextReader(db: ReadDb, fresh?: LearnedPhrases): ContextOf {
  const settings = readCheckSettings(db);
  const givenIn = givenReader(db, fresh !== undefined);
  const knownIn = memo((lang) => kbPhrases(db, lang));
  const wordingsIn = memo((lang) =>
    allAliases(db, 'wording', lang)
      .filter(({ removed }) => !removed)
      .slice(0, MOST_OTHER_WORDINGS)
      .map(({ key, phrase }): [string, string] => [key, phrase]),
  );
  const storedIn = memoPhrases((kind, lang, key) => learnedOf(db, kind, lang, key));
  const sentencesIn = memo((lang) => memo((unit) => singleSentences(db, triplesKey(JSON.parse(unit)), lang)));
  return (triples, fold, lang) => {
    const learnedFor: Phrases =
      fresh?.(lang, fold) ?? ((kind, key) => phrasesWithout(fold, storedIn(lang)[kind](key)));
    const [givenFor, knownFor] = [givenIn(lang), knownIn(lang)];
    const phrases: Phrases = (kind, key) => {
      const given = givenFor[kind](key);
      const known = knownFor(kind, key);
      const learned = known.length ? [...known, ...learnedFor(kind, key)] : learnedFor(kind, key);
      if (!given.length) return learned;
      return [
        ...given.filter(({ removed }) => !removed).map(({ phrase }) => phrase),
        ...learned.filter((phrase) => !given.some((alias) => alias.phrase === phrase)),
      ];
    };
    const sentences = isOneUnit(triples)
      ? []
      : ([] as string[]).concat(...unitsOf(triples).map((unit) => sentencesIn(lang)(JSON.stringify(unit))));
    const lexicon = lexiconFor(triples, phrases);
    const others = wordingsIn(lang).filter(([key]) => !triples.some(([, property]) => property === key));
    if (others.length) lexicon.others = others;
    return { lang, triples, settings, lexicon, sentences };
  };
}

/** Gives what the checks read of an entry, in one state of the project. `fresh` stands in for what it last learned. */
export function inputsInProject(db: ReadDb, fresh?: LearnedPhrases): (entry: ProjectEntry) => CheckInput[] {
  const contextOf = contextReader(db, fresh);
  return (entry) => {
    const { triples, texts } = entry;
    const contextIn = memoLast((lang) => contextOf(triples, entryFold(entry), lang));
    return texts.map((text) => {
      const { lang, settings, lexicon, sentences: singles } = contextIn(languageOf(text));
      const sentences = text.shown?.map((sentence) => sentence.text) ?? singles;
      const seconds = text.model ? null : text.seconds;
      return { text: text.text, lang, triples, sentences, lexicon, settings, seconds };
    });
  };
}

export interface TextPlace {
  entry: string;
  lang?: string | null;
  /** The stored text that is being edited, which is no duplicate of itself. */
  id?: string | null;
}

/** `entryContext` for many entries, in one state of the project. */
export function entryContexts(db: ReadDb): (place: TextPlace) => EntryContext {
  const contextOf = contextReader(db);
  return (place) => entryContext(db, place, contextOf);
}

export function entryContext(
  db: ReadDb,
  { entry, lang, id }: TextPlace,
  contextOf: ContextOf = contextReader(db),
): EntryContext {
  const language = languageOf({ lang: lang ?? null });
  const { triples } = requireEntryState(db, entry);
  const fold = foldOf(findRecord(db, entries, entry)?.originals[0] ?? triples);
  const others = textsToCheck(db, entry).filter((text) => text.id !== id);
  return {
    ...contextOf(triples, fold, language),
    siblings: others.filter((text) => languageOf(text) === language).map(({ text }) => fingerprint(text)),
    foreign: others
      .filter((text) => !isSameLanguage(text.lang, language))
      .map(({ text }) => fingerprint(text)),
  };
}

/** Checks one text for an entry, saved or not. A saved one must give its `id`, as a `TextRow` does. */
export function checkInProject(
  db: ReadDb,
  text: TextPlace & { text: string; seconds?: number | null },
): CheckResult {
  return checkText({ ...entryContext(db, text), text: text.text, seconds: timeToCheck(db, text) });
}

/** Finishing a draft may rightly take seconds, so its time is not checked. */
export function timeToCheck(
  db: ReadDb,
  { id, seconds }: { id?: string | null; seconds?: number | null },
): number | null {
  return id && findRecord(db, originStates, id) ? null : (seconds ?? null);
}
