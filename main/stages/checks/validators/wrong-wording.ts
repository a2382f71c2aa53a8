import { type Family, familiesWorded } from '../../../language/families.ts';
import type { PreparedTriple } from '../../../language/prepare.ts';
import { isWordFor } from '../../../language/relation.ts';
import { inWords, linksIn, quoted, spanOf, tripleNear, wordFor } from './places.ts';
import type { Fault, Subject, Validator } from './validator.ts';

/** A wording that a curator gave another property, where the triple has none of its own. */
function othersWordings(subject: Subject): Fault[] {
  const { text, tokens, input, prepared } = subject;
  return (input.lexicon?.others ?? []).flatMap(([property, phrase]) => {
    const start = text.indexOf(phrase);
    const first = start < 0 ? -1 : tokens.findIndex((token) => token.start === start);
    if (first < 0 || !tokens.some(({ end }) => end === start + phrase.length)) return [];
    const words = tokens.flatMap((token, at) =>
      token.start >= start && token.end <= start + phrase.length ? at : [],
    );
    const triple = linksIn(subject).findIndex((links) => links.some((token) => words.includes(token)));
    if (triple < 0 || prepared.triples.some((own) => wordFor(subject, own, words) !== undefined)) return [];
    if (wordFor(subject, prepared.triples[triple], linksIn(subject)[triple]) !== undefined) return [];
    const message = `“${phrase}” words the “${inWords(property)}”, and the data gives the “${inWords(prepared.triples[triple].property)}”. Reword it.`;
    return [{ message, span: { start, end: start + phrase.length }, triple }];
  });
}

const isInData = (families: readonly Family[], dataWords: ReadonlySet<string>): boolean =>
  [...dataWords].some((key) => families.some(({ uses }) => uses.has(key)));

export const wrongWording: Validator = (subject) => {
  const { text, tokens, language, matching, prepared, dataWords } = subject;
  const faults = subject.input.lexicon?.others ? othersWordings(subject) : [];
  for (let at = 0; at < tokens.length; at++) {
    const { word, start, end } = tokens[at];
    const families =
      matching.named[at] || word.isFunctionWord ? undefined : familiesWorded(word, language.english);
    // French "ne" is not "né".
    if (!families || text.slice(start, end).toLowerCase() === 'ne') continue;
    const fits = ({ cues: { relation } }: PreparedTriple): boolean =>
      families.some(({ name }) => relation.allowed.has(name)) || isWordFor(relation, word, language.english);
    const links = linksIn(subject);
    const linked = prepared.triples.flatMap((_, index) => (links[index].includes(at) ? index : []));
    const isInInput = prepared.triples.some(fits);
    if (
      linked.some((index) => fits(prepared.triples[index])) ||
      (!isInInput && isInData(families, dataWords))
    )
      continue;
    const isVital = families[0].name === 'birth' || families[0].name === 'death';
    const triple = linked[0] ?? (!isInInput && isVital ? tripleNear(subject, at) : -1);
    if (triple < 0 || faults.some((fault) => fault.triple === triple)) continue;
    const own = prepared.triples[triple];
    const isMeasure = prepared.terms[own.object].term.quantity !== null;
    // An area that is no quantity, such as the riverside, is some other relation.
    const known = own.cues.relation.families.filter(({ measures }) => isMeasure || !measures);
    if ((!known.length && (isInInput || !isVital)) || (families[0].measures && !isMeasure)) continue;
    const isTime = prepared.terms[own.object].term.date !== null || isMeasure;
    if (isTime && families[0].name === 'residence') continue;
    // A word that another triple calls for is wrong here only if this triple is worded nowhere.
    const searched = isInInput
      ? tokens.flatMap((_, token) => (matching.named[token] ? [] : token))
      : links[triple];
    if ((isInInput || !isVital) && wordFor(subject, own, searched) !== undefined) continue;
    // Nearly anything is done in a place.
    if (
      !isVital &&
      own.cues.relation.allowed.has('location') &&
      !isMeasure &&
      tokens[at + 1]?.word.key === 'in' &&
      families[0].name !== 'burial'
    )
      continue;
    if (isInInput && !(isVital && known.some(({ name }) => name === 'birth' || name === 'death'))) continue;
    const span = spanOf(subject, at);
    faults.push({
      message: `${quoted(subject, span)} words another relation than the “${inWords(own.property)}” in the data. Reword it.`,
      span,
      triple,
    });
  }
  return faults;
};
