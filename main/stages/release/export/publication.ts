/** What repositories and reference managers read of a release: CITATION.cff and Zenodo's metadata. */
import { noteForUser } from '../../../common/job-files.ts';
import { type Citation, orcidOf } from '../../../corpus/releases/citation.ts';
import type { Snapshot, Summary } from '../../../corpus/releases/snapshot.ts';
import { aboutSection, sizeSentence } from '../datasheet/contents.ts';
import { yamlValue } from './card.ts';
import { spdxId } from './licences.ts';

export const KEYWORDS = ['data-to-text', 'natural language generation', 'WebNLG'];

export interface Author {
  /** As it was given. */
  name: string;
  orcid?: string;
  /** Absent where the name is cited whole, as an organisation's is. */
  person?: { family: string; given: string };
}

export interface Publication {
  title: string;
  version: string;
  date: string;
  paragraphs: string[];
  authors: Author[];
  licence: string;
  spdx?: string;
  doi?: string;
}

/** The release as one export cites it. What is not given stays as it was released. */
export function citedAs(
  snapshot: Snapshot,
  { authors, orcids, ...rest }: Citation,
  licence?: string,
): Snapshot {
  const given: Partial<Summary> = {
    ...rest,
    ...(authors.length > 0 && { authors, orcids }),
    ...(licence && { licence }),
  };
  if (!Object.keys(given).length) return snapshot;
  const released = snapshot.summary.licence;
  if (licence && released && (spdxId(licence) ?? licence) !== (spdxId(released) ?? released))
    noteForUser(`${snapshot.name} was released under “${released}”. This export says “${licence}”.`);
  const summary = { ...snapshot.summary, ...given };
  const about = aboutSection(summary, snapshot.createdAt);
  const datasheet = snapshot.datasheet.map((section) => (section.title === about.title ? about : section));
  return { ...snapshot, summary, datasheet };
}

/** A name with a comma is a person's, and so is one with an ORCID. Nothing else tells Ana Silva from Orla Lab. */
function authorOf(name: string, orcid: string | undefined): Author {
  const [, family, given] = /^([^,]*[^,\s])\s*,\s*([^,]+)$/.exec(name) ?? [];
  if (family) return { name, orcid, person: { family, given } };
  const parts = orcid && /^(.+?)\s+((?:\p{Ll}\S*\s+)*\S+)$/u.exec(name);
  if (!parts) return { name, orcid };
  noteForUser(`“${parts[2]}” is taken for the family name of ${name}. To choose, write “Family, Given”.`);
  return { name, orcid, person: { family: parts[2], given: parts[1] } };
}

/** The user is told of what is missing, and what stands in for it. */
export function publicationOf({ name, createdAt, summary }: Snapshot): Publication {
  const { title, licence, doi, notes, attribution } = summary;
  const spdx = spdxId(licence);
  if (!title) noteForUser('No title was given, so it is cited as “Data-to-text corpus”.');
  if (!summary.authors.length) noteForUser('No author was given, so it is cited as by “Anonymous”.');
  if (!spdx)
    noteForUser(
      `${licence ? 'The licence is not one that repositories know by an id, such as CC BY 4.0' : 'No licence was given'}, so Zenodo’s metadata says “Other (Not Open)”.`,
    );
  const names = summary.authors.length ? [...new Set(summary.authors)] : ['Anonymous'];
  return {
    title: title ?? 'Data-to-text corpus',
    version: name,
    date: createdAt.slice(0, 10),
    paragraphs: [
      sizeSentence(summary, createdAt),
      notes,
      !spdx && licence ? `Licence: ${licence}` : '',
      attribution && `Attribution: ${attribution}`,
    ].filter(Boolean),
    authors: names.map((author) => authorOf(author, orcidOf(summary, author))),
    licence,
    spdx,
    doi,
  };
}

const yamlLines = (fields: Record<string, string | readonly string[] | undefined>): string[] =>
  Object.entries(fields).flatMap(([key, value]) => (value ? [`${key}: ${yamlValue(value)}`] : []));

/** Citation File Format 1.2.0. */
export function citationFile({ title, version, date, paragraphs, authors, spdx, doi }: Publication): string {
  const lines = [
    ...yamlLines({
      'cff-version': '1.2.0',
      message: 'If you use this corpus, please cite it as below.',
      type: 'dataset',
      title,
      version,
      'date-released': date,
      doi,
      license: spdx,
      abstract: paragraphs.join('\n\n'),
      keywords: KEYWORDS,
    }),
    'authors:',
    ...authors.flatMap(({ name, orcid, person }) =>
      yamlLines({
        ...(person ? { 'family-names': person.family, 'given-names': person.given } : { name }),
        orcid: orcid && `https://orcid.org/${orcid}`,
      }).map((line, at) => `${at ? '    ' : '  - '}${line}`),
    ),
  ];
  return `${lines.join('\n')}\n`;
}

export const invertedName = ({ name, person }: Author): string =>
  person ? `${person.family}, ${person.given}` : name;

/** The `metadata` of a deposition in Zenodo's API, which its GitHub integration reads as `.zenodo.json`. */
export function zenodoMetadata({
  title,
  version,
  date,
  paragraphs,
  authors,
  spdx,
  doi,
}: Publication): object {
  const html = (text: string): string => text.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return {
    upload_type: 'dataset',
    title,
    version,
    publication_date: date,
    description: paragraphs.map((paragraph) => `<p>${html(paragraph)}</p>`).join(''),
    creators: authors.map((author) => ({ name: invertedName(author), orcid: author.orcid })),
    access_right: 'open',
    // Given none, Zenodo would put a dataset in the public domain.
    license: spdx?.toLowerCase() ?? 'other-closed',
    doi,
    keywords: KEYWORDS,
  };
}
