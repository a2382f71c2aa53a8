// Pronouns and descriptions. The input says what they can mean: words near a value most likely refer to its subject.
import { languageFor } from '../../../language/language.ts';
import { propertyWords } from '../../../language/terms.ts';
import { fold, wordsOf } from '../../../language/tokens.ts';
import { COPULAS, keysOf, PREPOSITIONS } from '../../../language/word-lists.ts';
import type { Form } from '../../../model/layers.ts';
import { PRONOUNS } from '../forms.ts';
import type { Reading, Referring, Run } from './reading.ts';
import { cuesIn, type Placement } from './sentences.ts';

const OF_PEOPLE = keysOf('he him his she her');
const DEMONSTRATIVES = keysOf('this these');
const LIFE_WORDS =
  keysOf(`birth born death died nationality occupation spouse alma mater residence award office
  party club child children`);
const PERSON_NOUNS = keysOf('man woman person');

function isPerson({ input, category }: Reading, term: number): boolean {
  const isRoot = !input.triples.some(({ object }) => object === term);
  return (
    input.triples.some(
      ({ subject, property }) =>
        subject === term && propertyWords(property).some(({ key }) => LIFE_WORDS.has(key)),
    ) ||
    (isRoot && propertyWords(category).some(({ key }) => PERSON_NOUNS.has(key)))
  );
}

const [COUNTRY] = wordsOf('country');
/** Any other language's list of countries is keyed by their English names. */
const isCountry = (name: string): boolean => languageFor('fr').countries.has(fold(name));

/** Whether a noun is in the entity's name, its category, or the property that leads to it. */
function isKindOf({ input, category }: Reading, term: number, stem: string): boolean {
  const leading = input.triples.filter(({ object }) => object === term);
  const words = [
    input.terms[term].term.words,
    ...(leading.length ? leading.map(({ property }) => property) : [category]).map(propertyWords),
  ];
  return (
    (stem === COUNTRY.stem && isCountry(input.terms[term].term.plain)) ||
    words.flat().some((word) => word.stem === stem)
  );
}

interface Context {
  sentence: Run;
  /** The triples that the sentence says. */
  said: number[];
}

const WEIGHTS = {
  unnamedSubject: 4,
  nextValue: 3,
  subject: 1,
  topic: 0.5,
  recent: 0.5,
  agrees: 3,
  kind: 8,
  clear: 2,
};

/** How well each entity that was mentioned before would fit as the referent of words that end at `at`. */
function referents(reading: Reading, { sentence, said }: Context, at: number, fit: (term: number) => number) {
  const { triples, terms } = reading.input;
  const here = reading.within(sentence);
  const before = reading.within({ first: 0, last: at - 1 });
  const next = here.find(({ first }) => first > at);
  const last = here.findLast((reference) => reference.last < at);
  // In "has B as its capital" and "has B to its west" the value comes before the pronoun.
  const value = PREPOSITIONS.has(reading.key(at - 1)) && reading.key(at) === 'its' ? last : (next ?? last);
  const stated = said.map((triple) => triples[triple]);
  const [earlier, present] = [before, here].map((references) => new Set(references.map(({ term }) => term)));
  return [...new Set([...earlier, ...present])]
    .sort((a, b) => a - b)
    .filter((term) => !terms[term].term.quantity && !terms[term].term.date)
    .map((term) => {
      const isSubject = stated.some(({ subject }) => subject === term);
      const isNeeded =
        !present.has(term) && stated.some(({ subject, object }) => subject === term || object === term);
      const isLinked = stated.some(({ subject, object }) => subject === term && object === value?.term);
      const score =
        (isNeeded ? WEIGHTS.unnamedSubject : 0) +
        (isLinked ? WEIGHTS.nextValue : 0) +
        (isSubject ? WEIGHTS.subject : 0) +
        (before[0]?.term === term ? WEIGHTS.topic : 0) +
        (before.at(-1)?.term === term ? WEIGHTS.recent : 0) -
        (earlier.has(term) ? 0 : WEIGHTS.agrees) +
        fit(term);
      return { term, score, isNeeded, isLinked };
    })
    .sort((a, b) => b.score - a.score);
}

