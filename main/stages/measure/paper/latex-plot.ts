/**
 * A plot as a TikZ figure, set in the article's own font. It is translated from the plot's SVG, so each plot is
 * drawn by one piece of code. Only what our plots use is known: straight paths, and groups that are translated.
 */
import { SaxesParser } from 'saxes';
import type { Plot } from '../plots/plots.tsx';
import { plotSvg } from '../report/html.tsx';
import { latexCaption, latexLabel } from './latex-table.ts';
import { latexText } from './latex-text.ts';

/** Points for a unit of the SVG. The picture then shrinks to the column, and its labels to about 7 points. */
const UNIT = 0.54;
const MOST_POINTS_HIGH = 460;
const WIDEST_IN_ONE_COLUMN = 600;
const ANCHORS: Record<string, string> = { middle: 'base', end: 'base east' };
const INHERITED = ['fill', 'stroke', 'stroke-width', 'stroke-linecap', 'text-anchor'];

type Attributes = Record<string, string | undefined>;
type Point = [x: number, y: number];

const numbersIn = (text: string = ''): number[] => (text.match(/-?[\d.]+(?:e-?\d+)?/g) ?? []).map(Number);

function colour(hex: string): string {
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  return `{rgb,255:red,${red};green,${green};blue,${blue}}`;
}

function pathOf(data: string, at: (...point: Point) => string): string {
  let [x, y] = [0, 0];
  const steps = [...data.matchAll(/([a-z])([^a-df-z]*)/gi)].map(([, letter, rest]) => {
    const command = letter.toUpperCase();
    const [fromX, fromY] = letter === command ? [0, 0] : [x, y];
    const [first, second] = numbersIn(rest);
    if (!'MLHV'.includes(command)) throw new Error(`A plot's path has the command ${letter}.`);
    if (command !== 'V') x = fromX + first;
    if (command !== 'H') y = fromY + (command === 'V' ? first : second);
    return `${command === 'M' ? '' : '-- '}${at(x, y)}`;
  });
  return steps.join(' ');
}

function outlineOf(element: string, own: Attributes, at: (...point: Point) => string): string {
  const [x, y, width, height, cx, cy, r, x1, y1, x2, y2] = 'x y width height cx cy r x1 y1 x2 y2'
    .split(' ')
    .map((name) => Number(own[name] ?? 0));
  if (element === 'rect') return `${at(x, y)} rectangle ${at(x + width, y + height)}`;
  if (element === 'circle') return `${at(cx, cy)} circle[radius=${r}]`;
  if (element === 'line') return `${at(x1, y1)} -- ${at(x2, y2)}`;
  if (element === 'polyline') return own.points ? pathOf(`M${own.points.replaceAll(' ', 'L')}`, at) : '';
  return element === 'path' ? pathOf(own.d ?? '', at) : '';
}

function styleOf(element: string, own: Attributes): string[] {
  const [opacity, thickness] = [own['fill-opacity'], own['stroke-width']].map((value) => Number(value ?? 1));
  const isFilled = own.fill?.startsWith('#') && opacity > 0 && element !== 'line';
  const isDrawn = own.stroke?.startsWith('#') && thickness > 0;
  return [
    isFilled ? [`fill=${colour(own.fill ?? '')}`, ...(opacity < 1 ? [`fill opacity=${opacity}`] : [])] : [],
    isDrawn ? [`draw=${colour(own.stroke ?? '')}`, `line width=${(thickness * UNIT).toFixed(2)}pt`] : [],
    isDrawn && own['stroke-linecap'] === 'round' ? 'line cap=round' : [],
    isDrawn && own['stroke-dasharray'] ? 'dashed' : [],
  ].flat();
}

function pictureOf(svg: string): { width: number; height: number; commands: string[] } {
  const picture = { width: 0, height: 0, commands: [] as string[] };
  const open: { element: string; own: Attributes; origin: Point }[] = [];
  const at = (x: number, y: number): string => {
    const { origin } = open[open.length - 1];
    return `(${+(origin[0] + x).toFixed(2)},${+(origin[1] + y).toFixed(2)})`;
  };
  const parser = new SaxesParser();
  parser.on('opentag', ({ name: element, attributes }) => {
    const parent = open.at(-1);
    const own: Attributes = {
      ...Object.fromEntries(INHERITED.map((name) => [name, parent?.own[name]])),
      ...attributes,
    };
    const [right = 0, down = 0] = numbersIn(own.transform);
    open.push({ element, own, origin: [(parent?.origin[0] ?? 0) + right, (parent?.origin[1] ?? 0) + down] });
    if (!parent) Object.assign(picture, { width: Number(own.width), height: Number(own.height) });
    const [outline, style] = [outlineOf(element, own, at), styleOf(element, own)];
    if (outline && style.length) picture.commands.push(`\\path[${style.join(',')}] ${outline};`);
  });
  parser.on('text', (text) => {
    const { element, own = {} } = open.at(-1) ?? {};
    if (element !== 'text') return;
    const words = own['font-weight'] ? `\\textbf{${latexText(text)}}` : latexText(text);
    const anchor = ANCHORS[own['text-anchor'] ?? ''] ?? 'base west';
    picture.commands.push(
      `\\node[anchor=${anchor}] at ${at(Number(own.x ?? 0), Number(own.y ?? 0))} {${words}};`,
    );
  });
  parser.on('closetag', () => void open.pop());
  parser.write(svg).close();
  return picture;
}

/** Needs `tikz`. */
export function plotFloat(plot: Plot): string {
  const { width, height, commands } = pictureOf(plotSvg(plot));
  const environment = width > WIDEST_IN_ONE_COLUMN ? 'figure*' : 'figure';
  const unit = Math.min(UNIT, MOST_POINTS_HIGH / height).toFixed(3);
  return [
    `\\begin{${environment}}[tp]`,
    '\\centering',
    '\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%',
    `\\begin{tikzpicture}[x=${unit}pt,y=-${unit}pt,inner sep=0pt,font=\\scriptsize]`,
    ...commands,
    '\\end{tikzpicture}}',
    `${latexCaption(plot.title, plot.note)}\\label{fig:${latexLabel(plot.id)}}`,
    `\\end{${environment}}\n`,
  ].join('\n');
}
