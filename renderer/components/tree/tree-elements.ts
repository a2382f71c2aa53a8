import type { ElementDefinition } from 'cytoscape';
import {
  ARROW_ROOM,
  allNodes,
  type Point,
  type TreeLayout,
  type TreeNode,
} from '../../../main/model/tree-layout.ts';

const offset = (point: Point, node: TreeNode): string => `${point.x - node.x}px ${point.y - node.y}px`;

/** Cytoscape takes a bend as a share of the way between the ends, and a distance to the side. */
function bendsOf(route: Point[]): { weights: number[]; distances: number[] } {
  const [from, to] = [route[0], route[route.length - 1]];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  const bends = route.length > 2 ? route.slice(1, -1) : [{ x: from.x + dx / 2, y: from.y + dy / 2 }];
  return {
    weights: bends.map(({ x, y }) => ((x - from.x) * dx + (y - from.y) * dy) / length ** 2),
    distances: bends.map(({ x, y }) => ((y - from.y) * dx - (x - from.x) * dy) / length),
  };
}

function edgeTo(parent: TreeNode, child: TreeNode): ElementDefinition[] {
  if (!child.edge) return [];
  const { triple, label, route } = child.edge;
  const [beforeLast, last] = route.slice(-2);
  const extent = beforeLast.y === last.y ? label.width : label.height;
  const ends = { from: offset(route[0], parent), to: offset(last, child) };
  const text = { label: label.text, labelOffset: ARROW_ROOM + extent / 2 };
  return [
    {
      data: {
        id: `triple${triple}`,
        source: parent.id,
        target: child.id,
        triple,
        ...ends,
        ...text,
        ...bendsOf(route),
      },
    },
  ];
}

/** Triple N is the edge `tripleN`, which leads to the node `objectN`. */
export function treeElements(layout: TreeLayout): ElementDefinition[] {
  const nodes = allNodes(layout.roots);
  return [
    ...nodes.map(({ id, term, kind, label, edge, x, y }) => ({
      data: { id, term, triple: edge?.triple, label: label.text, width: label.width, height: label.height },
      classes: kind,
      position: { x, y },
    })),
    ...nodes.flatMap((parent) => parent.children.flatMap((child) => edgeTo(parent, child))),
  ];
}
