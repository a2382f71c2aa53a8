// Proposes a text's layers by rules alone: names, then sentences, then pronouns and descriptions, then wordings.
import { type Bounds, entitiesOf, inOrder, type Mark, MOST_MARKS } from '../../../model/layers.ts';
import { findAnaphora } from './anaphora.ts';
import { findNames } from './names.ts';
import { Reading, type Referring, type Run, type Suggestible } from './reading.ts';
import { placeTriples, splitSentences } from './sentences.ts';
import { findWordings } from './wordings.ts';

/** As in enriched WebNLG, a name's definite article is part of the reference. */
function takeArticles(reading: Reading): void {
  for (const reference of reading.references) {
    const before = reference.first - 1;
    const isArticle = reading.key(before) === 'the' && reading.gapBefore(reference.first) === ' ';
    if (reference.form === 'name' && isArticle && reading.isFree(before))
      reading.widen(reference, before, before);
  }
}

function boundsOf({ parsed: { tokens } }: Reading, { first, last }: Run): Bounds {
  return { start: tokens[first].start, end: tokens[last].end };
}

/** With the signs that belong to it: a minus, a closing bracket, or the last dot of "F.C.". */
function referenceBounds(reading: Reading, reference: Referring): Bounds {
  const { text } = reading.parsed;
  const { plain } = reading.input.terms[reference.term].term;
  let { start, end } = boundsOf(reading, reference);
  const words = text.slice(start, end);
  if (/^[-−+$€£]/.test(plain) && text[start - 1] === plain[0]) start--;
  if (text[end] === '.' && plain.endsWith('.') && end + 1 < text.trimEnd().length) end++;
  if (text[end] === ')' && words.lastIndexOf('(') > words.lastIndexOf(')')) end++;
  else if (/[%!°]/.test(text[end] ?? '') && plain.endsWith(text[end])) end++;
  return { start, end };
}

/** The sentences share out all the text but the spaces between them. An opening quote goes with what it opens. */
function sentenceBounds(reading: Reading, sentences: readonly Run[]): Bounds[] {
  const { text, tokens } = reading.parsed;
  const starts = sentences.map(({ first }) =>
    first
      ? tokens[first].start - (/(?<=\s)\S*$/.exec(reading.gapBefore(first))?.[0].length ?? 0)
      : text.length - text.trimStart().length,
  );
  return starts.map((start, at) => ({
    start,
    end: start + text.slice(start, starts[at + 1]).trimEnd().length,
  }));
}

/** The time grows with the square of the length, so a longer text gets no suggestion. */
const MOST_CHARACTERS = 20_000;

export function suggestMarks(text: Suggestible): Mark[] {
  if (text.wording.length > MOST_CHARACTERS) return [];
  const reading = new Reading(text);
  findNames(reading);
  takeArticles(reading);
  const sentences = splitSentences(reading);
  findAnaphora(reading, sentences, placeTriples(reading, sentences));
  const placements = placeTriples(reading, sentences);
  const entities = new Set(entitiesOf(text.triples));
  return inOrder([
    ...reading.references.flatMap((reference): Mark | Mark[] => {
      const { term, form, doubt } = reference;
      const entity = reading.input.terms[term].text;
      if (!entities.has(entity)) return [];
      return {
        kind: 'reference',
        ...referenceBounds(reading, reference),
        entity,
        form,
        ...(doubt && { doubt }),
      };
    }),
    ...sentenceBounds(reading, sentences).map((bounds, index): Mark => {
      const triples = [...placements.keys()]
        .filter((triple) => placements[triple].sentence === index)
        .sort((a, b) => placements[a].at - placements[b].at);
      const isSure = triples.length > 0 && triples.every((triple) => placements[triple].isSure);
      return { kind: 'sentence', ...bounds, triples, ...(!isSure && { doubt: 'placement' }) };
    }),
    ...findWordings(reading, sentences, placements).map(
      ({ triple, doubt, ...run }): Mark => ({
        kind: 'wording',
        ...boundsOf(reading, run),
        triple,
        ...(doubt && { doubt }),
      }),
    ),
  ]).slice(0, MOST_MARKS);
}
