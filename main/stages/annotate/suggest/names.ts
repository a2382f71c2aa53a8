// Names and values: the matcher's mentions, each given to one entity and widened to the whole name.
import { KIND_WORDS } from '../../../language/english.ts';
import { type Mention, mentionsOf } from '../../../language/mentions.ts';
import { statedUnit } from '../../../language/quantities.ts';
import { likeness, type Word } from '../../../language/tokens.ts';
import { CAPITALISES_NOUNS, COPULAS, keysOf } from '../../../language/word-lists.ts';
import type { Reading, Referring, Run } from './reading.ts';

/** A mention with less of the name than this is doubted. */
const SURE_SHARE = 0.7;
/** The least that will do for an entity that has no other mention. */
const LAST_RESORT_SHARE = 0.15;
const WHOLE_SHARE = 0.7;
/** A value of more words than this stays whole, even with another entity's name inside it. */
const LONG_VALUE = 5;

/** They join the parts of a list, or a name and where it is. */
const LINKS = keysOf('and or in');

const CLAUSE_OPENERS = keysOf('with where which who whose that');
const TITLES = keysOf('mr mrs ms dr prof');

interface Candidate extends Run {
  term: number;
  score: number;
  strength: number;
}

/** A mention may have other words inside it, but not a verb or a full stop: "English is the language" is cut. */
function candidateOf(reading: Reading, term: number, { tokens, score, strength }: Mention): Candidate {
  const { words, plain } = reading.input.terms[term].term;
  const cuts = (key: string): boolean =>
    COPULAS.has(key) || CLAUSE_OPENERS.has(key) || (key === 'and' && !/[,&]/.test(plain));
  const runs: Run[] = [];
  for (const token of tokens) {
    const open = runs.at(-1);
    let isCut = !open;
    for (let at = (open?.last ?? token) + 1; at < token; at++) {
      const isOwn = words.some(({ key }) => key === reading.key(at));
      isCut ||= !isOwn && (cuts(reading.key(at)) || /[.;]\s/.test(reading.gapBefore(at)));
    }
    for (let at = (open?.last ?? token) + 1; at <= token; at++)
      isCut ||= words.length < 4 && !plain.includes(',') && reading.gapBefore(at).includes(',');
    if (open && !isCut) open.last = token;
    else runs.push({ first: token, last: token });
  }
  const weight = ({ first, last }: Run): number =>
    reading.parsed.tokens.slice(first, last + 1).filter(({ word }) => word.capitalised).length +
    (last - first) / 10;
  const [run] = runs.sort((a, b) => weight(b) - weight(a));
  // Of two terms that differ only in their spaces, each gets its own spelling.
  const isVerbatim = words.every(({ key }, at) => key === reading.key(run.first + at));
  return { term, ...run, score, strength: isVerbatim ? strength * 1.3 : strength };
}

/** The places that hold nearly all words of a term in order, such as a list or an address. The matcher reads only its head. */
function wholeMentions(reading: Reading, term: number): Candidate[] {
  const { words, date, quantity } = reading.input.terms[term].term;
  const { tokens, language } = reading.parsed;
  const content = words.filter(({ isFunctionWord }) => !isFunctionWord);
  if (date || quantity || content.length < 3) return [];
  const found: Candidate[] = [];
  for (let first = 0; first < tokens.length; first++) {
    let [next, last, held, strangers] = [0, first, 0, 0];
    for (
      let at = first;
      at < tokens.length && next < content.length && strangers < 2 && at - last < 4;
      at++
    ) {
      const { word } = tokens[at];
      const ahead = content
        .slice(next, next + 3)
        .findIndex((own) => likeness(own, word, language.english) > 0);
      if (ahead >= 0) [next, last, held] = [next + ahead + 1, at, held + 1];
      else if (at === first || (COPULAS.has(word.key) && !words.some(({ key }) => key === word.key))) break;
      else if (!word.isFunctionWord) strangers++;
    }
    const score = held / content.length;
    if (score < WHOLE_SHARE) continue;
    found.push({ term, first, last, score, strength: 1.3 * score });
    first = last;
  }
  return found;
}

const rank = ({ first, last, strength }: Candidate): number => strength * (last - first + 3);

