import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { percent } from '../../../common/counts.ts';
import type { Plot } from '../plots/plots.tsx';
import type { Statistics } from '../statistics.ts';
import { CONSTRUCTION_NAMES, CONSTRUCTIONS } from '../text/constructions.ts';
import type { ReportPart } from './contents.ts';
import type { Table } from './table.ts';
import { MarkedText, TableView } from './views.tsx';

const STYLE = `
body { max-width: 1000px; margin: 32px auto; padding: 0 20px; color: #1f2420; background: #fff; font: 14px/1.45 system-ui, sans-serif }
h2 { margin-top: 40px; padding-bottom: 4px; border-bottom: 2px solid #2d6a4f }
h3 { margin: 24px 0 6px; font-size: 15px }
table { min-width: 50%; margin-bottom: 4px; border-collapse: collapse }
th, td { padding: 3px 10px; border-bottom: 1px solid #e0e0d9; text-align: left }
tbody th { font-weight: 400 }
.numeric { text-align: right; font-variant-numeric: tabular-nums }
.muted { color: #59605a }
.plots { display: flex; flex-wrap: wrap; gap: 0 24px }
figure { margin: 0; max-width: 100%; break-inside: avoid }
svg { display: block; max-width: 100%; height: auto }
details { margin: 10px 0 }
summary { cursor: pointer; font-weight: 600 }
mark { background: #fcf1d6 }`;

const DEFINITIONS = [
  [
    'Input',
    'A distinct set of triples, or a distinct dialogue act within its domain. The slots of an act count as properties, and their values as entities.',
  ],
  ['Pattern', 'The set of an input’s properties.'],
  ['Shape', 'An input’s tree, with its labels left out.'],
  ['Words', 'Lower-cased runs of letters, digits and underscores.'],
  ['CTTR', 'Word types / √(2 × words). It depends on the size of the corpus.'],
  ['MSTTR, MTLD', 'Diversity that depends little on size, over the texts in a fixed random order.'],
  ['Lexical sophistication', 'The share of lexical lemma types that are outside the named frequency list.'],
  ['Not shared', 'The Jaccard distance between two texts of one input, averaged over pairs and inputs.'],
];

function Examples({ statistics }: { statistics: Statistics }): ReactNode {
  return statistics.languages.map(({ language, detail }) => {
    const estimates = detail?.planning.all.constructions;
    return (
      estimates &&
      CONSTRUCTIONS.filter((name) => estimates[name].texts).map((name) => (
        <details key={language + name}>
          <summary>{`${CONSTRUCTION_NAMES[name]} (${language}): examples from ${percent(estimates[name].share, 1)} of texts`}</summary>
          <ul>
            {estimates[name].examples.map((example, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a corpus may repeat a text
              <li key={index}>
                <MarkedText {...example} />
              </li>
            ))}
          </ul>
        </details>
      ))
    );
  });
}

function Figures({ tables, plots }: { tables: readonly Table[]; plots: readonly Plot[] }): ReactNode {
  return (
    <>
      {tables.map((table) => (
        <div key={table.id}>
          <h3>{table.title}</h3>
          <TableView table={table} />
        </div>
      ))}
      <div className="plots">
        {plots.map(({ id, title, note, svg }) => (
          <figure key={id}>
            <h3>{title}</h3>
            {svg}
            {note && <small className="muted">{note}</small>}
          </figure>
        ))}
      </div>
    </>
  );
}

function Part({ corpus, plots, tables, longTables }: ReportPart): ReactNode {
  return (
    <section>
      <h2>{corpus ? `${corpus.name} in detail` : 'Summary'}</h2>
      <Figures tables={tables} plots={plots} />
      {longTables.map((table) => (
        <details key={table.id}>
          <summary>{table.title}</summary>
          <TableView table={table} />
        </details>
      ))}
      {corpus && <Examples statistics={corpus.statistics} />}
    </section>
  );
}

/** One page with no script, which asks for nothing outside itself. */
function pageHtml(title: string, conditions: readonly string[], body: ReactNode): string {
  const page = (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width" />
        <meta httpEquiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>{title}</title>
        <style>{STYLE}</style>
      </head>
      <body>
        <main>
          <h1>{title}</h1>
          <p className="muted">{['Measured with Espalier.', ...conditions].join(' ')}</p>
          {body}
        </main>
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToStaticMarkup(page)}\n`;
}

export function reportHtml(
  title: string,
  conditions: readonly string[],
  parts: readonly ReportPart[],
): string {
  return pageHtml(
    title,
    conditions,
    <>
      {parts.map((part) => (
        <Part key={part.corpus?.name ?? ''} {...part} />
      ))}
      <h2>Definitions</h2>
      {DEFINITIONS.map(([term, meaning]) => (
        <p key={term}>
          <b>{term}.</b> {meaning}
        </p>
      ))}
    </>,
  );
}

export function paperHtml(
  title: string,
  conditions: readonly string[],
  tables: readonly Table[],
  plots: readonly Plot[],
): string {
  return pageHtml(title, conditions, <Figures tables={tables} plots={plots} />);
}

export function plotSvg({ svg }: Plot): string {
  // XML, unlike HTML, refuses control characters.
  return `${renderToStaticMarkup(svg).replace(/[\p{Cc}\uFFFE\uFFFF]/gu, ' ')}\n`;
}
