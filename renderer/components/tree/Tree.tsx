import './tree.css';
import cytoscape, { type Core } from 'cytoscape';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { bestLayout } from '../../../main/model/tree-layout.ts';
import type { Triple } from '../../../main/model/triple.ts';
import { themeValue, useDarkTheme } from '../../core/theme.ts';
import { treeElements } from './tree-elements.ts';
import { FONT_SIZE, treeStyle } from './tree-style.ts';

export type Mark = 'good' | 'warn' | 'bad' | 'accent' | null | undefined;

export interface TreeProps {
  triples: readonly Triple[];
  /** Colours each triple. */
  marks?: readonly Mark[];
  /** Fills the nodes of these terms, each with a colour of the theme. */
  tints?: Record<string, string>;
  onTripleClick?(index: number): void;
  height?: number;
}

const PADDING = 8;
const MOST_ZOOM = 1.15;
const ruler = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;

function draw(graph: Core, triples: Triple[]): void {
  graph.resize();
  graph.elements().remove();
  if (!triples.length || !graph.width()) return;
  ruler.font = `${FONT_SIZE}px ${themeValue('--font')}`;
  const [width, height] = [graph.width() - 2 * PADDING, graph.height() - 2 * PADDING];
  const layout = bestLayout(triples, (text) => ruler.measureText(text).width, width, height);
  graph.add(treeElements(layout));
  const zoom = Math.min(MOST_ZOOM, width / layout.width, height / layout.height);
  graph.viewport({
    zoom,
    pan: { x: (graph.width() - layout.width * zoom) / 2, y: (graph.height() - layout.height * zoom) / 2 },
  });
}

/** The drawing alone, which a screen reader cannot see. `InputView` adds the list. */
export function Tree({ triples, marks, tints, onTripleClick, height = 250 }: TreeProps): ReactNode {
  const container = useRef<HTMLDivElement>(null);
  const [graph, setGraph] = useState<Core>();
  const [size, setSize] = useState('');
  const dark = useDarkTheme();
  const click = useRef(onTripleClick);
  click.current = onTripleClick;
  const content = JSON.stringify(triples);
  const colours = marks?.join() ?? '';
  const fills = JSON.stringify(tints ?? {});

  // biome-ignore lint/correctness/useExhaustiveDependencies: the style reads the theme's colours
  useEffect(() => {
    const element = container.current as HTMLDivElement;
    const still = {
      userZoomingEnabled: false,
      userPanningEnabled: false,
      boxSelectionEnabled: false,
      autoungrabify: true,
      autounselectify: true,
    };
    const created = cytoscape({
      container: element,
      style: treeStyle(),
      layout: { name: 'preset' },
      ...still,
    });
    created.on('tap', '[triple >= 0]', (event) => click.current?.(event.target.data('triple')));
    const observer = new ResizeObserver(() => setSize(`${element.clientWidth} ${element.clientHeight}`));
    observer.observe(element);
    setGraph(created);
    return () => {
      observer.disconnect();
      created.destroy();
    };
  }, [dark]);

  useEffect(() => {
    if (graph && size && !graph.destroyed()) draw(graph, JSON.parse(content));
  }, [graph, content, size]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new drawing needs its colours again
  useEffect(() => {
    if (!graph || graph.destroyed()) return;
    graph.batch(() => {
      graph.elements().removeClass('good warn bad accent');
      for (const [index, colour] of colours.split(',').entries()) {
        if (colour)
          graph
            .getElementById(`triple${index}`)
            .union(graph.getElementById(`object${index}`))
            .addClass(colour);
      }
      const byTerm = new Map(Object.entries<string>(JSON.parse(fills)));
      for (const node of graph.nodes()) {
        const tint = byTerm.get(node.data('term'));
        if (tint)
          node.style({
            'background-color': themeValue(tint),
            color: themeValue('--text'),
            'border-width': 1,
          });
      }
    });
  }, [graph, content, size, colours, fills]);

  return <div ref={container} className="tree" style={{ height }} aria-hidden />;
}
