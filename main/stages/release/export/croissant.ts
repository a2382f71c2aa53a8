/** Croissant 1.1, MLCommons' JSON-LD description of a dataset's files and fields. */
import type { Field, Scalar } from './fields.ts';
import type { Listed } from './manifest.ts';
import { invertedName, KEYWORDS, type Publication } from './publication.ts';

const TERMS =
  `arrayShape citeAs column containedIn equivalentProperty extract field fileObject fileProperty fileSet
  format includes isArray isLiveDataset jsonPath key md5 parentField path recordSet references regex repeated
  replace samplingRate separator source subField transform`.split(/\s+/);

const CONTEXT = {
  '@language': 'en',
  '@vocab': 'https://schema.org/',
  sc: 'https://schema.org/',
  cr: 'http://mlcommons.org/croissant/',
  rai: 'http://mlcommons.org/croissant/RAI/',
  dct: 'http://purl.org/dc/terms/',
  conformsTo: 'dct:conformsTo',
  name: { '@container': '@language' },
  description: { '@container': '@language' },
  data: { '@id': 'cr:data', '@type': '@json' },
  examples: { '@id': 'cr:examples', '@type': '@json' },
  dataType: { '@id': 'cr:dataType', '@type': '@vocab' },
  ...Object.fromEntries(TERMS.map((term) => [term, `cr:${term}`])),
};

const DATA_TYPES: Record<Scalar, string> = {
  string: 'sc:Text',
  int32: 'sc:Integer',
  float64: 'sc:Float',
  bool: 'sc:Boolean',
};

function fieldNode<Of>(field: Field<Of>, part: string, file: string, above: string[] = []): object {
  const path = [...above, field.name];
  const node = { '@type': 'cr:Field', '@id': [part, ...path].join('/'), description: field.about };
  if ('fields' in field)
    return { ...node, subField: field.fields.map((inner) => fieldNode(inner, part, file, path)) };
  const [column, ...inside] = path;
  return {
    ...node,
    dataType: DATA_TYPES[field.type],
    ...(field.lists && { isArray: true, arrayShape: Array(field.lists).fill(-1).join() }),
    source: {
      fileObject: { '@id': file },
      extract: { column },
      ...(inside.length > 0 && { transform: { jsonPath: inside.join('.') } }),
    },
  };
}

export function croissantMetadata<Of>(
  publication: Publication,
  languages: readonly string[],
  parts: readonly (Listed & { split: string })[],
  fields: readonly Field<Of>[],
): object {
  const { title, version, date, paragraphs, authors, licence, spdx, doi } = publication;
  const url = doi && `https://doi.org/${doi}`;
  const cited = [
    `${authors.map(invertedName).join('; ')} (${date.slice(0, 4)})`,
    title,
    `Version ${version}`,
  ];
  return {
    '@context': CONTEXT,
    '@type': 'sc:Dataset',
    conformsTo: 'http://mlcommons.org/croissant/1.1',
    name: title,
    description: paragraphs.join('\n\n'),
    version,
    datePublished: date,
    license: spdx ? `https://spdx.org/licenses/${spdx}.html` : licence || undefined,
    url,
    citeAs: [...cited, url].filter(Boolean).join('. '),
    creator: authors.map(({ name, orcid, person }) => ({
      '@type': person || orcid ? 'sc:Person' : 'sc:Organization',
      name: person ? `${person.given} ${person.family}` : name,
      url: orcid && `https://orcid.org/${orcid}`,
    })),
    inLanguage: languages,
    keywords: KEYWORDS,
    distribution: parts.map(({ path, bytes, sha256 }) => ({
      '@type': 'cr:FileObject',
      '@id': path,
      name: path,
      contentUrl: path,
      contentSize: `${bytes} B`,
      encodingFormat: 'application/jsonlines',
      sha256,
    })),
    recordSet: parts.map(({ split, path }) => ({
      '@type': 'cr:RecordSet',
      '@id': split,
      name: split,
      field: fields.map((field) => fieldNode(field, split, path)),
    })),
  };
}
