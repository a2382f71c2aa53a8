import type { Span } from '../../../language/model.ts';
import type { Subject } from '../validators/validator.ts';

/** A place where the text names a term, by its index in the prepared input. */
export interface Naming extends Span {
  term: number;
  /** By the name's own words, and not by a related one such as "Danish" for Denmark. */
  outright: boolean;
}

const NEUTRAL_NAMES = 'Alba Corin Delta Elm Fargo Hale Ida Juno Kent Luna Milo Nova'.split(' ');
/** Of a mention's strength to its score, which falls with each word that is not the name's own. */
const OUTRIGHT_FROM = 0.85;

function namingsIn({ tokens, matching, language }: Subject): Naming[] {
  const all = matching.terms.flatMap(({ own }, term) =>
    own.map(({ tokens: places, strength, score }) => ({
      term,
      start: tokens[places[0]].start,
      end: tokens[places[places.length - 1]].end,
      // Elsewhere a name is inflected or translated, and so is seldom the data's own word.
      outright: !language.english || strength >= OUTRIGHT_FROM * score,
    })),
  );
  const apart: Naming[] = [];
  for (const naming of all.sort((a, b) => a.start - b.start || b.end - a.end))
    if (naming.start >= (apart.at(-1)?.end ?? 0)) apart.push(naming);
  return apart;
}

/**
 * A text with a neutral name for each term. A model that knows which is a city and which a country overlooks that
 * they have changed places; with neutral names it must go by the grammar.
 */
export class Masks {
  /** In order, and not overlapping. */
  readonly namings: Naming[];
  private readonly text: string;
  private readonly names: string[];
  private readonly hidden: Set<Naming>;

  /** `spoken` has each term's real name, which it keeps if the text never names it outright. */
  constructor(text: string, subject: Subject, spoken: readonly string[]) {
    this.text = text;
    this.namings = namingsIn(subject);
    this.hidden = new Set(this.namings.filter(({ outright }) => outright));
    const masked = new Set([...this.hidden].map(({ term }) => term));
    this.names = spoken.map((name, at) => (masked.has(at) ? (NEUTRAL_NAMES[at] ?? `Item ${at}`) : name));
  }

  nameOf(term: number): string {
    return this.names[term];
  }

  /** A part of the text, in which two namings may be `exchanged`. */
  over({ start, end }: Span, exchanged: readonly Naming[] = []): string {
    let [masked, copied] = ['', start];
    for (const naming of this.namings.filter((each) => start <= each.start && each.end <= end)) {
      const shown = exchanged.includes(naming) ? exchanged[1 - exchanged.indexOf(naming)] : naming;
      const name = this.hidden.has(shown) ? this.names[shown.term] : this.text.slice(shown.start, shown.end);
      masked += this.text.slice(copied, naming.start) + name;
      copied = naming.end;
    }
    return masked + this.text.slice(copied, end);
  }
}
