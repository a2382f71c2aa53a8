/** Words triples as plain English sentences, for the model to compare with a text. Nothing here is drawn from a corpus. */
import { termFor } from '../../../language/terms.ts';
import { splitCamelCase } from '../../../language/tokens.ts';
import type { Triple } from '../../../model/triple.ts';

const LONG_DATE = new Intl.DateTimeFormat('en-US', { dateStyle: 'long', timeZone: 'UTC' });

const inWords = (name: string): string =>
  splitCamelCase(name)
    .replace(/(?<=\p{Ll})(?=\d)|(?<=\d)(?=\p{Lu}\p{Ll})|_/gu, ' ')
    .replace(/\p{Lu}(?=\p{Ll})/gu, (capital) => capital.toLowerCase())
    .trim();

/** A term as a writer would put it. `qualified` keeps what tells it from its namesakes, as in "Bootleg (band)". */
export function spoken(term: string, qualified: boolean): string {
  const { plain, quantity } = termFor(term);
  if (quantity)
    return plain.replace(/(?<=\d)\.0+(?!\d)/, '').replace(/\s*\((.*)\)$/, (_, unit) => ` ${inWords(unit)}`);
  const day = /^\d{4}-\d\d-\d\d(?=$|T00:00:00)/.exec(plain)?.[0];
  if (day && !Number.isNaN(Date.parse(day))) return LONG_DATE.format(Date.parse(day));
  return qualified ? plain : plain.replace(/\s*\([^()]*\)$| (?:language|people)$/, '') || plain;
}

/** By the property's name in words; the first that fits. {P} is that name. */
const FRAMES: [property: RegExp, frame: string][] = [
  [/^(?:birth ?place|place of birth|birth year|year of birth)$/, '{S} was born in {O}'],
  [/^(?:birth ?date|date of birth)$/, '{S} was born on {O}'],
  [/^(?:death ?place|place of death|death year|year of death)$/, '{S} died in {O}'],
  [/^(?:death ?date|date of death)$/, '{S} died on {O}'],
  [/^(?:location|city|town|state|region|county|district|province|municipality)$/, '{S} is in {O}'],
  [/^(?:origin|nationality)$/, '{S} is from {O}'],
  [/^alma mater$/, '{S} studied at {O}'],
  [/^starring$/, '{S} stars {O}'],
  [/^(?:is|are|was|were|has|have|had|can|does) /, '{S} {P} {O}'],
  [/^(?:in|at|on|under) /, '{S} was {P} {O}'],
  [/^[a-z]+[^s]s (?:by|in|at|to|for|with|from|on|as)$/, '{S} {P} {O}'],
  [/ (?:by|of|in|at|to|for|with|from|on|as|after|into|under)$/, '{S} is {P} {O}'],
];

function framesOf(name: string, object: string, several: boolean): string[] {
  const frame = FRAMES.find(([fits]) => fits.test(name))?.[1];
  if (frame) return [frame];
  const { date, plain } = termFor(object);
  const isTime = date !== null || /^\d{4}$/.test(plain);
  if (isTime && /^[a-z]{2,}[^e]ed(?:$| (?:to|in|at|as|by) )/.test(name)) return ['{S} was {P} in {O}'];
  if (/^[a-z]{2,}[^e]ed$/.test(name)) return ['{S} {P} {O}'];
  const isPlural = /[^isu]s$/.test(name) && !/ of |ies$/.test(name) && !termFor(object).quantity;
  const opening = isPlural ? 'One of the' : several ? 'One' : 'The';
  return [`${opening} {P} of {S} is {O}`, name === 'country' ? '{S} is from {O}' : '{S} has {O} as {P}'];
}

/** Without alternatives, as in "club/team", a gloss that gives no unit, or the "name" of "leader name". */
function nameOf(property: string): string {
  const name = inWords(property.split(/(?<=\p{L}{3})\/(?=\p{L}{3})/u)[0]);
  return name.replace(/(?<=\S) \((?!in )[^()]* [^()]*\)$|(?<=(?<!\bform|\both)er|(?<!col)or) name$/, '');
}

/** One or two sentences for each triple, the plainest first. `say` words a subject or an object. */
export function statementsOf(triples: readonly Triple[], say: (term: string) => string): string[][] {
  return triples.map(([subject, property, object]) => {
    const name = nameOf(property);
    // "The genre of X is A" would deny that it is B too.
    const several = triples.some(
      (other) => other[0] === subject && other[1] === property && other[2] !== object,
    );
    const parts = { S: say(subject), P: name, O: say(object) };
    return framesOf(name, object, several).map((frame) => {
      const sentence = frame.replace(/\{([SPO])\}/g, (_, slot: keyof typeof parts) => parts[slot]);
      return sentence.endsWith('.') ? sentence : `${sentence}.`;
    });
  });
}
