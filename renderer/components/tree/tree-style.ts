import type { EdgeSingular, StylesheetJson } from 'cytoscape';
import { LINE_HEIGHT } from '../../../main/model/tree-layout.ts';
import { themeValue } from '../../core/theme.ts';

export const FONT_SIZE = 12;

export function treeStyle(): StylesheetJson {
  const text = {
    'font-family': themeValue('--font'),
    'font-size': FONT_SIZE,
    'line-height': LINE_HEIGHT / FONT_SIZE,
    'text-wrap': 'wrap',
    'text-max-width': 9999,
  };
  const marks = ['good', 'warn', 'bad', 'accent'].flatMap((tone) => {
    const [strong, soft] = [themeValue(`--${tone}`), themeValue(`--${tone}-soft`)];
    return [
      {
        selector: `node.${tone}`,
        style: { 'background-color': soft, 'border-color': strong, 'border-width': 1.5 },
      },
      {
        selector: `edge.${tone}`,
        style: { 'line-color': strong, 'target-arrow-color': strong, color: strong, width: 2, 'z-index': 2 },
      },
    ];
  });
  return [
    {
      selector: 'node',
      style: {
        ...text,
        label: 'data(label)',
        width: 'data(width)',
        height: 'data(height)',
        shape: 'round-rectangle',
        'corner-radius': 11,
        'text-valign': 'center',
        color: themeValue('--text'),
        'background-color': themeValue('--sunken'),
        'border-color': themeValue('--border-strong'),
        'border-width': 1,
      },
    },
    {
      selector: 'node.root',
      style: {
        'background-color': themeValue('--accent'),
        'border-width': 0,
        color: themeValue('--on-accent'),
      },
    },
    {
      selector: 'node.literal',
      style: { shape: 'rectangle', 'border-style': 'dashed', 'background-color': themeValue('--surface') },
    },
    {
      selector: 'node.unnamed',
      style: { shape: 'ellipse', 'background-color': themeValue('--muted'), 'border-width': 0 },
    },
    {
      selector: 'edge',
      style: {
        ...text,
        'curve-style': 'segments',
        'edge-distances': 'endpoints',
        'source-endpoint': (edge: EdgeSingular) => edge.data('from'),
        'target-endpoint': (edge: EdgeSingular) => edge.data('to'),
        'segment-weights': (edge: EdgeSingular) => edge.data('weights'),
        'segment-distances': (edge: EdgeSingular) => edge.data('distances'),
        'target-label': 'data(label)',
        'target-text-offset': 'data(labelOffset)',
        'text-background-color': themeValue('--surface'),
        'text-background-opacity': 1,
        'text-background-padding': 1,
        color: themeValue('--muted'),
        width: 1,
        'line-color': themeValue('--border-strong'),
        'target-arrow-color': themeValue('--border-strong'),
        'target-arrow-shape': 'triangle',
        'arrow-scale': 0.7,
      },
    },
    ...marks,
  ] as StylesheetJson;
}
