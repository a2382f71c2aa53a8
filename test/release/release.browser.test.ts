import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { projectCorpus } from '../../main/corpus/project-corpus.ts';
import { loadRelease } from '../../main/corpus/releases/store.ts';
import { giveRuling } from '../../main/corpus/rulings.ts';
import { reviseText } from '../../main/corpus/texts.ts';
import { openApp } from '../support/browser.ts';
import { root, scratchFolder } from '../support/files.ts';
import { testProject } from '../support/project.ts';
import { entry, projectOf, things } from './corpus.ts';

test('a curator settles a leak, releases, exports, verifies and sees what has changed since', async () => {
  const project = await projectOf({
    'train/all.xml': things('Mill', 6),
    'test/all.xml': [
      ...things('Tower', 1),
      entry('Tower', ['Mill_1 | town | Orla'], ['Mill 1 lies in Orla.']),
    ],
  });
  const app = await openApp(project.session, { screen: 'release' });
  const { page } = app;
  await app.button('Settle').waitFor();
  expect(await app.violations()).toEqual([]);
  await app.button('Settle').click();
  await page.keyboard.press('2');
  await app.button('Settle 1 input').click();
  await page.getByText('dev, 9.1%').waitFor();

  await page.getByRole('button', { name: 'Release…' }).click();
  await page.getByLabel('Name', { exact: true }).fill('1.0');
  await app.button('Release anyway').click();
  await page.getByRole('heading', { name: 'Overlap between parts' }).waitFor();
  expect(await app.violations()).toEqual([]);
  expect(loadRelease(project.db, '1.0').summary.parts.dev.entries).toBe(2);

  const out = join(scratchFolder(), 'release.zip');
  await page.keyboard.press('e');
  await page.getByLabel('As one zip file').check();
  await page.getByRole('dialog').getByRole('button', { name: 'Export…' }).click();
  await app.choose(out);
  await page.getByText(/^Wrote \d+ files/).waitFor();
  await page.keyboard.press('v');
  await app.choose(out);
  await page.getByRole('heading', { name: 'The export is intact' }).waitFor();
  await page.keyboard.press('Escape');

  const [text] = projectCorpus(project.db).find(({ texts }) => texts[0].text === 'Mill 2 is in Orla.').texts;
  project.edit((db) => {
    reviseText(db, text.id, 'Mill 2 stands in Orla.');
    giveRuling(db, text.id, 'accepted', 'Read');
  });
  await app.button('What has changed since').click();
  await page.getByRole('option').locator('ins', { hasText: 'stands' }).waitFor();
  expect(await app.violations()).toEqual([]);
  const list = join(scratchFolder(), 'changes.csv');
  await page.keyboard.press('e');
  await app.choose(list);
  await page.getByText(`Wrote ${list}`).waitFor();
  expect(readFileSync(list, 'utf8')).toContain('Mill 2 [-is-]{+stands+} in Orla.');
  await app.close();
});

test('a table becomes a release that is ready to publish, and its DOI outlives a reload', async () => {
  const project = testProject();
  const app = await openApp(project.session, { screen: 'corpus' });
  const { page } = app;
  await app.button('Import a corpus').click();
  await app.choose(join(root, 'python', 'examples', 'bridges.csv'));
  await page.getByRole('dialog').getByRole('button', { name: 'Import' }).click();
  await page.getByText('Added 5 entries and 6 texts.').waitFor();

  await app.go('release');
  await page.getByRole('button', { name: 'Release…' }).click();
  await page.getByLabel('Name', { exact: true }).fill('1.0');
  await page.getByLabel('Authors').fill('Silva, Ana <0000-0002-1825-0097>; Orla Lab');
  await app.button('Release anyway').click();
  await page.getByRole('heading', { name: 'Overlap between parts' }).waitFor();

  const openForm = async () => {
    await page.getByRole('heading', { name: 'Overlap between parts' }).waitFor();
    await page.keyboard.press('e');
    await page.getByRole('combobox', { name: 'Format' }).selectOption('publish');
  };
  await openForm();
  await page.getByLabel('DOI').fill('10.1234/bridges');
  await page.reload();
  await openForm();
  expect(await app.violations()).toEqual([]);
  const out = join(scratchFolder(), 'bridges');
  await page.getByRole('dialog').getByRole('button', { name: 'Export…' }).click();
  await app.choose(out);
  await page.getByText(/No licence was given/).waitFor();
  expect(readFileSync(join(out, 'CITATION.cff'), 'utf8')).toMatch(/doi: "10.1234\/bridges".*"Silva".*0097/s);
  await app.close();
});
