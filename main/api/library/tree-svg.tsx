/** An input's tree as SVG, laid out as on screen. It has its own background, to suit light and dark notebooks. */
import type { ReactNode, SVGProps } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import * as z from 'zod';
import { sum } from '../../common/collections.ts';
import { MOST_TRIPLES } from '../../formats/webnlg.ts';
import {
  ARROW_ROOM,
  allNodes,
  bestLayout,
  type Label,
  LINE_HEIGHT,
  type Point,
  type TreeNode,
} from '../../model/tree-layout.ts';
import { type Triple, tripleText } from '../../model/triple.ts';
import { EspalierError } from './error.ts';

const MARGIN = 8;
const CELL = { width: 900, height: 2000 };
const [INK, MUTED, LINE, ACCENT] = ['#1f2328', '#57606a', '#8c959f', '#2f6f4f'];
const FILLS: Record<TreeNode['kind'], string> = {
  root: ACCENT,
  entity: '#eef1f4',
  literal: 'white',
  unnamed: MUTED,
};

const drawable = z
  .array(z.tuple([z.string(), z.string(), z.string()]))
  .min(1)
  .max(MOST_TRIPLES);

/** No font is at hand, so this errs on the wide side. From U+2E80 on, characters are square. */
const widthOf = (text: string): number =>
  sum([...text].map((character) => (character >= '\u2e80' ? 13 : /[\p{Lu}mw]/u.test(character) ? 9 : 6.6)));

function Box({
  at,
  label,
  ink,
  ...paint
}: { at: Point; label: Label; ink: string } & SVGProps<SVGRectElement>): ReactNode {
  const lines = label.text.split('\n');
  const top = at.y - ((lines.length - 1) * LINE_HEIGHT) / 2;
  return (
    <g>
      <rect
        x={at.x - label.width / 2}
        y={at.y - label.height / 2}
        width={label.width}
        height={label.height}
        {...paint}
      />
      {[...lines.entries()].map(([row, line]) => (
        <text key={row} x={at.x} y={top + row * LINE_HEIGHT} dy="0.35em" fill={ink}>
          {line}
        </text>
      ))}
    </g>
  );
}

function Edge({ label, route }: NonNullable<TreeNode['edge']>): ReactNode {
  const [before, { x, y }] = route.slice(-2);
  const isLevel = before.y === y;
  const at = isLevel
    ? { x: x - ARROW_ROOM - label.width / 2, y }
    : { x, y: y - ARROW_ROOM - label.height / 2 };
  return (
    <g>
      <polyline points={route.map((point) => `${point.x},${point.y}`).join(' ')} fill="none" stroke={LINE} />
      <path d={`M${x},${y}${isLevel ? 'l-7,-4v8' : 'l-4,-7h8'}z`} fill={LINE} />
      <Box at={at} label={label} ink={MUTED} fill="white" />
    </g>
  );
}

export function treeSvg(triples: Triple[]): string {
  if (!drawable.safeParse(triples).success)
    throw new EspalierError(`A tree needs 1 to ${MOST_TRIPLES} triples, each of three strings.`, 'invalid');
  const shown = triples.map(
    (triple) => triple.map((term) => term.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')) as Triple,
  );
  const layout = bestLayout(shown, widthOf, CELL.width, CELL.height);
  const [width, height] = [layout.width, layout.height].map((length) => Math.ceil(length) + 2 * MARGIN);
  const nodes = allNodes(layout.roots);
  return renderToStaticMarkup(
    <svg
      xmlns="http://www.w3.org/2000/svg"
      role="img"
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
    >
      <title>{shown.map(tripleText).join('\n')}</title>
      <rect width={width} height={height} rx={6} fill="white" />
      <g
        transform={`translate(${MARGIN} ${MARGIN})`}
        fontFamily="sans-serif"
        fontSize={12}
        textAnchor="middle"
      >
        {nodes.map(({ id, edge }) => edge && <Edge key={id} {...edge} />)}
        {nodes.map(({ id, kind, label, x, y }) => (
          <Box
            key={id}
            at={{ x, y }}
            label={label}
            ink={kind === 'root' ? 'white' : INK}
            fill={FILLS[kind]}
            stroke={LINE}
            rx={kind === 'literal' ? 0 : 6}
            strokeDasharray={kind === 'literal' ? '3 2' : undefined}
          />
        ))}
      </g>
    </svg>,
  );
}
