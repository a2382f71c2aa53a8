import { compareText, countBy } from '../../common/collections.ts';
import type { KnownEntry, KnownText, Part } from '../../corpus/releases/model.ts';
import { languageOf } from '../../model/corpus.ts';
import { markLine, sameMarks } from '../../model/layers.ts';
import { tripleSharer } from '../../model/shared-triples.ts';
import { type Triple, tripleText } from '../../model/triple.ts';

/** Names an entry by where it stands in the later version or, once removed, in the earlier. */
interface Place {
  input: string;
  category: string;
  split: Part | null;
  file: string | null;
  eid: string | null;
}

export interface InputChange extends Place {
  before: Triple[] | null;
  after: Triple[] | null;
}

export interface TextChange extends Place {
  id: string;
  lid: string | null;
  lang: string;
  triples: Triple[];
  before: string | null;
  after: string | null;
}

export interface Move extends Place {
  from: Part;
  triples: Triple[];
}

export interface Renaming {
  category: string;
  from: string;
  to: string;
  inputs: number;
}

interface Changes<Change> {
  added: Change[];
  removed: Change[];
  changed: Change[];
}

export interface Difference {
  inputs: Changes<InputChange> & { moved: Move[] };
  texts: Changes<TextChange>;
  /** Of texts that both versions have. `before` and `after` list the spans that the other lacks. */
  layers: Changes<TextChange>;
  renamedProperties: Renaming[];
}

const placeOf = ({ id, category, split, file, eid }: KnownEntry): Place => ({
  input: id,
  category,
  split,
  file,
  eid,
});

function textChange(entry: KnownEntry, before?: KnownText, after?: KnownText): TextChange {
  const text = (after ?? before) as KnownText;
  return {
    ...placeOf(entry),
    id: text.id,
    lid: text.lid,
    lang: languageOf(text),
    triples: entry.triples,
    before: before?.text ?? null,
    after: after?.text ?? null,
  };
}

function spanLines({ triples }: KnownEntry, { text, layers }: KnownText): string[] {
  if (!layers) return [];
  return [
    `origin: ${layers.origin}`,
    ...layers.marks.map((mark) => markLine(mark, { wording: text, triples })),
  ];
}

function noteLayers(
  changes: Changes<TextChange>,
  [old, before]: [KnownEntry, KnownText],
  [entry, after]: [KnownEntry, KnownText],
): void {
  const [had, has] = [before.layers, after.layers];
  if (had?.origin === has?.origin && sameMarks(had?.marks ?? [], has?.marks ?? [])) return;
  const lines = [spanLines(old, before), spanLines(entry, after)];
  const [gone, come] = lines.map((own, side) => own.filter((line) => !lines[1 - side].includes(line)));
  // Spans that an edit has only shifted are no change. One that went to another "it" reads the same, but is.
  if (!gone.length && !come.length && before.text !== after.text) return;
  const [was, is] = gone.length || come.length ? [gone, come] : lines;
  changes[!had ? 'added' : !has ? 'removed' : 'changed'].push({
    ...textChange(entry, before, after),
    before: had ? was.join('\n') : null,
    after: has ? is.join('\n') : null,
  });
}

/** Pairs triples by their ends or, where the value changed with the name, by their place. */
function renamingsIn(before: readonly Triple[], after: readonly Triple[]): [string, string][] {
  const [had, has] = [before, after].map((triples) => new Set(triples.map(tripleText)));
  const arrived = new Set(after.filter((triple) => !had.has(tripleText(triple))));
  const pairs = new Map<string, [string, string]>();
  for (const [index, triple] of before.entries()) {
    if (has.has(tripleText(triple))) continue;
    const [subject, property, object] = triple;
    const inPlace = before.length === after.length && arrived.has(after[index]) ? after[index] : undefined;
    const sameEnds = (one?: Triple): boolean => one?.[0] === subject && one[2] === object;
    const match = sameEnds(inPlace) ? inPlace : ([...arrived].find(sameEnds) ?? inPlace);
    if (!match) continue;
    arrived.delete(match);
    if (match[1] !== property) pairs.set(`${property} | ${match[1]}`, [property, match[1]]);
  }
  return [...pairs.values()];
}

const written = (triples: readonly Triple[]): string => triples.map(tripleText).join('\n');

/** Matches entries and texts by their ids, so an edit is a change, however large. */
export function difference(from: Iterable<KnownEntry>, to: Iterable<KnownEntry>): Difference {
  const inputs: Difference['inputs'] = { added: [], removed: [], changed: [], moved: [] };
  const texts: Difference['texts'] = { added: [], removed: [], changed: [] };
  const layers: Difference['layers'] = { added: [], removed: [], changed: [] };
  const renamings: string[] = [];
  const share = tripleSharer();
  const left = new Map<string, KnownEntry>();
  for (const entry of from) left.set(entry.id, { ...entry, ...share(entry) });

  for (const entry of to) {
    const old = left.get(entry.id);
    left.delete(entry.id);
    if (!old) inputs.added.push({ ...placeOf(entry), before: null, after: entry.triples });
    else if (written(old.triples) !== written(entry.triples)) {
      inputs.changed.push({ ...placeOf(entry), before: old.triples, after: entry.triples });
      for (const pair of renamingsIn(old.triples, entry.triples))
        renamings.push(JSON.stringify([entry.category, ...pair]));
    }
    if (old?.split && entry.split && old.split !== entry.split)
      inputs.moved.push({ ...placeOf(entry), from: old.split, triples: entry.triples });

    const had = new Map(old?.texts.map((text) => [text.id, text]));
    for (const text of entry.texts) {
      const before = had.get(text.id);
      had.delete(text.id);
      if (old && before) noteLayers(layers, [old, before], [entry, text]);
      if (!before) texts.added.push(textChange(entry, undefined, text));
      else if (before.text !== text.text || languageOf(before) !== languageOf(text))
        texts.changed.push(textChange(entry, before, text));
    }
    for (const text of had.values()) texts.removed.push(textChange(old ?? entry, text));
  }
  for (const old of left.values()) {
    inputs.removed.push({ ...placeOf(old), before: old.triples, after: null });
    for (const text of old.texts) texts.removed.push(textChange(old, text));
  }

  const renamedProperties = [...countBy(renamings, (key) => key)]
    .sort(([a], [b]) => compareText(a, b))
    .map(([key, count]) => {
      const [category, oldName, newName] = JSON.parse(key) as string[];
      return { category, from: oldName, to: newName, inputs: count };
    });
  return { inputs, texts, layers, renamedProperties };
}
