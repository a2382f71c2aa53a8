import { wordsOf } from '../../language/tokens.ts';
import { ARTICLES, keysOf } from '../../language/word-lists.ts';
import type { Form } from '../../model/layers.ts';

/** Personal and possessive, by language. */
export const PRONOUNS = new Map([
  ['en', keysOf('he him his she her it its they them their')],
  ['de', keysOf('er sie es ihn ihm ihre ihr ihren ihrem ihrer seine seinen seinem seiner')],
  ['fr', keysOf('il elle ils elles son sa ses leur leurs')],
  ['es', keysOf('ella ellos ellas su sus')],
  ['ru', keysOf('он она оно они его её их ему ей')],
]);

const DEMONSTRATIVES =
  keysOf(`this these that those dieser diese dieses diesem diesen ce cet cette ces este esta
  estos estas этот эта это эти`);

/** The form that a reference with these words most likely has. */
export function formOfWords(words: string, language: string): Form {
  const [first, ...rest] = wordsOf(words);
  if (!first) return 'name';
  if (!rest.length && PRONOUNS.get(language.split('-')[0])?.has(first.key) && !first.allCapitals)
    return 'pronoun';
  if (DEMONSTRATIVES.has(first.key)) return 'demonstrative';
  const isPlain = rest.length > 0 && rest.every(({ capitalised, isNumber }) => !capitalised && !isNumber);
  return ARTICLES.has(first.key) && isPlain ? 'description' : 'name';
}
