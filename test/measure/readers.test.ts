import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { webnlgJson } from '../../main/formats/webnlg-json.ts';
import { readCorpus } from '../../main/stages/measure/read/corpus.ts';
import { parseAct } from '../../main/stages/measure/read/rnnlg.ts';
import { statistics } from '../../main/stages/measure/statistics.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { bridges, E2E, rnnlg, xmlFile } from './corpora.ts';

const countsOf = async (path) => statistics((await readCorpus(path)).entries, { countsOnly: true });

describe('RNNLG', () => {
  it('keeps slots that repeat or lack a value, whatever their quotes', () => {
    expect(parseAct("?select(meal=dont_care;meal=dinner';area;name='joe's (east)')")).toEqual({
      type: '?select',
      slots: [
        ['meal', 'dont_care'],
        ['meal', 'dinner'],
        ['area', null],
        ['name', "joe's (east)"],
      ],
    });
  });

  it('counts inputs and patterns within a domain, and gives an act without slots no shape', async () => {
    const rows = rnnlg(
      ["inform(name='a';area=b)", 'a is in b'],
      ['inform(name=a;area=b)', 'b has a'],
      ['goodbye()', 'bye'],
    );
    const hotel = scratchFile('hotel/valid.json', rows);
    writeFileSync(join(dirname(hotel), '..', 'tv.json'), rows);
    const folder = join(dirname(hotel), '..');
    expect((await readCorpus(hotel)).entries[0]).toMatchObject({
      category: 'hotel',
      split: 'dev',
      texts: [{ text: 'a is in b' }, { text: 'b has a' }],
    });
    expect(await countsOf(folder)).toMatchObject({
      inputs: 4,
      pairs: 6,
      patterns: 4,
      properties: 2,
      shapes: 1,
      deepShare: 0,
      words: 16,
    });
  });

  it.each([
    [rnnlg(['inform(a=b)', 'x'], ['inform a', 'y']), /a\.json, row 2: the dialogue act/],
    ['[["inform(a=b)"]]', /a\.json, row 1: a row of RNNLG/],
    ['# cut\n[["inform(a=b)", ', /a\.json, line 2: this is not valid JSON/],
    ['# typed by hand\n[\n[inform],\n[]]', /a\.json, line 3: this is not valid JSON/],
  ])('names the fault in %j', async (content, message) => {
    await expect(readCorpus(scratchFile('a.json', content))).rejects.toThrow(message);
  });
});

describe('E2E', () => {
  it('gathers the references of each meaning', async () => {
    const path = scratchFile('trainset.csv', E2E);
    expect((await readCorpus(path)).entries[1].act.slots).toEqual([
      ['name', 'Zest'],
      ['customer rating', '5 out of 5'],
      ['near', 'Café Rouge'],
    ]);
    expect(await countsOf(path)).toMatchObject({
      inputs: 2,
      pairs: 3,
      properties: 4,
      entities: 5,
      patterns: 2,
      shapes: 2,
    });
    expect(await countsOf(dirname(path))).toEqual(await countsOf(path));
  });

  it('reads a file as a spreadsheet saves it, and one with no references', async () => {
    const saved = scratchFile(
      'a.csv',
      '\uFEFFOur data;\r\n;\r\nREF;MR\r\nA pub.;name[A], eatType[pub]\r\n;\r\n',
    );
    expect(await countsOf(saved)).toMatchObject({ inputs: 1, pairs: 1, properties: 2 });
    expect(await countsOf(scratchFile('testset.csv', 'MR\n"name[A], food[B]"\n'))).toMatchObject({
      inputs: 1,
      pairs: 0,
    });
  });

  it('says when the texts are under another heading', async () => {
    const { notes } = await readCorpus(scratchFile('a.csv', 'mr,wording\nname[A],A is here.\n'));
    expect(notes).toEqual([expect.stringMatching(/a\.csv: this has no texts in a column headed ref/)]);
  });

  it('names the row of a broken meaning, and a missing column', async () => {
    await expect(readCorpus(scratchFile('a.csv', `${E2E}"name[A], food[B",Text.\n`))).rejects.toThrow(
      /a\.csv, row 5: mr is not/,
    );
    await expect(readCorpus(scratchFile('a.csv', 'input,ref\nx,y\n'))).rejects.toThrow(/a\.csv.*mr/);
  });
});

it('measures WebNLG XML and JSON alike', async () => {
  const expected = await statistics(bridges, { countsOnly: true });
  expect(await countsOf(xmlFile(bridges))).toEqual(expected);
  expect(await countsOf(scratchFile('bridges.json', webnlgJson(bridges)))).toEqual(expected);
});

it('refuses an input or a text past the limits', async () => {
  await expect(
    readCorpus(scratchFile('a.json', rnnlg([`inform(${'a=b;'.repeat(201)})`, 'x']))),
  ).rejects.toThrow('row 1: an input may have at most 200 slots.');
  const { entries } = await readCorpus(scratchFile('a.json', rnnlg(['inform(a=b)', 'x'.repeat(20_001)])));
  await expect(statistics(entries)).rejects.toThrow(/a\.json, “x+…”: .* at most 20,000 characters/);
});

it('says when there is no corpus', async () => {
  await expect(readCorpus(scratchFolder())).rejects.toThrow('this holds no corpus');
  await expect(readCorpus(join(scratchFolder(), 'gone@v1'))).rejects.toThrow(
    'there is no such file or folder.',
  );
});
