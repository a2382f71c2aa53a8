// The labelled texts that reading for meaning is measured on. Each set is halved by input (Rel2Text by property):
// half 0 is for choosing wordings and weights, and half 1 for the figures. All are in a seeded random order.
import { readdirSync, readFileSync } from 'node:fs';
import { groupBy, sum } from '../../main/common/collections.ts';
import { seededRandom } from '../../main/common/random.ts';
import { readSource } from '../../main/corpus/source.ts';
import { readTable } from '../../main/formats/table-reader.ts';
import { inputKey } from '../../main/model/triple.ts';
import { sharedData } from '../support/files.ts';

async function rowsOf(path, ...names) {
  const [rows, columns] = [[], Object.fromEntries(names.map((name) => [name, []]))];
  for await (const { cells } of readTable(sharedData(path), { columns })) rows.push(cells);
  return rows;
}

export function shuffled(items) {
  const random = seededRandom(1);
  return items
    .map((item) => [random(), item])
    .sort((a, b) => a[0] - b[0])
    .map(([, item]) => item);
}

const halfOf = (items, half) => items.filter((_, at) => at % 2 === half);

export async function studyCases(half) {
  const { entries } = await readSource(sharedData('study-2020', 'inputs.xml'));
  const ratings = groupBy(
    await rowsOf('study-2020/ratings.csv', 'system', 'input', 'Correctness'),
    ({ system, input }) => `${system}.txt ${input}`,
  );
  const cases = readdirSync(sharedData('study-2020', 'outputs'))
    .sort()
    .flatMap((file) => {
      const lines = readFileSync(sharedData('study-2020', 'outputs', file), 'utf8').split('\n');
      return entries.map(({ eid, triples }, at) => {
        const marks = ratings.get(`${file} ${eid}`).map(({ Correctness }) => Number(Correctness));
        return { at, triples, text: lines[at].trim(), bad: sum(marks) / marks.length < 75 };
      });
    });
  return shuffled(cases).filter(({ at }) => at % 2 === half);
}

export async function additionCases(half) {
  const rows = await rowsOf('checks/rel2text.csv', 'subject', 'property', 'object', 'text', 'label');
  const properties = new Set(halfOf([...new Set(rows.map(({ property }) => property))].sort(), half));
  return shuffled(rows.filter(({ label }) => ['ok', 'extra'].includes(label)))
    .filter(({ property }) => properties.has(property))
    .map(({ subject, property, object, text, label }) => ({
      text,
      triples: [[subject, property, object]],
      bad: label === 'extra',
    }));
}

/** `labels` has one for each triple: `no` where it is omitted, and `yes` where it is said. */
export async function omissionCases(half) {
  const columns = ['set', 'text_index', 'text', 'subject', 'predicate', 'object', 'label'];
  const rows = await rowsOf('checks/omissions.csv', ...columns);
  const cases = [...groupBy(rows, (row) => row.set + row.text_index).values()].map((labels) => ({
    text: labels[0].text,
    triples: labels.map(({ subject, predicate, object }) => [subject, predicate, object]),
    labels: labels.map(({ label }) => label),
  }));
  return halfOf(shuffled([...groupBy(cases, ({ triples }) => inputKey(triples)).values()]), half).flat();
}

/** One text that is marked good for each input: half 0 is WebNLG's dev part, and half 1 its test part. */
export async function goodCases(half) {
  const { entries } = await readSource(sharedData('webnlg-v2', half ? 'test' : 'dev'));
  return shuffled(entries).flatMap(({ triples, texts }) =>
    texts
      .filter(({ comment }) => comment === 'good')
      .slice(0, 1)
      .map(({ text }) => ({ text, triples })),
  );
}

/** Each text that `spoil` applies to, spoiled, with what it was. */
export function spoiledCases(good, spoil) {
  const random = seededRandom(3);
  return good.flatMap((each) => {
    const text = spoil(each.text, each.triples, random);
    return text && text !== each.text ? { ...each, text, original: each.text } : [];
  });
}
