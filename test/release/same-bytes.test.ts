// The digests were made by the first released version. People cite exports by checksum, so they must not change.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/files.ts';
import { entry, filesIn, projectOf, things } from './corpus.ts';

const DATED = ['DATASHEET.md', 'README.md', 'manifest.json'];

function digestOf(folder) {
  const digest = createHash('sha256');
  for (const path of Object.keys(filesIn(folder)))
    if (!DATED.includes(path)) digest.update(path).update(readFileSync(join(folder, path)));
  return digest.digest('hex').slice(0, 16);
}

const awkward = entry(
  'Town',
  ['Orla | motto | "a | <b> & \\"c\\""@en', 'Orla | river | Vesk'],
  ['=Orla’s motto,\r\n"a" 😀', { text: 'Орла стоит на Веске.', lang: 'ru', lid: 'Id1' }],
);

test('releases of several packs, and the working corpus, are exported byte for byte as before', async () => {
  const { call, exported, db } = await projectOf({
    'mills.xml': things('Mill', 300),
    'test/2triples/Town.xml': [awkward],
    'towers.xml': things('Tower', 60),
  });
  const digests = {};
  await call('release.create', { name: 'first', split: 'constrained' });
  digests.first = digestOf(await exported('first', 'webnlg-xml'));
  // Another split stores no entry again, so this release is read from the packs of the first, out of order.
  await call('release.create', { name: 'second', split: 'unseen', heldOutCategories: ['Town'], seed: 2 });
  // As a release that is older than origins, whose tables and JSON Lines have no place for them.
  db.exec(`UPDATE releases SET summary = json_remove(summary, '$.origins')`);
  for (const format of ['webnlg-xml', 'webnlg-json', 'jsonl', 'gem', 'references', 'parallel', 'csv', 'xlsx'])
    digests[format] = digestOf(await exported('second', format));
  for (const format of ['webnlg-xml', 'webnlg-json']) {
    const out = scratchFolder();
    await call('corpus.export', { format, out });
    digests[`working ${format}`] = digestOf(out);
  }
  expect(digests).toMatchInlineSnapshot(`
    {
      "csv": "a34e8b55e1779379",
      "first": "c58afd00dbef21d8",
      "gem": "46c0e143e7cb3784",
      "jsonl": "4db40d0b90777459",
      "parallel": "f7b16beeaa862293",
      "references": "3c12ac49affbb5ce",
      "webnlg-json": "dd5053ef23831321",
      "webnlg-xml": "24e5304db55e04f5",
      "working webnlg-json": "88a388f49b9d1140",
      "working webnlg-xml": "126ded6385c849b6",
      "xlsx": "ff60c26d21a78728",
    }
  `);
});
