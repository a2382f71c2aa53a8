import { compareText } from '../common/collections.ts';

/** Terms as WebNLG writes them: `Orla_Bridge`, `opened`, `"1931"^^xsd:gYear`. */
export type Triple = [subject: string, property: string, object: string];

export function tripleText(triple: Triple): string {
  return triple.join(' | ');
}

/** Equal for two lists exactly when they are the same set of triples. */
export function inputKey(triples: readonly Triple[]): string {
  return [...new Set(triples.map(tripleText))].sort(compareText).join('\n');
}

/** An input's pattern is its set of properties. */
export function patternKey(triples: readonly Triple[]): string {
  return [...new Set(triples.map(([, property]) => property))].sort(compareText).join(' | ');
}

/** DART's subject for facts that are of no named thing. No text says it. */
export const NO_SUBJECT = '[TABLECONTEXT]';

const UNNAMED_DIGITS = 12;
const UNNAMED = new RegExp(`^_:[\\da-f]{${UNNAMED_DIGITS}}$`);

/** The term of the node that joins a fact to its qualifiers (see `units.ts`), from a hash of the fact. */
export const unnamedTerm = (hash: string): string => `_:${hash.slice(0, UNNAMED_DIGITS)}`;
export const isUnnamed = (term: string): boolean => term.startsWith('_:') && UNNAMED.test(term);

/** A term as a reader would say it: no quotes, datatype, language tag or underscores. An unnamed node is a dot. */
export function plainTerm(term: string): string {
  if (isUnnamed(term)) return '•';
  const quoted = /^"(.*)"(?:@[\w-]+|\^\^\S+)?$/s.exec(term);
  return (quoted ? quoted[1] : term).replaceAll('_', ' ');
}

/** A term carries no kind, so this goes by its look: quoted, a number or date, or holding a space. */
export function looksLiteral(term: string): boolean {
  return /^"|\s|^[-+−]?[\d.,:/-]+(e[-+]?\d+)?$/i.test(term);
}
