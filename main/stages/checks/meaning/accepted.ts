/** A corpus's own accepted sentences word a triple better than its property's name can. */
import type { ReadDb } from '../../../../db/connection.ts';
import { acceptedTexts } from '../../../../db/meaning/accepted.ts';
import { getOrAdd } from '../../../common/collections.ts';
import { triplesKey } from '../../../corpus/entries.ts';
import { type CorpusEntry, languageOf } from '../../../model/corpus.ts';
import { inputKey, type Triple } from '../../../model/triple.ts';
import type { CheckInput } from '../model.ts';
import type { MeaningInput } from './model.ts';

export type WithAccepted = (input: CheckInput) => MeaningInput;

const adding =
  (sentencesOf: (triple: Triple, language: string) => string[]): WithAccepted =>
  (input) => ({
    ...input,
    accepted: input.triples.map((triple) => sentencesOf(triple, languageOf({ lang: input.lang ?? null }))),
  });

export const withAcceptedInProject = (db: ReadDb): WithAccepted =>
  adding((triple, language) => acceptedTexts(db, triplesKey([triple]), language));

/** A file's text counts only where it is marked good: one with no mark may be any system's output. */
export function withAcceptedInCorpus(entries: readonly CorpusEntry[]): WithAccepted {
  const sentences = new Map<string, string[]>();
  for (const { triples, texts } of entries)
    for (const text of triples.length === 1 ? texts : [])
      if (text.comment === 'good')
        getOrAdd(sentences, `${languageOf(text)} ${inputKey(triples)}`, () => []).push(text.text);
  return adding((triple, language) => sentences.get(`${language} ${inputKey([triple])}`) ?? []);
}
