import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Session } from '../../main/api/session.ts';
import { openApp } from '../support/browser.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { projectFile } from '../support/project.ts';

test('a new user creates a project, gives a name once, and finds the project again', async () => {
  const app = await openApp(new Session(null));
  const { page } = app;
  await page.getByRole('button', { name: 'New project' }).waitFor();
  expect(await app.violations()).toEqual([]);
  await app.screenshot('welcome');

  await page.getByRole('button', { name: 'New project' }).click();
  await app.screenshot('chooser');
  await app.choose(join(scratchFolder(), 'Bridges'));
  await page.getByLabel('Your name').fill('  Ana  Ruiz ');
  await page.keyboard.press('Enter');
  await app.button('Ana Ruiz').waitFor();
  expect(await page.title()).toBe('Bridges – Espalier');

  await page.keyboard.press('?');
  await page.getByRole('dialog').getByText('Next screen').waitFor();
  expect(await app.violations()).toEqual([]);
  await app.screenshot('keys');
  await page.keyboard.press('Escape');

  await app.button('Close the project').click();
  await page.getByRole('button', { name: /^Bridges/ }).click();
  await app.button('Ana Ruiz').waitFor();
  expect(await page.getByRole('dialog').count()).toBe(0);
  await app.close();
});

test('closing a project asks about a job that the user started, and about no other', async () => {
  const path = projectFile('Canals.espalier');
  const app = await openApp(new Session('Ana'));
  const { page } = app;
  // Unanswered, so that every job is still running as far as the page knows.
  await page.route('**/api/job.wait', () => {});

  await page.getByRole('button', { name: 'Open a project' }).click();
  await app.choose(path);
  await app.button('Cancel: Counting texts').first().waitFor();
  await app.button('Close the project').click();
  await page.getByRole('button', { name: /^Canals/ }).click();

  await page.getByRole('button', { name: 'Import a corpus' }).click();
  await app.choose(scratchFile('empty.xml', '<benchmark><entries/></benchmark>'));
  await page.getByRole('button', { name: /^Cancel: (?!Counting texts)/ }).waitFor();
  await app.button('Close the project').click();
  expect(await page.getByRole('dialog').innerText()).toMatch(/“(?!Counting texts).+” is still running/);
  await app.close();
});
