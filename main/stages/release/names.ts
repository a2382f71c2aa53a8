/**
 * Finds the lab's people in words that were written for colleagues. A whole name of several words is certain.
 * A single word of a name may be just a word ("May", "Baker"), so a curator settles it. Until then it is hidden.
 */

import * as z from 'zod';
import type { ReadDb } from '../../../db/connection.ts';
import { peopleNamed } from '../../../db/release/working.ts';
import { activePeople } from '../../../db/write/curation.ts';
import { IMPORTED_AUTHOR, isSampleAuthor } from '../../common/people.ts';
import { isModel } from '../../corpus/origin.ts';
import { type Setting, setting } from '../../project/settings.ts';

export const NAME_CHOICES = ['hide', 'keep'] as const;
export type NameChoice = (typeof NAME_CHOICES)[number];

const HIDDEN = '[name]';
const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const CAPITALISED = /^\p{Lu}/u;

const folded = (word: string): string => word.normalize().toLowerCase();

export const nameChoice = (word: string): Setting<NameChoice | null> =>
  setting(`release.name.${folded(word)}`, z.enum(NAME_CHOICES).nullable(), null);

export interface NameFound {
  start: number;
  end: number;
  /** Null for a whole name. */
  word: string | null;
  person: string;
}

/** In prose a name has its capital. In the name of a file it may have none. */
export type Writing = 'prose' | 'file name';

export function nameFinder(db: ReadDb): (text: string, writing: Writing) => NameFound[] {
  const people = [...new Set([...peopleNamed(db), ...activePeople(db)])]
    .filter((person) => person !== IMPORTED_AUTHOR && !isSampleAuthor(person) && !isModel(db, person))
    .map((person) => ({ person, words: person.match(WORD) ?? ([] as string[]) }))
    .sort((a, b) => b.words.length - a.words.length);
  const bearers = new Map<string, typeof people>();
  for (const one of people)
    for (const word of new Set(one.words.map(folded))) bearers.set(word, [...(bearers.get(word) ?? []), one]);

  return (text, writing) => {
    const tokens = [...text.matchAll(WORD)];
    const found: NameFound[] = [];
    for (let at = 0; at < tokens.length; at++) {
      const { 0: word, index: start } = tokens[at];
      const candidates = bearers.get(folded(word)) ?? [];
      const whole = candidates.find(
        ({ words }) =>
          words.length > 1 &&
          words.every((part, next) => folded(part) === folded(tokens[at + next]?.[0] ?? '')),
      );
      // Neither an initial, nor a particle such as the "van" of "Eva van Dam".
      const isNamePart = ({ person, words }: (typeof people)[number]): boolean =>
        words.some(
          (part) => folded(part) === folded(word) && (CAPITALISED.test(part) || !/\p{Lu}/u.test(person)),
        ) &&
        /\p{L}.|\p{Lo}/u.test(word) &&
        (writing === 'file name' || CAPITALISED.test(word) || words.includes(word));
      const bearer = whole ?? candidates.find(isNamePart);
      if (!bearer) continue;
      at += whole ? whole.words.length - 1 : 0;
      found.push({
        start,
        end: tokens[at].index + tokens[at][0].length,
        word: whole ? null : word,
        person: bearer.person,
      });
    }
    return found;
  };
}

export function nameRemover(db: ReadDb): (text: string, writing?: Writing) => string {
  const find = nameFinder(db);
  return (text, writing = 'prose') =>
    find(text, writing)
      .filter(({ word }) => word === null || nameChoice(word).read(db) !== 'keep')
      .reduceRight((rest, { start, end }) => rest.slice(0, start) + HIDDEN + rest.slice(end), text);
}
