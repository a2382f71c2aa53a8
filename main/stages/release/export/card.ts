import { markdownLine } from '../../../common/markdown.ts';
import type { Section, Snapshot } from '../../../corpus/releases/snapshot.ts';
import { jsonLine } from '../../../formats/json-lines.ts';
import type { Field } from './fields.ts';
import { hubLicence } from './licences.ts';
import { sectionsText } from './markdown.ts';

/** A JSON string or list is YAML too. YAML forbids some characters that JSON leaves as they are. */
export const yamlValue = (value: string | readonly string[]): string =>
  jsonLine(value, /[\u007f-\u009f\u2028\u2029\ufffe\uffff]/g);

const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

function typeLines(type: string, lists: number): string[] {
  if (lists > 1) return ['sequence:', ...indented(typeLines(type, lists - 1))];
  return [`${lists ? 'sequence' : 'dtype'}: ${type}`];
}

function featureLines<Of>(fields: readonly Field<Of>[]): string[] {
  return fields.flatMap((field) => [
    `- name: ${field.name}`,
    ...indented(
      'fields' in field
        ? ['struct:', ...featureLines(field.fields)]
        : typeLines(field.type, field.lists ?? 0),
    ),
  ]);
}

export function fieldsSection<Of>(fields: readonly Field<Of>[]): Section {
  const rows = (within: readonly Field<Of>[], prefix: string): string[][] =>
    within.flatMap((field) => {
      const name = `${prefix}${field.name}`;
      if ('fields' in field) return [[name, '', field.about], ...rows(field.fields, `${name}.`)];
      return [[name, `${'list of '.repeat(field.lists ?? 0)}${field.type}`, field.about]];
    });
  return { title: 'Fields', paragraphs: [], tables: [[['Field', 'Type', 'Holds'], ...rows(fields, '')]] };
}

/** What `load_dataset` takes as its second argument, with the file of each split. */
export type Configs = Map<string, { split: string; path: string }[]>;

export const languagesOf = ({ summary }: Snapshot): string[] => [
  ...new Set(summary.languages.map((language) => language.name.split('-')[0])),
];

/** A Hugging Face dataset card. It declares the types, which cannot be guessed from lists that are empty. */
export function datasetCard<Of>(snapshot: Snapshot, configs: Configs, fields: readonly Field<Of>[]): string {
  const { name, summary, datasheet } = snapshot;
  const title = summary.title ? `${summary.title} ${name}` : name;
  const configName = (config: string): string =>
    `- config_name: ${config === 'default' ? config : yamlValue(config)}`;
  const features = indented(['features:', ...featureLines(fields)]);
  const front = [
    `pretty_name: ${yamlValue(title)}`,
    `license: ${hubLicence(summary.licence)}`,
    `language: ${yamlValue(languagesOf(snapshot))}`,
    'task_categories: ["tabular-to-text"]',
    'task_ids: ["rdf-to-text"]',
    'configs:',
    ...[...configs].flatMap(([config, files], at) => [
      configName(config),
      ...(configs.size > 1 && !at ? ['  default: true'] : []),
      '  data_files:',
      ...files.flatMap(({ split, path }) => [`  - split: ${split}`, `    path: ${yamlValue(path)}`]),
    ]),
    'dataset_info:',
    ...(configs.has('default')
      ? features
      : [...configs.keys()].flatMap((config) => [configName(config), ...features])),
  ];
  return `---\n${front.join('\n')}\n---\n\n# ${markdownLine(title)}\n\n${sectionsText(datasheet)}`;
}
