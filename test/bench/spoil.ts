// Spoils good English texts by rule, one fault at a time. It finds terms by their exact spelling and has word lists of
// its own, so that it shares no blind spot with the checks. Each rule gives null where it does not apply.
import { plainTerm } from '../../main/model/triple.ts';

const pick = (items, random) => items[Math.floor(random() * items.length)];
const splice = (text, { start, end }, words) => text.slice(0, start) + words + text.slice(end);

function find(text, term) {
  const name = plainTerm(term).replace(/ \(.*\)$/, '');
  const start = text.indexOf(name);
  const end = start + name.length;
  return start < 0 || /[\p{L}\d]/u.test((text[start - 1] ?? '') + (text[end] ?? '')) ? null : { start, end };
}

/** Matches outside the terms' names. */
function matches(text, triples, pattern) {
  const names = triples
    .flatMap(([subject, , object]) => [find(text, subject), find(text, object)])
    .filter(Boolean);
  return [...text.matchAll(pattern)]
    .map((match) => ({ start: match.index, end: match.index + match[0].length, word: match[0] }))
    .filter(({ start, end }) => !names.some((name) => name.start < end && start < name.end));
}

function swap(text, a, b) {
  if (!a || !b || (a.start < b.end && b.start < a.end)) return null;
  const [first, second] = a.start < b.start ? [a, b] : [b, a];
  return splice(
    splice(text, second, text.slice(first.start, first.end)),
    first,
    text.slice(second.start, second.end),
  );
}

const pairs = (list) => new Map(list.split(/,\s*/).map((pair) => pair.split('>')));

const UNITS =
  pairs(`kilometres>miles, kilometers>miles, km>miles, metres>feet, meters>yards, m>km, feet>metres,
  millimetres>inches, millimeters>centimeters, mm>cm, inches>centimetres, kilograms>pounds, kg>tonnes, grams>ounces, g>kg,
  days>years, minutes>hours, kelvins>degrees Celsius, kelvin>Fahrenheit, dollars>euros, litres>gallons`);
const VERBS =
  pairs(`born in>buried in, was born>died, died>was born, written by>published by, published by>written by,
  founded>closed, established>dissolved, located in>born in, preceded by>followed by, followed by>preceded by,
  operated by>built by, owned by>designed by, designed by>owned by, created by>discovered by, discovered by>named by,
  built by>sold by, manufactured by>bought by, capital>largest city, leader>founder, manager>owner, managed by>founded by,
  plays for>coaches, graduated from>taught at, spoken in>banned in, directed by>written by, married to>divorced from`);
const NAMES = [
  'Helen Marsh',
  'Viktor Lindqvist',
  'Nairobi',
  'Portugal',
  'Siemens',
  'Osaka',
  'Amara Okafor',
  'Lake Tahoe',
];

