import { PARTS, type Part, type ReleasedEntry } from '../../../corpus/releases/model.ts';
import type { EntryPasses, Snapshot } from '../../../corpus/releases/snapshot.ts';
import type { Cell } from '../../../formats/table-writer.ts';
import { languageOf } from '../../../model/corpus.ts';
import { shapeOf } from '../../../model/shape.ts';
import { tripleText } from '../../../model/triple.ts';
import { hasOrigins, isMarked, originIn } from './fields.ts';

export interface Portion {
  part: Part;
  /** `test`, or `test/ru` in a release of several languages. */
  folder: string;
  language: string;
  entries: EntryPasses;
}

/** The parts that have entries. */
export function byPart({ files }: Snapshot): { part: Part; entries: EntryPasses }[] {
  return PARTS.filter((part) => files.some(({ split }) => split === part)).map((part) => ({
    part,
    *entries() {
      for (const file of files) if (file.split === part) yield* file.entries();
    },
  }));
}

/** For formats that cannot say what language a text is in. */
export function byPartAndLanguage(snapshot: Snapshot): Portion[] {
  const { languages } = snapshot.summary;
  return byPart(snapshot).flatMap(({ part, entries }) =>
    languages
      .filter((texts) => texts[part])
      .map(({ name: language }) => ({
        part,
        folder: languages.length > 1 ? `${part}/${language.replace(/[^a-z0-9-]/g, '_')}` : part,
        language,
        *entries() {
          for (const entry of entries()) {
            const texts = entry.texts.filter((text) => languageOf(text) === language);
            if (texts.length) yield { ...entry, texts };
          }
        },
      })),
  );
}

export const PLACE_COLUMNS = ['split', 'category', 'size', 'eid'];

export const placeCells = ({ split, category, triples, eid }: ReleasedEntry): Cell[] => [
  split,
  category,
  triples.length,
  eid,
];

/** One row for each text. */
export function* textTable({ entries, summary }: Snapshot): Generator<Cell[]> {
  const [marked, withOrigins] = [isMarked(summary), hasOrigins(summary)];
  const header = [...PLACE_COLUMNS, 'lid', 'lang', 'text', 'triples', 'original_triples', 'shape_type'];
  yield [...header, ...(marked ? ['seen'] : []), ...(withOrigins ? ['origin', 'model', 'changed'] : [])];
  for (const entry of entries()) {
    const input = [
      entry.triples.map(tripleText).join('\n'),
      entry.originals.map((set) => set.map(tripleText).join('\n')).join('\n\n'),
      shapeOf(entry.triples).shapeType,
      ...(marked ? [entry.seen] : []),
    ];
    for (const text of entry.texts)
      yield [
        ...placeCells(entry),
        text.lid,
        languageOf(text),
        text.text,
        ...input,
        ...(withOrigins ? [originIn(text), text.model ?? null, text.changed ?? null] : []),
      ];
  }
}