function pronounAt(reading: Reading, context: Context, at: number): Referring | undefined {
  const { language, tokens } = reading.parsed;
  const key = reading.key(at);
  if (!PRONOUNS.get(language.code)?.has(key) || tokens[at].word.allCapitals) return undefined;
  // "Where they speak Tarnish" is said of nobody.
  if (key === 'they' && reading.key(at - 1) === 'where') return undefined;
  const fit = (term: number): number =>
    language.english && isPerson(reading, term) ? (OF_PEOPLE.has(key) ? 1 : -1) * WEIGHTS.agrees : 0;
  const [best, second] = referents(reading, context, at, fit);
  if (!best || best.score <= 0) return undefined;
  // German "sie" has other senses, and French "il" may be empty, so outside English all are doubted.
  const isClear = language.english && best.score - (second?.score ?? 0) >= WEIGHTS.clear;
  return { term: best.term, first: at, last: at, form: 'pronoun', ...(!isClear && { doubt: 'ambiguous' }) };
}

/** "The airport" or "this dish", where the sentence needs an entity that it does not name. */
function descriptionAt(reading: Reading, context: Context, at: number): Referring | undefined {
  const { tokens, language } = reading.parsed;
  const form: Form = DEMONSTRATIVES.has(reading.key(at)) ? 'demonstrative' : 'description';
  if (!language.english || (form === 'description' && reading.key(at) !== 'the')) return undefined;
  const isNoun = (token: number): boolean =>
    token <= context.sentence.last &&
    reading.isFree(token) &&
    !tokens[token].word.isFunctionWord &&
    /^[ -]$/.test(reading.gapBefore(token));
  const isKind = (token: number): boolean => reading.isKindNoun(token);
  let head = [at + 1, at + 2].find((token) => isNoun(at + 1) && isNoun(token) && isKind(token));
  if (head !== undefined && isNoun(head + 1) && isKind(head + 1)) head++;
  if (head === undefined && form === 'demonstrative') head = isNoun(at + 1) ? at + 1 : at;
  if (head === undefined) return undefined;
  // In "the city of Orla" and "the dish Orla cake", the name does the referring.
  const following = reading.key(head + 1) === 'of' ? head + 2 : head + 1;
  if (head > at && reading.owners[following] && reading.gapBefore(following) === ' ') return undefined;
  const { stem } = tokens[head].word;
  const fit = (term: number): number => (isKindOf(reading, term, stem) ? WEIGHTS.kind : 0);
  const [best] = referents(reading, context, head, fit);
  if (!best || !reading.within({ first: 0, last: at }).some(({ term }) => term === best.term))
    return undefined;
  // "The country is Tarn" words a property. "The country's leader" and "the country is led by" do not.
  const isSpokenOf = COPULAS.has(reading.key(head + 1)) && reading.isFree(head + 2);
  const wordsProperty =
    !isSpokenOf &&
    !/['’]s$/.test(reading.words(head)) &&
    context.said.some((triple) => cuesIn(reading, triple, { first: head, last: head }).length);
  const isPredicate = COPULAS.has(reading.key(at - 1));
  const fits = best.isNeeded
    ? !wordsProperty || fit(best.term) > 0
    : fit(best.term) > 0 &&
      !wordsProperty &&
      !isPredicate &&
      (best.isLinked || isSpokenOf || form === 'demonstrative');
  if (!fits) return undefined;
  const isClear = best.isNeeded && fit(best.term) > 0;
  return { term: best.term, first: at, last: head, form, ...(!isClear && { doubt: 'description' }) };
}

export function findAnaphora(
  reading: Reading,
  sentences: readonly Run[],
  placements: readonly Placement[],
): void {
  for (const [index, sentence] of sentences.entries()) {
    const context = {
      sentence,
      said: [...placements.keys()].filter((t) => placements[t].sentence === index),
    };
    for (let at = sentence.first; at <= sentence.last; at++) {
      const found =
        reading.isFree(at) && (pronounAt(reading, context, at) ?? descriptionAt(reading, context, at));
      if (found) reading.add(found);
    }
  }
}
