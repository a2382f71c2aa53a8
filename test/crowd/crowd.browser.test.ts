import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { texts } from '../../db/corpus/tables.ts';
import { allRecords } from '../../db/records.ts';
import { patternChecksSetting } from '../../main/stages/checks/project-settings.ts';
import { pasteFromOutside } from '../drafts/clipboard.ts';
import { openApp } from '../support/browser.ts';
import { scratchFolder } from '../support/files.ts';
import {
  asShown,
  bridges,
  downloaded,
  exportBatch,
  mturkRow,
  OPENED,
  readRows,
  writeRows,
} from './support.ts';

/** Shows a task as MTurk would, with nothing leaving the browser, and gathers what the page submits. */
async function workOn(page, batch, task, wrap = (html) => html) {
  const html = readFileSync(batch.path('task.html'), 'utf8').replace(/\$\{(.*?)\}/g, (_, column) => {
    expect(task).toHaveProperty(column);
    return task[column];
  });
  const { origin } = new URL(page.url());
  const submitted = [];
  await page.unrouteAll();
  await page.route('**/*', (route) => {
    const posted = route.request().url() === `${origin}/mturk/externalSubmit`;
    if (posted) submitted.push(Object.fromEntries(new URLSearchParams(route.request().postData())));
    return route.fulfill({ contentType: 'text/html', body: posted ? 'Thanks' : wrap(html) });
  });
  await page.goto(`${origin}/task?assignmentId=A1&turkSubmitTo=${origin}`);
  return submitted;
}

it("runs the project's validators in the MTurk page, and submits writing and votes", async () => {
  const { project, both } = bridges();
  const odd = 'Orla_Bridge | motto | "</script><b>$& 🌉"';
  project.addEntry('Bridge', odd);
  project.addText(both, 'Opened in 1931, Orla Bridge crosses the River Tarn.');
  project.edit((db) =>
    patternChecksSetting.write(db, [
      { name: 'Praise', pattern: 'famous', message: 'Leave out praise.', level: 'block' },
    ]),
  );
  const writing = await exportBatch(project, { task: 'single', platform: 'mturk' });
  const voting = await exportBatch(project, { task: 'vote', platform: 'mturk' });
  expect(readFileSync(writing.path('tasks.csv'), 'utf8')).not.toMatch(/[\u{10000}-\u{10FFFF}]/u);
  const tasks = readRows(writing.path('tasks.csv'));
  const app = await openApp(project.session);
  const { page } = app;
  try {
    await page.getByRole('heading', { level: 1 }).waitFor();
    await workOn(
      page,
      writing,
      tasks.find(({ facts }) => facts.includes('motto')),
    );
    await page.getByLabel('Your text').fill('Too_raw.');
    await page
      .getByText(/Please fix/)
      .first()
      .waitFor();
    expect(await page.locator('.given').first().textContent()).toBe(asShown(odd));

    const submitted = await workOn(
      page,
      writing,
      tasks.find(({ facts }) => facts === asShown(OPENED)),
    );
    await page.getByLabel('Your text').fill('Orla Bridge famously opened in 1931.');
    await page.getByText('Please fix: Leave out praise.').waitFor();
    expect(await app.violations()).toEqual([]);
    await app.button('Submit').click();
    await page.getByLabel('Your text').fill('Orla Bridge ');
    await pasteFromOutside(page, 'opened in 1931.');
    await app.button('Submit').click();
    await page.getByText('Thanks').waitFor();
    expect(submitted).toEqual([{ assignmentId: 'A1', answer: 'Orla Bridge opened in 1931.', pasted: '0.6' }]);

    const inForm = (html) =>
      `<form method="post" action="/mturk/externalSubmit"><input type="hidden" name="assignmentId" value="A2">${html}</form>`;
    const cast = await workOn(page, voting, readRows(voting.path('tasks.csv'))[0], inForm);
    for (const [at, answer] of ['yes', 'yes', 'no'].entries())
      await page.getByRole('group').nth(at).getByLabel(answer).check();
    await app.button('Submit').click();
    await page.getByText('Thanks').waitFor();
    expect(cast).toEqual([{ assignmentId: 'A2', fluency: 'yes', adequacy: 'yes', grammar: 'no' }]);
  } finally {
    await app.close();
  }
});