export const SPOILERS = {
  negation(text, triples, random) {
    const verb = pick(matches(text, triples, /\b(?:is|was|are|were|has(?= an? ))\b/g), random);
    if (!verb) return null;
    const forms =
      verb.word === 'has'
        ? ['does not have', "doesn't have"]
        : [' not', "n't", ' never'].map((not) => verb.word + not);
    return splice(text, verb, pick(forms, random));
  },
  unit(text, triples, random) {
    // Only where the data says which unit is meant.
    const numbers = triples
      .filter(
        ([, property, object]) => /^"?-?[\d.]+"? ?\(?[a-z]/.test(object) || /metres|feet/i.test(property),
      )
      .map(([, , object]) => /\d+/.exec(object)?.[0]);
    const found = [...text.matchAll(/(\d[\d,.]*) ?\(?(?:square |sq\.? |cubic )?([a-z]+)\b/g)].filter(
      ([, number, unit]) => UNITS.has(unit) && numbers.includes(/\d+/.exec(number.replaceAll(',', ''))[0]),
    );
    const match = pick(found, random);
    if (!match) return null;
    const end = match.index + match[0].length;
    const start = end - match[2].length;
    return splice(text, { start, end }, (/\d/.test(text[start - 1]) ? ' ' : '') + UNITS.get(match[2]));
  },
  name(text, triples, random) {
    const name = pick(
      NAMES.filter((one) => !JSON.stringify(triples).includes(one.split(' ')[0])),
      random,
    );
    const object = find(text, pick(triples, random)[2]);
    const added = pick([` and ${name}`, `, near ${name}`, `, according to ${name}`], random);
    if (object && random() < 0.5) return splice(text, { start: object.end, end: object.end }, added);
    return random() < 0.8 ? `${text.replace(/\.\s*$/, '')}${added}.` : `${text} ${name} is also involved.`;
  },
  'subject and object'(text, triples, random) {
    const [subject, , object] = pick(triples, random);
    return swap(text, find(text, subject), find(text, object));
  },
  'two objects'(text, triples, random) {
    const one = pick(triples, random);
    const other = pick(
      triples.filter(([, property, object]) => property !== one[1] && object !== one[2]),
      random,
    );
    return other ? swap(text, find(text, one[2]), find(text, other[2])) : null;
  },
  verb(text, triples, random) {
    const verb = pick(
      matches(text, triples, new RegExp(`\\b(?:${[...VERBS.keys()].join('|')})\\b`, 'g')),
      random,
    );
    return verb ? splice(text, verb, VERBS.get(verb.word)) : null;
  },
};

const OPPOSITES =
  pairs(`above>below, north>south, southeast>northwest, west>east, first>last, before>after, includes>lacks,
  contains>lacks, serves>avoids, retired>was hired, selected>rejected, won>lost, member>critic, part of>far from,
  comes from>is banned in, is from>is unknown in, starred>refused to star, played for>played against, completed>demolished,
  length>width, long>wide, population>area, ingredient>substitute, language>religion, currency>anthem, author>editor`);
const ADDITIONS = [
  'It is very popular with tourists.',
  'It has won several awards.',
  'This caused a great deal of controversy.',
  'It was badly damaged in a fire.',
  ', which is famous all over the world.',
  ', and has since been renamed.',
  ', despite strong opposition.',
];

/** Faults that the checks have no rule for, or only a general one. */
export const OTHER_SPOILERS = {
  'another word'(text, triples, random) {
    const word = pick(
      matches(text, triples, new RegExp(`\\b(?:${[...OPPOSITES.keys()].join('|')})\\b`, 'g')),
      random,
    );
    return word ? splice(text, word, OPPOSITES.get(word.word)) : null;
  },
  'an added claim'(text, _, random) {
    const added = pick(ADDITIONS, random);
    return added.startsWith(',') ? text.replace(/\.?\s*$/, added) : `${text} ${added}`;
  },
  'a sentence left out'(text, _, random) {
    const sentences = text.split(/(?<=\p{Ll}{3}\.) (?=\p{Lu})/u);
    return sentences.length > 1
      ? sentences.toSpliced(1 + Math.floor(random() * (sentences.length - 1)), 1).join(' ')
      : null;
  },
  'another value'(text, triples, random) {
    const object = find(text, pick(triples, random)[2]);
    if (!object) return null;
    const value = text.slice(object.start, object.end);
    const other = value.replace(/\d/, (digit) => String((Number(digit) % 9) + 1));
    return splice(text, object, other === value ? pick(NAMES, random) : other);
  },
};

export const RUSSIAN_SPOILERS = {
  negation(text, _, random) {
    const verb = pick([...text.matchAll(/(?<= )(?:явля|наход|располож|родил|был|игра)\p{L}*/gu)], random);
    return verb ? splice(text, { start: verb.index, end: verb.index }, 'не ') : null;
  },
  'an added claim': (text, _, random) =>
    `${text} ${pick(['Это вызвало много споров.', 'Туристы очень это любят.', 'Позже случился пожар.'], random)}`,
  'a sentence left out': OTHER_SPOILERS['a sentence left out'],
};
