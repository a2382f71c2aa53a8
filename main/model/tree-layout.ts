import { groupBy, sum } from '../common/collections.ts';
import { isUnnamed, looksLiteral, plainTerm, type Triple } from './triple.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Label {
  text: string;
  width: number;
  height: number;
}

export interface TreeNode extends Point {
  id: string;
  term: string;
  kind: 'root' | 'entity' | 'literal' | 'unnamed';
  label: Label;
  /** The triple that leads here, and its property. A root has none. */
  edge: { triple: number; label: Label; route: Point[] } | null;
  children: TreeNode[];
}

export interface TreeLayout {
  roots: TreeNode[];
  width: number;
  height: number;
}

export type Measure = (text: string) => number;

export const LINE_HEIGHT = 15;
export const ARROW_ROOM = 12;
const MOST_LINES = 4;
const GAP = 10;
const TRUNK = 14;
const DOT: Label = { text: '', width: 12, height: 12 };

/** Breaks at spaces, after punctuation and inside camelCase; a longer word is cut. */
function wrap(text: string, most: number, measure: Measure, padding: Point): Label {
  const lines = [''];
  for (const piece of text.split(/(?<=[\s/–-])|(?<=\p{Ll})(?=\p{Lu})|(?<=^\S{24})/u)) {
    if (lines.at(-1) && measure((lines.at(-1) + piece).trimEnd()) > most) lines.push(piece);
    else lines[lines.length - 1] += piece;
  }
  const shown = lines
    .slice(0, MOST_LINES)
    .map((line) => (line.length > 48 ? `${line.slice(0, 47)}…` : line.trim()));
  if (lines.length > MOST_LINES) shown[MOST_LINES - 1] += '…';
  return {
    text: shown.join('\n'),
    width: Math.max(...shown.map(measure)) + padding.x,
    height: shown.length * LINE_HEIGHT + padding.y,
  };
}

/** Gives every triple a node of its own, so an input with a cycle or a shared value still draws as a tree. */
function unfold(triples: readonly Triple[], most: number, measure: Measure): TreeNode[] {
  const outgoing = groupBy(triples.keys(), (index) => triples[index][0]);
  const grow = (id: string, term: string, edge: TreeNode['edge']): TreeNode => {
    const indexes = outgoing.get(term) ?? [];
    outgoing.delete(term);
    const kind = isUnnamed(term)
      ? 'unnamed'
      : !edge
        ? 'root'
        : !indexes.length && looksLiteral(term)
          ? 'literal'
          : 'entity';
    const children = indexes.map((triple) =>
      grow(`object${triple}`, triples[triple][2], {
        triple,
        label: wrap(triples[triple][1], most, measure, { x: 6, y: 2 }),
        route: [],
      }),
    );
    return {
      id,
      term,
      kind,
      label: kind === 'unnamed' ? DOT : wrap(plainTerm(term), most, measure, { x: 18, y: 9 }),
      edge,
      children,
      x: 0,
      y: 0,
    };
  };
  const objects = new Set(triples.map(([, , object]) => object));
  const subjects = [...outgoing.keys()].sort((a, b) => Number(objects.has(a)) - Number(objects.has(b)));
  return subjects.flatMap((subject, index) =>
    outgoing.has(subject) ? [grow(`root${index}`, subject, null)] : [],
  );
}

export function allNodes(roots: TreeNode[]): TreeNode[] {
  return roots.flatMap((node) => [node, ...allNodes(node.children)]);
}

function bounded(roots: TreeNode[], width: number): TreeLayout {
  return { roots, width, height: Math.max(...allNodes(roots).map((node) => node.y + node.label.height / 2)) };
}

/** The textbook tree: each subtree has a column of its own, so nothing can overlap. */
export function spreadLayout(triples: readonly Triple[], measure: Measure): TreeLayout {
  const span = (node: TreeNode): number =>
    Math.max(node.label.width + GAP, (node.edge?.label.width ?? 0) + GAP, sum(node.children.map(span)));
  const place = (node: TreeNode, left: number, top: number): void => {
    node.x = left + span(node) / 2;
    node.y = top + node.label.height / 2;
    const bottom = top + node.label.height;
    const below =
      bottom +
      TRUNK +
      8 +
      ARROW_ROOM +
      Math.max(0, ...node.children.map((child) => child.edge?.label.height ?? 0));
    let next = node.x - sum(node.children.map(span)) / 2;
    for (const child of node.children) {
      place(child, next, below);
      next += span(child);
      const bends =
        Math.abs(child.x - node.x) < 1
          ? []
          : [
              { x: node.x, y: bottom + TRUNK },
              { x: child.x, y: bottom + TRUNK },
            ];
      child.edge?.route.push({ x: node.x, y: bottom }, ...bends, { x: child.x, y: below });
    }
  };
  const roots = unfold(triples, 112, measure);
  let left = 0;
  for (const root of roots) {
    place(root, left, 0);
    left += span(root);
  }
  return bounded(roots, left);
}

/** One row for each triple, indented under its subject: for a wide tree in a narrow place. */
export function outlineLayout(triples: readonly Triple[], measure: Measure): TreeLayout {
  let top = 0;
  const place = (node: TreeNode, left: number): void => {
    const height = Math.max(node.label.height, node.edge?.label.height ?? 0);
    node.x = left + node.label.width / 2;
    node.y = top + height / 2;
    top += height + 6;
    const trunk = left + TRUNK;
    const indent =
      trunk + 10 + ARROW_ROOM + Math.max(0, ...node.children.map((child) => child.edge?.label.width ?? 0));
    for (const child of node.children) {
      place(child, indent);
      child.edge?.route.push(
        { x: trunk, y: node.y + node.label.height / 2 },
        { x: trunk, y: child.y },
        { x: indent, y: child.y },
      );
    }
  };
  const roots = unfold(triples, 200, measure);
  for (const root of roots) place(root, 0);
  return bounded(roots, Math.max(...allNodes(roots).map((node) => node.x + node.label.width / 2)));
}

/** Below this scale, labels are hard to read. */
const READABLE = 0.85;

export function bestLayout(
  triples: readonly Triple[],
  measure: Measure,
  width: number,
  height: number,
): TreeLayout {
  const scale = (layout: TreeLayout): number => Math.min(width / layout.width, height / layout.height);
  const [spread, outline] = [spreadLayout(triples, measure), outlineLayout(triples, measure)];
  return scale(spread) >= Math.min(READABLE, scale(outline)) ? spread : outline;
}