function take(reading: Reading, { term, first, last, score }: Candidate): void {
  // "Died" says the value "Deceased", but does not refer to it.
  const isVerb =
    first === last &&
    /ed$/.test(reading.key(first)) &&
    !reading.input.terms[term].term.words.some(({ key }) => key === reading.key(first));
  if (reading.isFree(first, last) && !(isVerb && !reading.parsed.tokens[first].word.capitalised))
    reading.add({ term, first, last, form: 'name', ...(score < SURE_SHARE && { doubt: 'partial' }) });
}

/** Every entity gets its best mention before any gets a second, so that two with one name share the mentions. */
function takeMentions(reading: Reading): void {
  const heads = reading.matches.map(({ own }, term) =>
    own.filter(({ strength }) => strength > 0).map((one) => candidateOf(reading, term, one)),
  );
  // "Orla, Tarn" is two references if Tarn is an entity too, and is named nowhere else.
  const hides = (whole: Candidate): boolean =>
    whole.last - whole.first < LONG_VALUE &&
    heads.some(
      (own, term) =>
        term !== whole.term &&
        own.length > 0 &&
        own.every(({ first, last }) => whole.first <= last && first <= whole.last),
    );
  const wholes = [...heads.keys()]
    .flatMap((term) => wholeMentions(reading, term))
    .filter((one) => !hides(one));
  const candidates = [...wholes, ...heads.flat()].sort((a, b) => rank(b) - rank(a) || a.first - b.first);
  const named = new Set<number>();
  for (const candidate of candidates) {
    if (named.has(candidate.term) || !reading.isFree(candidate.first, candidate.last)) continue;
    take(reading, candidate);
    named.add(candidate.term);
  }
  const { tokens } = reading.parsed;
  for (const candidate of candidates) {
    // A stray word of a name, in lower case, is just a word.
    const isStray = candidate.score < 0.9 && !tokens[candidate.last].word.capitalised;
    if (!isStray) take(reading, candidate);
  }
  for (const [term, [best]] of heads.entries())
    if (
      best &&
      !named.has(term) &&
      best.score >= SURE_SHARE &&
      wholes.some((whole) => whole.first <= best.first && best.last <= whole.last)
    )
      reading.references.push({ term, first: best.first, last: best.last, form: 'name', doubt: 'nested' });
}

function isWordOf({ parsed, input }: Reading, term: number, word: Word): boolean {
  return input.terms[term].term.words.some((own) => likeness(own, word, parsed.language.english) > 0);
}

/** Takes in the neighbouring words that belong to the term: "Orla, Tarn" after "Orla". */
function growOverOwnWords(reading: Reading, reference: Referring): void {
  const { tokens } = reading.parsed;
  const { words } = reading.input.terms[reference.term].term;
  for (const step of [1, -1]) {
    let skipped = 0;
    for (let at = (step > 0 ? reference.last : reference.first) + step; skipped < 3; at += step) {
      const owner = reading.owners[at];
      if (!tokens[at] || (owner && owner.term !== reference.term)) break;
      const { word } = tokens[at];
      const gap = reading.gapBefore(step > 0 ? at : at + 1);
      if (/[.!?]\s/.test(gap) && tokens[step > 0 ? at - 1 : at].word.key.length > 3) break;
      const held = tokens.slice(reference.first, reference.last + 1).filter((t) => t.word.stem === word.stem);
      const isOwn =
        isWordOf(reading, reference.term, word) &&
        held.length < Math.max(1, words.filter(({ stem }) => stem === word.stem).length);
      if (isOwn && skipped && !words.some(({ stem }) => stem === word.stem)) break;
      if (!isOwn && !(step > 0 && LINKS.has(word.key))) break;
      if (word.isFunctionWord && !(isOwn && word.capitalised && step < 0 && word.key !== 'the')) {
        skipped++;
        continue;
      }
      if (owner) reading.drop(owner);
      reading.widen(reference, owner?.first ?? at, owner?.last ?? at);
      if (owner) at = step > 0 ? owner.last : owner.first;
      skipped = 0;
    }
  }
}

