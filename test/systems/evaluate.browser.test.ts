import { expect, test } from 'vitest';
import { openApp } from '../support/browser.ts';
import { scratchFile } from '../support/files.ts';
import { testProject } from '../support/project.ts';
import { clipped, copied, corpusFile } from './lab.ts';

test('adds systems, compares them, reads their outputs and exports a table', async () => {
  const project = testProject();
  const app = await openApp(project.session, { screen: 'evaluate' });
  const { page } = app;
  try {
    await app.button('Add systems').click();
    await app.button('Choose the corpus').click();
    await app.choose(corpusFile());
    await app.button('Choose the outputs').click();
    await app.choose(scratchFile('clip.txt', clipped.join('\n')));
    await page.getByRole('button', { name: 'Add', exact: true }).click();
    await page.getByRole('row', { name: /^clip/ }).waitFor();
    await project.call('systems.add', { name: 'Copy', outputs: copied });
    await page.getByRole('heading', { name: 'Difference from Copy' }).waitFor();
    await page.getByLabel('Split').selectOption('category');
    await page.getByRole('columnheader', { name: 'Mill' }).waitFor();
    expect(await app.violations()).toEqual([]);

    await app.button('Export').click();
    await page.getByLabel('Contents').selectOption('bleu-by-size');
    await app.button('Choose where').click();
    const download = page.waitForEvent('download');
    await app.button('Download instead').click();
    expect((await download).suggestedFilename()).toBe('bleu-by-size.tex');

    await page.getByRole('tab', { name: 'Side by side' }).click();
    await page.getByRole('cell', { name: clipped[0] }).waitFor();
    await page.keyboard.press('ArrowDown');
    await page.getByRole('cell', { name: clipped[1] }).waitFor();
    expect(await app.violations()).toEqual([]);
  } finally {
    await app.close();
  }
});
