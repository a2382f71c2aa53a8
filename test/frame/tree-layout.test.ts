import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  ARROW_ROOM,
  allNodes,
  bestLayout,
  outlineLayout,
  spreadLayout,
} from '../../main/model/tree-layout.ts';
import { treeElements } from '../../renderer/components/tree/tree-elements.ts';

const measure = (text) => text.length * 6.5;
const term = fc.constantFrom(
  'A',
  'Orla_Bridge',
  '1931',
  '"x"',
  'A_very_long_name_of_a_place,_in_a_far_county',
  'w'.repeat(90),
);
const property = fc.constantFrom('of', 'elevationAboveTheSeaLevelInMetres', 'leader');
const inputs = fc.array(fc.tuple(term, property, term), { minLength: 1, maxLength: 7 });

function boxes(layout) {
  return allNodes(layout.roots).flatMap((node) => {
    const own = { ...node.label, x: node.x, y: node.y };
    if (!node.edge) return [own];
    const { label, route } = node.edge;
    const [from, to] = route.slice(-2);
    const centre =
      from.y === to.y
        ? { x: to.x - ARROW_ROOM - label.width / 2, y: to.y }
        : { x: to.x, y: to.y - ARROW_ROOM - label.height / 2 };
    return [own, { ...label, ...centre }];
  });
}

test.each([spreadLayout, outlineLayout])(
  '%o draws every triple once, with no labels overlapping',
  (layOut) => {
    fc.assert(
      fc.property(inputs, (triples) => {
        const layout = layOut(triples, measure);
        const edges = treeElements(layout).filter(({ data }) => data.source);
        expect(edges.map(({ data }) => data.triple).sort()).toEqual([...triples.keys()]);
        const all = boxes(layout);
        const overlaps = (a, b) =>
          Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;
        expect(all.filter((a, index) => all.slice(index + 1).some((b) => overlaps(a, b)))).toEqual([]);
      }),
    );
  },
);

test('the root is on top, literals differ from entities, and a narrow place gets the outline', () => {
  const triples = [
    ['Orla', 'length', '41.5 (metres)'],
    ...'abcdef'
      .split('')
      .map((name) => ['Orla_Bridge', `property${name}`, name === 'a' ? 'Orla' : `Some_place_${name}`]),
  ];
  const wide = allNodes(bestLayout(triples, measure, 1200, 300).roots);
  expect(wide.slice(0, 3).map(({ term, kind }) => [term, kind])).toEqual([
    ['Orla_Bridge', 'root'],
    ['Orla', 'entity'],
    ['41.5 (metres)', 'literal'],
  ]);
  expect(new Set(wide.map(({ y }) => y)).size).toBe(3);
  expect(new Set(allNodes(bestLayout(triples, measure, 400, 300).roots).map(({ y }) => y)).size).toBe(8);
});
