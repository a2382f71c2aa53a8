// What follows from a text's marks: the entities' tags, the template, and spans as other programs count them.
import {
  type Annotated,
  entitiesOf,
  inOrder,
  layerOf,
  type Mark,
  marksOf,
  type Reference,
} from './layers.ts';
import type { Triple } from './triple.ts';

/** AGENT for a subject, PATIENT for an object, and BRIDGE for both. `given` tags are kept, and not given again. */
export function entityTags(
  triples: readonly Triple[],
  given: readonly [tag: string, entity: string][] = [],
): Map<string, string> {
  const tags = new Map(given.map(([tag, entity]) => [entity, tag]));
  const taken = new Set(given.map(([tag]) => tag));
  const [subjects, objects] = [0, 2].map((slot) => new Set(triples.map((triple) => triple[slot])));
  for (const entity of entitiesOf(triples)) {
    if (tags.has(entity)) continue;
    const role = !objects.has(entity) ? 'AGENT' : subjects.has(entity) ? 'BRIDGE' : 'PATIENT';
    let number = 1;
    while (taken.has(`${role}-${number}`)) number++;
    taken.add(`${role}-${number}`);
    tags.set(entity, `${role}-${number}`);
  }
  return tags;
}

/** The references that a template replaces: of two that overlap, the earlier or else the longer. */
export function outerReferences(marks: readonly Mark[]): Reference[] {
  const outer: Reference[] = [];
  for (const reference of inOrder(marksOf(marks, 'reference')))
    if (reference.end > reference.start && reference.start >= (outer.at(-1)?.end ?? 0)) outer.push(reference);
  return outer;
}

/** The text with a tag in place of each reference. */
export function templateOf(
  { wording, triples, marks }: Annotated,
  tags: ReadonlyMap<string, string> = entityTags(triples),
): string {
  let [template, done] = ['', 0];
  // A tag must not run into the letters or digits beside it, as it would in a text without spaces.
  const add = (part: string): void => {
    template +=
      /[\p{L}\p{N}\p{M}]$/u.test(template.slice(-2)) && /^[\p{L}\p{N}]/u.test(part) ? ` ${part}` : part;
  };
  for (const { start, end, entity } of outerReferences(marks)) {
    add(wording.slice(done, start));
    add(tags.get(entity) ?? entity);
    done = end;
  }
  add(wording.slice(done));
  return template;
}

export const OFFSET_UNIT = 'code points';

/** A mark in a file. All have the same fields, as columnar readers need. */
export interface ExportedSpan {
  layer: string;
  /** In code points, so that Python's `text[start:end]` gives `text`. */
  start: number;
  end: number;
  text: string;
  /** A reference's form, a wording's property, or the label in a project's own layer. */
  label: string;
  entity: string;
  /** Positions in the input, from 0. */
  triples: number[];
}

const codePoints = (text: string, units: number): number =>
  units - (text.slice(0, units).match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0);

export function exportedSpan(mark: Mark, { wording, triples }: Omit<Annotated, 'marks'>): ExportedSpan {
  const span = {
    layer: layerOf(mark),
    start: codePoints(wording, mark.start),
    end: codePoints(wording, mark.end),
    text: wording.slice(mark.start, mark.end),
    label: '',
    entity: '',
    triples: [],
  };
  if (mark.kind === 'reference') return { ...span, label: mark.form, entity: mark.entity };
  if (mark.kind === 'sentence') return { ...span, triples: mark.triples };
  if (mark.kind === 'wording') return { ...span, label: triples[mark.triple][1], triples: [mark.triple] };
  return { ...span, label: mark.label };
}