it('sends a batch, maps a foreign table, and settles a conflict with a spreadsheet', async () => {
  const { project } = bridges();
  const folder = scratchFolder();
  const app = await openApp(project.session, { screen: 'crowd' });
  const { page } = app;
  try {
    await page.getByText('No batches yet').waitFor();
    await page.keyboard.press('n');
    await page.getByText('2 tasks waiting').waitFor();
    const platform = page.getByRole('combobox', { name: 'Platform' });
    expect(await platform.inputValue()).toBe('csv');
    await platform.selectOption('mturk');
    await page.getByText('MTurk closed on 30 September 2026.').waitFor();
    await app.button('Save the files').click();
    await app.choose(folder);
    await page.getByText('ask for 3 workers').waitFor();
    await app.button('Close').click();

    const task = readRows(join(folder, 'tasks.csv')).find(({ facts }) => facts === asShown(OPENED));
    const rows = [
      mturkRow(task, 'W1', { sentence: 'Orla Bridge opened in 1931.' }),
      mturkRow(task, 'W2', { sentence: OPENED }),
    ];
    await page.keyboard.press('i');
    await app.choose(writeRows('results.csv', rows));
    await page.getByLabel('Task 1').selectOption('Input.item');
    await page.getByLabel('Text 1').selectOption('Answer.sentence');
    expect(await app.violations()).toEqual([]);
    await app.button('Preview').click();
    await page.getByText('Row 3').waitFor();
    await app.button('Save the unused answers').click();
    expect(String(await downloaded(app))).toContain('xl/workbook.xml');
    await app.button('Import').click();
    await app.button('Save the file').click();
    expect(String(await downloaded(app))).toContain('Approve,Reject');
    await page.getByText('1 approved, 1 rejected').waitFor();
    await page.getByRole('option', { name: /W2/ }).waitFor();
    expect(await app.violations()).toEqual([]);

    await app.button('Save the files again').click();
    expect(String(await downloaded(app))).toContain('task.html');
    await app.button('Close').click();

    await project.call('sheet.export', { out: join(folder, 'texts.csv') });
    const [row] = readRows(join(folder, 'texts.csv'));
    await project.call('text.edit', { id: row.id, text: 'Orla Bridge dates from 1931.' });
    await page.getByRole('tab', { name: 'Spreadsheet editing' }).click();
    await app.button('Export to xlsx').click();
    expect(String(await downloaded(app))).toContain('xl/workbook.xml');
    await page.getByRole('button', { name: 'Open the edited sheet' }).click();
    await app.choose(writeRows('texts.csv', [{ ...row, text: 'Orla_Bridge was opened in 1931.' }]));
    await page.getByLabel("Take the sheet's text from row 2").check();
    await page.getByText('1 blocked text will be left out.').waitFor();
    await page.getByLabel('Reason to save').fill('A quoted name');
    await app.screenshot('sheet');
    expect(await app.violations()).toEqual([]);
    await app.button('Revise 1 text').click();
    await page.getByText('Revised 1 text.').waitFor();
    expect(allRecords(project.db, texts)).toMatchObject([
      { author: 'W1', text: 'Orla_Bridge was opened in 1931.' },
    ]);

    await app.go('people');
    await app.button('Withdraw…').click();
    await page.getByLabel('Name or participant id').fill('W1');
    await app.button('Preview').click();
    await page.getByLabel('I know that this cannot be undone').check();
    await app.screenshot('withdraw');
    expect(await app.violations()).toEqual([]);
    await app.button('Erase').click();
    await page.getByRole('heading', { name: 'Erased' }).waitFor();
    await app.button('Close').click();
    await app.button('Withdrawals').click();
    await page.getByText('1 person has withdrawn').waitFor();
    expect(allRecords(project.db, texts)).toEqual([]);
  } finally {
    await app.close();
  }
});
