import { webnlgXml } from '../../main/formats/webnlg-xml-writer.ts';
import { scratchFile } from '../support/files.ts';
import { testProject } from '../support/project.ts';

const NAMES = ['Orla', 'Tarn', 'Fenn', 'Wick', 'Moss', 'Holm'];

/** Twelve inputs: bridges of one triple, and mills of two. The texts are model-written. */
export const entries = NAMES.flatMap((name, at) => [
  {
    category: 'Bridge',
    triples: [[`${name}_Bridge`, 'opened', `${1900 + at}`]],
    texts: [`The ${name} Bridge was opened in ${1900 + at}.`, `In ${1900 + at}, ${name} Bridge opened.`],
  },
  {
    category: 'Mill',
    triples: [
      [`${name}_Mill`, 'river', 'Lea'],
      [`${name}_Mill`, 'owner', 'Ada_Venn'],
    ],
    texts: [`${name} Mill stands on the river Lea, and its owner is Ada Venn.`],
  },
]);

export function corpusFile(own = entries, name = 'inputs.xml') {
  const full = own.map(({ texts, ...entry }, at) => ({
    ...entry,
    eid: `Id${at + 1}`,
    originals: [entry.triples],
    links: [],
    texts: texts.map((text, lid) => ({ text, lang: null, lid: `Id${lid + 1}`, comment: 'good' })),
  }));
  return scratchFile(name, webnlgXml(full));
}

export const copied = entries.map(({ texts }) => texts[0]);
/** Each leaves out its last value. */
export const clipped = copied.map((text) => text.replace(/ (in \d+|is Ada Venn)\.$/, '.'));

export async function projectWithSystems() {
  const project = testProject();
  await project.call('systems.add', { corpus: corpusFile(), name: 'Copy', outputs: copied });
  await project.call('systems.add', { name: 'Clip', outputs: clipped });
  return project;
}