/** Takes in the capitalised words that run on from a name: a middle name, a title, or "Airport". */
function growOverCapitals(reading: Reading, reference: Referring): void {
  const { tokens, language } = reading.parsed;
  const { date, quantity } = reading.input.terms[reference.term].term;
  if (CAPITALISES_NOUNS.has(language.code) || date || quantity) return;
  const title = reference.first - 1;
  if (reading.isFree(title) && TITLES.has(reading.key(title))) reading.widen(reference, title, title);
  const runsOn = (at: number, gap: string): boolean =>
    reading.isFree(at) &&
    tokens[at].word.capitalised &&
    !tokens[at].word.isFunctionWord &&
    /^[ -]$/.test(gap) &&
    !reading.input.triples.some(({ cues }) => cues.relation.uses.has(reading.key(at)));
  while (
    !isPossessive(reading, reference.last) &&
    runsOn(reference.last + 1, reading.gapBefore(reference.last + 1))
  )
    reading.widen(reference, reference.last + 1, reference.last + 1);
  const opensSentence = (at: number): boolean => at === 0 || /[.!?]/.test(reading.gapBefore(at));
  while (
    runsOn(reference.first - 1, reading.gapBefore(reference.first)) &&
    !opensSentence(reference.first - 1) &&
    !isPossessive(reading, reference.first - 1)
  )
    reading.widen(reference, reference.first - 1, reference.first - 1);
}

const isPossessive = (reading: Reading, token: number): boolean => /['’]s$/.test(reading.words(token));

function growOverUnit(reading: Reading, reference: Referring): void {
  const { parsed } = reading;
  const number = parsed.numbers.find(({ last }) => last === reference.last);
  const { quantity } = reading.input.terms[reference.term].term;
  // A unit that the value lacks words the property, unless it is written on to the number.
  if (!number || !quantity || (!quantity.hasUnit && reading.gapBefore(reference.last + 1))) return;
  const { end } = statedUnit(parsed, number).span;
  while (reading.isFree(reference.last + 1) && parsed.tokens[reference.last + 1].start < end)
    reading.widen(reference, reference.last + 1, reference.last + 1);
}

const unnamedTerms = (reading: Reading): number[] =>
  [...reading.input.terms.keys()].filter((term) => !reading.referencesTo(term).length);

/** For an entity that is still unnamed, the longest free part of its best mention. */
function takeWeakMentions(reading: Reading): void {
  const wordsProperty = (token: number): boolean =>
    reading.input.triples.some(({ cues }) => cues.relation.stems.has(reading.parsed.tokens[token].word.stem));
  for (const term of unnamedTerms(reading)) {
    const prepared = reading.input.terms[term];
    const runs = mentionsOf(reading.parsed, prepared.term, prepared.aliases, LAST_RESORT_SHARE).flatMap(
      (mention) => {
        const free = mention.tokens.filter(
          (token) =>
            reading.isFree(token) &&
            !/^\p{Ll}+ed$/u.test(reading.words(token)) &&
            !reading.parsed.tokens[token].word.isFunctionWord,
        );
        const isTelling = free.some((token) => !KIND_WORDS.has(reading.key(token)) && !wordsProperty(token));
        const run = { first: free[0], last: free[free.length - 1] };
        return isTelling && reading.isFree(run.first, run.last)
          ? { ...run, score: (mention.score * free.length) / mention.tokens.length }
          : [];
      },
    );
    const [best] = runs.sort((a, b) => b.score - a.score);
    if (best) reading.add({ term, first: best.first, last: best.last, form: 'name', doubt: 'partial' });
  }
}

/** Takes in the nouns that say what kind of thing is named: "the dish Orla cake". */
function growOverKind(reading: Reading, reference: Referring): void {
  const { term } = reading.input.terms[reference.term];
  const { tokens, language } = reading.parsed;
  const before = reference.first - 1;
  if (!language.english || term.date || term.quantity || !reading.isFree(before)) return;
  if (!reading.isKindNoun(before) || reading.gapBefore(reference.first) !== ' ') return;
  const isRole = reading.input.triples.some(
    ({ object, cues }) => object === reference.term && cues.relation.stems.has(tokens[before].word.stem),
  );
  const article = [1, 2, 3]
    .map((back) => before - back)
    .find((at) => !reading.isFree(at) || tokens[at].word.isFunctionWord);
  if (
    !isRole &&
    article !== undefined &&
    reading.key(article) === 'the' &&
    !COPULAS.has(reading.key(article - 1))
  )
    reading.widen(reference, article + 1, before);
}

export function findNames(reading: Reading): void {
  takeMentions(reading);
  takeWeakMentions(reading);
  const each = (grow: (reading: Reading, reference: Referring) => void): void => {
    for (const reference of [...reading.references])
      if (reading.owners[reference.first] === reference) grow(reading, reference);
  };
  each(growOverOwnWords);
  each(growOverUnit);
  each(growOverCapitals);
  each(growOverKind);
}
