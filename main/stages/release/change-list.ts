import { formatCount } from '../../common/counts.ts';
import { markdownTable, markdownText } from '../../common/markdown.ts';
import { diffPieces } from '../../common/word-diff.ts';
import { type Triple, tripleText } from '../../model/triple.ts';
import type { Difference } from './diff.ts';

export const CHANGE_KINDS = [
  'text changed',
  'text added',
  'text removed',
  'input changed',
  'input added',
  'input removed',
  'input moved',
  'property renamed',
  'layers changed',
  'layers added',
  'layers removed',
] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

/** One line of a change list. */
export interface Change {
  kind: ChangeKind;
  category: string;
  before: string | null;
  after: string | null;
  triples: Triple[];
  input?: string;
  split?: string | null;
  eid?: string | null;
  lid?: string | null;
  lang?: string;
  /** Of a renamed property: how many inputs it is renamed in. */
  inputs?: number;
}

const written = (triples: Triple[] | null): string | null => triples?.map(tripleText).join('\n') ?? null;
const HOW = ['changed', 'added', 'removed'] as const;

export function changesOf({ texts, inputs, layers, renamedProperties }: Difference): Change[] {
  return [
    ...HOW.flatMap((how) => texts[how].map((change): Change => ({ ...change, kind: `text ${how}` }))),
    ...HOW.flatMap((how) =>
      inputs[how].map(
        ({ before, after, ...place }): Change => ({
          ...place,
          kind: `input ${how}`,
          triples: after ?? before ?? [],
          before: written(before),
          after: written(after),
        }),
      ),
    ),
    ...inputs.moved.map(
      (move): Change => ({ ...move, kind: 'input moved', before: move.from, after: move.split }),
    ),
    ...renamedProperties.map(
      ({ from, to, ...rest }): Change => ({
        ...rest,
        kind: 'property renamed',
        before: from,
        after: to,
        triples: [],
      }),
    ),
    ...HOW.flatMap((how) => layers[how].map((change): Change => ({ ...change, kind: `layers ${how}` }))),
  ];
}

export function countChanges(changes: readonly Change[]): { kind: ChangeKind; count: number }[] {
  return CHANGE_KINDS.map((kind) => ({
    kind,
    count: changes.filter((change) => change.kind === kind).length,
  }));
}

/** As `git diff --word-diff` writes it: `opened in [-1913-]{+1931+}.` */
export function wordDiff({ before, after }: Pick<Change, 'before' | 'after'>): string {
  if (before === null || after === null) return before ?? after ?? '';
  return diffPieces(before, after)
    .map(({ kind, text }) => ({ same: text, removed: `[-${text}-]`, added: `{+${text}+}` })[kind])
    .join('');
}

export function placeText({ split, category, triples, eid, lid, inputs }: Change): string {
  if (inputs) return `${category}, ${formatCount(inputs)} ${inputs === 1 ? 'input' : 'inputs'}`;
  return [split, category, triples.length, eid, lid].filter(Boolean).join('/');
}

export function changeTable(changes: readonly Change[]): (string | number | null)[][] {
  const header = 'change split category size eid lid lang before after word_diff triples inputs';
  return [
    header.split(' '),
    ...changes.map((change) => [
      change.kind,
      change.split ?? null,
      change.category,
      change.triples.length || null,
      change.eid ?? null,
      change.lid ?? null,
      change.lang ?? null,
      change.before,
      change.after,
      change.before !== null && change.after !== null ? wordDiff(change) : null,
      written(change.triples),
      change.inputs ?? null,
    ]),
  ];
}

export function changeMarkdown(from: string, to: string, changes: readonly Change[]): string {
  const counts = countChanges(changes).filter(({ count }) => count);
  const blocks = counts.flatMap(({ kind, count }) => [
    `## ${kind[0].toUpperCase()}${kind.slice(1)} (${formatCount(count)})`,
    markdownTable([
      ['Where', 'What'],
      ...changes
        .filter((change) => change.kind === kind)
        .map((change) => [placeText(change), wordDiff(change).replaceAll('\n', '; ')]),
    ]),
  ]);
  const title = `# Changes from ${markdownText(from)} to ${markdownText(to)}`;
  return `${[title, ...(blocks.length ? blocks : ['Nothing has changed.'])].join('\n\n')}\n`;
}
