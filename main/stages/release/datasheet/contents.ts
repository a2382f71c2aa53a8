import { formatCount, percent, plural } from '../../../common/counts.ts';
import { writtenAuthors } from '../../../corpus/releases/citation.ts';
import { PARTS } from '../../../corpus/releases/model.ts';
import type { Section, Summary } from '../../../corpus/releases/snapshot.ts';
import { dataTable } from '../../measure/report/summary-tables.ts';
import { cellText } from '../../measure/report/table.ts';
import type { Statistics } from '../../measure/statistics.ts';
import { heldOutInWords, overlapTable, SPLIT_WORDS, spreadTable } from '../labels.ts';
import type { Source } from '../sources.ts';

const NOT_STATED = 'not stated';

export const sizeSentence = ({ entries, texts }: Summary, createdAt: string): string =>
  `A data-to-text corpus of ${plural(entries, 'entry')} and ${plural(texts, 'accepted text')}, released with Espalier on ${createdAt.slice(0, 10)}.`;

export function aboutSection(summary: Summary, createdAt: string): Section {
  const { notes, title, doi, licence, attribution } = summary;
  const authors = writtenAuthors(summary);
  return {
    title: 'About',
    paragraphs: [
      sizeSentence(summary, createdAt),
      notes,
      title ? `Title: ${title}` : '',
      authors.length
        ? `Authors: ${authors.join(authors.some((name) => name.includes(',')) ? '; ' : ', ')}`
        : '',
      doi ? `DOI: ${doi}` : '',
      `Licence: ${licence || NOT_STATED}`,
      attribution && `Attribution: ${attribution}`,
    ].filter(Boolean),
    tables: [],
  };
}

export function sourcesSection(sources: readonly Source[]): Section {
  const rows = sources.map(({ name, kind, licence, attribution }) => [
    name,
    kind,
    licence ?? NOT_STATED,
    attribution ?? '',
  ]);
  return {
    title: 'Sources',
    paragraphs: rows.length ? [] : ['The project records no source.'],
    tables: rows.length ? [[['Source', 'Kind', 'Licence', 'Attribution'], ...rows]] : [],
  };
}

export function splitSection(summary: Summary, keptFrom: readonly (string | null)[]): Section {
  const { options, guarantee, parts, unseen } = summary;
  const filters = (['categories', 'sizes', 'languages', 'origins'] as const)
    .filter((name) => options[name]?.length)
    .map((name) => `${name} ${options[name]?.join(', ')}`);
  const kept = keptFrom.map((name) => (name === null ? 'the imported files' : `release ${name}`));
  return {
    title: 'Split',
    paragraphs: [
      `Method: ${options.split}. ${SPLIT_WORDS[options.split]} Ratios ${PARTS.map((part) => options.ratios[part]).join('/')}, seed ${options.seed}.`,
      kept.length ? `Kept from ${kept.join(', then ')}.` : '',
      guarantee.heldOut ? `${heldOutInWords(guarantee)} Unseen test entries: ${formatCount(unseen)}.` : '',
      filters.length ? `Limited to ${filters.join('; ')}.` : '',
    ].filter(Boolean),
    tables: [
      [
        ['Part', 'Entries', 'Share', 'Texts'],
        ...PARTS.map((part) => [
          part,
          formatCount(parts[part].entries),
          percent(parts[part].entries / summary.entries, 1),
          formatCount(parts[part].texts),
        ]),
      ],
      spreadTable('Entries by category', summary.categories),
      spreadTable('Entries by size', summary.sizes),
      spreadTable('Texts by language', summary.languages),
    ],
  };
}

export function overlapSection({ overlap }: Summary): Section {
  return {
    title: 'Overlap between parts',
    paragraphs: [
      'Counted on clarified triples, across languages. An entity is a subject, or an object that is no literal.',
    ],
    tables: [overlapTable(overlap)],
  };
}

export function statisticsSection(measured: Statistics): Section {
  const data = dataTable([{ name: 'Value', statistics: measured }]);
  const texts = measured.languages.map(({ language, texts: count, words, wordTypes, cttr }) => [
    language,
    ...[count, words, wordTypes].map(formatCount),
    cttr.toFixed(2),
  ]);
  return {
    title: 'Statistics',
    paragraphs: [],
    tables: [
      [data.header, ...data.rows.map((row) => row.map(cellText))],
      [['Language', 'Texts', 'Words', 'Word types', 'Corrected type-token ratio'], ...texts],
    ],
  };
}

export function checklistSection({ checklist }: Summary): Section {
  const open = checklist.filter(({ count }) => count).length;
  return {
    title: 'Checklist',
    paragraphs: [
      open ? `Released with ${plural(open, 'point')} of the checklist open.` : 'Every point was in order.',
    ],
    tables: [[['Point', 'Count'], ...checklist.map(({ title, count }) => [title, formatCount(count)])]],
  };
}
