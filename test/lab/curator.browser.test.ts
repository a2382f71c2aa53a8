import { join } from 'node:path';
import { expect, test } from 'vitest';
import { benchmark, entryXml } from '../corpus/samples.ts';
import { openApp } from '../support/browser.ts';
import { scratchFolder } from '../support/files.ts';
import { testProject } from '../support/project.ts';

test('the owner shares the project and invites a curator, who has the curating screens in their own browser', async () => {
  const { path } = await testProject().call('sample.create', {
    path: join(scratchFolder(), 'sample.espalier'),
  });
  const project = testProject('Ana', path);
  const owner = await openApp(project.session, { screen: 'share' });
  try {
    await owner.button('Share this project…').click();
    await owner.page.getByLabel('Port').fill('0');
    await owner.button('Start').click();
    await owner.button('Invite…').click();
    await owner.page.getByLabel('Name').fill('Ben');
    await owner.page.getByLabel('Role', { exact: true }).selectOption('curator');
    await owner.button('Make the link').click();
    const link = await owner.page.getByLabel('Link', { exact: true }).inputValue();
    await owner.button('Close').click();

    const ben = await owner.visit(link);
    const screens = ben.page.getByRole('navigation').getByRole('link', { includeHidden: true });
    await screens.first().waitFor();
    expect(await screens.allTextContents()).not.toContain('Probe');
    // A refused call is a console error, which fails the test.
    for (const screen of await screens.all()) {
      await screen.click();
      await ben.page.getByRole('heading', { level: 1 }).waitFor();
      await expect
        .poll(
          async () => project.session.jobs.running().length + (await ben.page.locator('.loading').count()),
        )
        .toBe(0);
    }
    for (const tab of await ben.page.getByRole('tab').all()) await tab.click();

    await ben.go('corpus');
    await ben.page
      .getByRole('button', { name: /^Import/ })
      .first()
      .click();
    const xml = benchmark(entryXml({ triples: ['Vesk_Bridge | opened | 1950'] }));
    await ben.page
      .locator('input[type=file]')
      .setInputFiles({ name: 'c.xml', mimeType: 'text/xml', buffer: Buffer.from(xml) });
    await ben.page
      .getByRole('dialog')
      .getByRole('button', { name: /^Import/ })
      .click();
    await expect.poll(async () => (await project.call('history.list')).changes[0].author).toBe('Ben');

    await owner.page.getByRole('row', { name: /Ben curator on/ }).waitFor();
    expect(await owner.violations()).toEqual([]);
    if (process.env.ESPALIER_SCREENSHOTS) await owner.screenshot('share');
  } finally {
    await owner.close();
  }
});
