import type { OutputFile } from '../../../common/write-files.ts';
import type { ReleasedEntry } from '../../../corpus/releases/model.ts';
import { jsonLine } from '../../../formats/json-lines.ts';
import { writableTriple } from '../../../formats/webnlg.ts';
import type { Delexicalisation } from '../../../language/delexicalise.ts';
import { outerReferences } from '../../../model/template.ts';
import type { Triple } from '../../../model/triple.ts';
import type { Portion } from './rows.ts';

/** Everything that Python's `splitlines` takes for a line break, and tabs. */
const oneLine = (text: string): string =>
  text.replace(/ *[\p{Cc}\u2028\u2029][\p{Cc}\u2028\u2029 ]*/gu, ' ').trim();
const linear = (triples: readonly Triple[]): string => triples.map(writableTriple).join(' && ');
const idOf = ({ split, category, triples, eid }: ReleasedEntry): string =>
  `${split}/${category}/${triples.length}/${eid}`;

/**
 * GenerationEval splits on LF, so a final one would add an entry. Other scorers read by lines, and would lose
 * an empty last one. So there is no final LF, and a missing text is a space.
 */
export function referenceFiles({ folder, entries }: Portion): OutputFile[] {
  let most = 0;
  for (const { texts } of entries()) most = Math.max(most, texts.length);
  const file = (name: string, of: (entry: ReleasedEntry) => string): OutputFile => ({
    path: `${folder}/${name}`,
    *content() {
      let separator = '';
      for (const entry of entries()) {
        yield `${separator}${oneLine(of(entry)) || ' '}`;
        separator = '\n';
      }
    },
  });
  return [
    ...Array.from({ length: most }, (_, k) => file(`reference${k}`, ({ texts }) => texts[k]?.text ?? '')),
    file('inputs.txt', ({ triples }) => linear(triples)),
    file('ids.txt', idOf),
  ];
}

/**
 * One line for each text, to train on; and for dev and test one for each entry too, to generate from and score.
 * Delexicalised, each line's placeholders are listed so that they can be put back.
 */
export async function parallelFiles(
  { part, folder, entries }: Portion,
  mode: Delexicalisation | undefined,
  useLayers: boolean = false,
): Promise<OutputFile[]> {
  const { delexicaliseInput, delexicaliseText } = await import('../../../language/delexicalise.ts');
  const inputOf = (entry: ReleasedEntry) => mode && delexicaliseInput(entry, mode);
  const source = (entry: ReleasedEntry): string => linear((inputOf(entry) ?? entry).triples);
  const terms = (entry: ReleasedEntry): string => jsonLine(Object.fromEntries(inputOf(entry)?.terms ?? []));
  const targets = (entry: ReleasedEntry): string[] => {
    const input = inputOf(entry);
    return entry.texts.map(({ text, layers }) => {
      const references = useLayers && layers && !layers.outOfDate ? outerReferences(layers.marks) : [];
      return input ? delexicaliseText(text, input, { references }).text : text;
    });
  };
  const file = (name: string, linesOf: (entry: ReleasedEntry) => string[]): OutputFile => ({
    path: `${folder}/${name}`,
    *content() {
      for (const entry of entries()) for (const line of linesOf(entry)) yield `${oneLine(line)}\n`;
    },
  });
  const forEachText = (line: string, { texts }: ReleasedEntry): string[] => texts.map(() => line);
  return [
    file(`${part}.source`, (entry) => forEachText(source(entry), entry)),
    file(`${part}.target`, targets),
    file(`${part}.ids`, (entry) => entry.texts.map(({ lid }) => `${idOf(entry)}/${lid}`)),
    mode && file(`${part}.terms`, (entry) => forEachText(terms(entry), entry)),
    part !== 'train' && file('entries.source', (entry) => [source(entry)]),
    part !== 'train' && mode && file('entries.terms', (entry) => [terms(entry)]),
  ].flatMap((one) => one || []);
}
