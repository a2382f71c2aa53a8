import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openTable } from '../../main/formats/table-reader.ts';
import { tableBytes } from '../../main/formats/table-writer.ts';
import { verifyExport } from '../../main/stages/release/export/verify.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { entry, filesIn, projectOf, things } from './corpus.ts';

const ORCID = '0000-0002-1825-0097';
const BROKEN = 'Orla\u2028lies on\u0085the Vesk.';

const project = await projectOf({
  'train/1triples/Mill.xml': things('Mill', 1).slice(0, 2),
  'test/1triples/Town.xml': [
    entry('Town', ['Orla | river | Vesk'], [BROKEN, { text: 'Орла стоит на Веске.', lang: 'ru' }]),
  ],
});
await project.call('release.create', { name: 'bare', split: 'keep' });
await project.call('release.create', {
  name: '1.0',
  split: 'keep',
  title: 'Orla: "mills"',
  authors: [`de la Cruz, Ana <https://orcid.org/${ORCID}>`, 'Orla Lab'],
  licence: 'cc by-sa 4.0',
  doi: 'https://doi.org/10.1234/orla.1',
  notes: '<script>',
});

test('the folder to publish cites the release in the same way in every file', async () => {
  const files = filesIn(await project.exported('1.0', 'publish'));
  expect(project.session.notes).toEqual([]);
  expect(files['CITATION.cff']).toContain('title: "Orla: \\"mills\\""\nversion: "1.0"');
  expect(files['CITATION.cff']).toContain('doi: "10.1234/orla.1"\nlicense: "CC-BY-SA-4.0"');
  expect(files['CITATION.cff']).toContain(
    `  - family-names: "de la Cruz"\n    given-names: "Ana"\n    orcid: "https://orcid.org/${ORCID}"\n  - name: "Orla Lab"`,
  );
  expect(JSON.parse(files['.zenodo.json'])).toMatchObject({
    creators: [{ name: 'de la Cruz, Ana', orcid: ORCID }, { name: 'Orla Lab' }],
    license: 'cc-by-sa-4.0',
    doi: '10.1234/orla.1',
    description: expect.stringContaining('<p>&#60;script&#62;</p>'),
  });
  const { distribution, recordSet, url } = JSON.parse(files['croissant.json']);
  expect(url).toBe('https://doi.org/10.1234/orla.1');
  expect(distribution.map(({ contentUrl, sha256 }) => [contentUrl, sha256])).toEqual(
    ['train/train.jsonl', 'test/test.jsonl'].map((path) => [
      path,
      createHash('sha256').update(files[path]).digest('hex'),
    ]),
  );
  expect(recordSet[1].field.map((field) => field['@id'])).toEqual(
    Object.keys(JSON.parse(files['test/test.jsonl'])).map((name) => `test/${name}`),
  );
});

test('what a release lacks is said, and can be given for one export', async () => {
  const bare = filesIn(await project.exported('bare', 'publish'));
  expect(project.session.notes.join()).toMatch(/No title.*No author.*No licence/);
  expect(JSON.parse(bare['.zenodo.json']).license).toBe('other-closed');

  const given = {
    title: 'Orla',
    authors: [`Jan van Dijk ${ORCID}`],
    licence: 'CC0',
    doi: '10.5281/zenodo.7',
  };
  const out = await project.exported('bare', 'publish', given);
  const files = filesIn(out);
  expect(verifyExport(out).ok).toBe(true);
  expect(files['CITATION.cff']).toContain('family-names: "van Dijk"');
  expect(files['README.md']).toContain('license: cc0-1.0');
  expect(files['DATASHEET.md']).toContain('DOI: 10.5281/zenodo.7\n\nLicence: CC0');
  expect(JSON.parse(files['manifest.json'])).toMatchObject({ authors: ['Jan van Dijk'], licence: 'CC0' });
  expect(filesIn(await project.exported('bare', 'publish'))).toEqual(bare);

  await project.exported('1.0', 'csv', { licence: 'MIT' });
  expect(project.session.notes).toEqual(['1.0 was released under “cc by-sa 4.0”. This export says “MIT”.']);
});

test.each([
  [{ authors: ['Ana <0000-0002-1825-0098>'] }, '0000-0002-1825-0098 is not an ORCID'],
  [{ authors: ['Ana <0000-0002-1825-009>'] }, 'is not an ORCID'],
  [{ authors: [ORCID] }, 'Put a name before the ORCID'],
  [{ doi: 'zenodo.7' }, 'A DOI is written like'],
])('%j is refused', async (given, cause) => {
  const out = join(scratchFolder(), 'out');
  await expect(
    project.call('release.export', { name: '1.0', format: 'publish', out, ...given }),
  ).rejects.toThrow(cause);
});

test('JSON Lines hold nothing at which Python breaks a line, and GEM has a card for each language', async () => {
  const gem = filesIn(await project.exported('1.0', 'gem'));
  const line = filesIn(await project.exported('1.0', 'jsonl'))['test/test.jsonl'];
  expect(line + gem['test/en/test.jsonl']).not.toMatch(/[\u0085\u2028]/);
  expect(JSON.parse(line).lex.text[0]).toBe(BROKEN);
  expect(gem['README.md']).toContain('- config_name: "ru"\n  data_files:\n  - split: test');
  expect(gem['README.md']).toContain('- name: references\n    sequence: string');
});

test('an id of digits alone is text to a spreadsheet, and reads back as it was', async () => {
  const ids = ['12345678901234567890', '1234567e901234567890', '007', "'007"];
  const bytes = await tableBytes(
    [['id'], ...ids.map((id) => [id]), ['1931'], ['0.5'], [123456789012345]],
    'csv',
  );
  expect(new TextDecoder().decode(bytes)).toBe(
    `id\n${ids.map((id) => `'${id}\n`).join('')}1931\n0.5\n123456789012345\n`,
  );
  const read = [];
  for await (const { cells } of (await openTable(scratchFile('ids.csv', bytes))).rows) read.push(cells[0]);
  expect(read.slice(0, 4)).toEqual(ids);
});
