import type { ShapeType } from '../../../model/shape.ts';
import type { Counts, Tally } from '../data-measures.ts';
import { type Range, ratio } from '../range.ts';
import type { Statistics } from '../statistics.ts';
import { CONSTRUCTION_NAMES, CONSTRUCTIONS } from '../text/constructions.ts';
import type { Planning, PlanningRow } from '../text/planning.ts';
import type { Lengths, TextDetail } from '../text/text-measures.ts';
import { layerTables } from './layer-tables.ts';
import { ESTIMATE_NOTE, languageId, NEEDS_ENGLISH } from './summary-tables.ts';
import { type Cell, decimal, share, type Table } from './table.ts';

export const shapeTypeName = (type: ShapeType): string => (type === 'NA' ? 'one triple' : type);

export function categoryTable(statistics: Statistics): Table {
  const row = (name: string, counts: Counts): Cell[] => [
    name,
    counts.inputs,
    counts.pairs,
    counts.patterns,
    decimal(counts.inputsPerPattern),
    counts.properties,
    counts.entities,
    counts.shapes,
    share(counts.deepShare),
  ];
  return {
    id: 'categories',
    title: 'Categories',
    header: [
      'Category',
      'Inputs',
      'Texts',
      'Patterns',
      'Inputs per pattern',
      'Properties',
      'Entities',
      'Shapes',
      'Deeper than 1',
    ],
    rows: [...statistics.byCategory.map((counts) => row(counts.category, counts)), row('All', statistics)],
    note: 'What two categories share counts once in the last row.',
  };
}

function tallyTable<Row extends Tally>(
  statistics: Statistics,
  [id, title, ...header]: string[],
  rows: readonly Row[],
  describe: (row: Row) => Cell[],
): Table {
  return {
    id,
    title,
    header: [...header, 'Inputs', 'Share', 'Texts'],
    rows: rows.map((row) => [
      ...describe(row),
      row.inputs,
      share(ratio(row.inputs, statistics.inputs)),
      row.pairs,
    ]),
  };
}

export function structureTables(statistics: Statistics): Table[] {
  const { bySize, byShapeType, byDepth } = statistics;
  return [
    tallyTable(statistics, ['sizes', 'Sizes', 'Triples'], bySize, ({ size }) => [String(size)]),
    tallyTable(statistics, ['shape-types', 'Shape types', 'Type'], byShapeType, ({ shapeType }) => [
      shapeTypeName(shapeType),
    ]),
    tallyTable(statistics, ['depths', 'Depths', 'Depth'], byDepth, ({ depth }) => [String(depth)]),
  ];
}

export function lengthTable(language: string, detail: TextDetail): Table {
  const range = ({ min, max, mean }: Range): Cell[] => [min, max, decimal(mean)];
  const row = (name: string, { texts, tokens, sentences }: Lengths): Cell[] => [
    name,
    texts,
    ...range(tokens),
    ...range(sentences),
  ];
  return {
    id: `lengths-${languageId(language)}`,
    title: `Text length by input size (${language})`,
    header: [
      'Triples',
      'Texts',
      ...['Tokens', 'Sentences'].flatMap((unit) => ['min', 'max', 'mean'].map((name) => `${unit}, ${name}`)),
    ],
    rows: [
      ...detail.lengthsBySize.map((lengths) => row(String(lengths.size), lengths)),
      row('All', detail.lengths),
    ],
    note: `Tokens and sentences by ${detail.tokeniser}; a punctuation mark is a token.`,
  };
}

function planningTable(id: string, title: string, planning: Planning, rows: [string, PlanningRow][]): Table {
  const constructions = planning.all.constructions ? CONSTRUCTIONS : [];
  return {
    id,
    title,
    header: [
      'Shape',
      'Texts',
      'Triples per sentence',
      ...constructions.map((name) => CONSTRUCTION_NAMES[name]),
    ],
    rows: [...rows, ['All', planning.all] as const].map(([name, row]) => [
      name,
      row.texts,
      decimal(row.triplesPerSentence),
      ...constructions.map((construction) => share(row.constructions?.[construction].share)),
    ]),
    note: constructions.length ? `Shares of texts. ${ESTIMATE_NOTE}` : NEEDS_ENGLISH,
  };
}

/** One corpus broken down, in tables of a page or less. */
export function breakdownTables(statistics: Statistics): Table[] {
  return [
    categoryTable(statistics),
    ...structureTables(statistics),
    ...statistics.languages.flatMap(({ language, detail }) =>
      detail
        ? [
            lengthTable(language, detail),
            planningTable(
              `planning-${languageId(language)}`,
              `Micro-planning by shape type (${language})`,
              detail.planning,
              detail.planning.byShapeType.map((row) => [shapeTypeName(row.shapeType), row]),
            ),
          ]
        : [],
    ),
    ...statistics.languages.flatMap(layerTables),
  ];
}

/** The tables with a row for every shape or property. */
export function longTables(statistics: Statistics): Table[] {
  return [
    tallyTable(statistics, ['shapes', 'Shapes', 'Shape', 'Type', 'Depth'], statistics.byShape, (row) => [
      row.shape,
      shapeTypeName(row.shapeType),
      row.depth,
    ]),
    tallyTable(statistics, ['properties', 'Properties', 'Property'], statistics.byProperty, (row) => [
      row.property,
    ]),
    ...statistics.languages.flatMap(({ language, detail }) =>
      detail
        ? planningTable(
            `planning-shapes-${languageId(language)}`,
            `Micro-planning by shape (${language})`,
            detail.planning,
            detail.planning.byShape.map((row) => [row.shape, row]),
          )
        : [],
    ),
  ];
}
