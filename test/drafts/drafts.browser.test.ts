import { expect, test } from 'vitest';
import { shared } from '../lab/support.ts';
import { openApp } from '../support/browser.ts';
import { pasteFromOutside } from './clipboard.ts';
import { bridges, bridgesAndServer } from './lab.ts';

test('a curator edits the prompt, agrees to what is sent, and finishes a draft', async () => {
  const { project, server, texts } = await bridgesAndServer(2);
  const app = await openApp(project.session, { screen: 'settings?section=Drafts' });
  const { page, button } = app;
  try {
    await page.getByLabel('For each task').fill('Say it:\n{{tripels}}');
    await page.getByText('There is no placeholder {{tripels}}').waitFor();
    await page.getByLabel('For each task').fill('Say it:\n{{triples}}');
    await page
      .getByRole('region', { name: 'Preview' })
      .getByText(/Say it:\s+\w+ Bridge \| openingYear/)
      .waitFor();
    await button('Save the prompt').click();
    await expect
      .poll(async () => (await project.call('drafts.settings')).prompt.user)
      .toBe('Say it:\n{{triples}}');

    await app.go('write?tab=drafts');
    await button('Ask a model…').click();
    await page.getByLabel('Address').fill(server.endpoint);
    await page.getByRole('textbox', { name: 'Model' }).fill('tiny');
    await page.getByLabel('Key', { exact: true }).fill('made-up-key');
    await page.keyboard.press('Enter');
    await page.getByText(`2 tasks will be sent to tiny at ${server.endpoint}`).waitFor();
    expect([server.requests, await app.violations()]).toEqual([[], []]);
    await button('Send 2 requests').click();
    await page.getByText('Made 2 drafts.').waitFor();
    expect(server.requests[0].headers.authorization).toBe('Bearer made-up-key');
    await button('Send to the vote').click();
    await page.getByLabel('State').getByText('Became texts (1)').waitFor({ state: 'attached' });
    expect(await app.violations()).toEqual([]);

    await app.go('write');
    await page.getByText('Drafted by tiny.').waitFor();
    const editor = page.getByLabel('Your text');
    await editor.fill((await editor.inputValue()).replace('has the opening year', 'opened in'));
    await page.reload();
    await editor.press('Enter');
    await expect
      .poll(async () => (await texts()).map(({ origin }) => origin).sort())
      .toEqual(['machine', 'post-edited']);

    await app.go('corpus?origin=post-edited');
    await button('Origin of text 1').click();
    await page.getByText(/Drafted by tiny\. People changed/).waitFor();
    await page.keyboard.press('Escape');
    await app.go('measure?tab=origins');
    await page.getByRole('columnheader', { name: 'Post-edited' }).waitFor();
  } finally {
    await app.close();
  }
});

test('pasting by a link’s writer is recorded across a reload, or refused, but copying from the task is neither', async () => {
  const { project, texts } = bridges(2);
  await project.call('drafts.configure', { pasting: 'warn' });
  const { invite } = await shared(project);
  const { link } = await invite('Ben', 'writer');
  const owner = await openApp(project.session);
  try {
    const { page } = await owner.visit(link);
    const editor = page.getByLabel('Your text');
    await page.getByText('Your keystrokes are not.').waitFor();
    const [name] = /\w+ Bridge/.exec(
      await page
        .getByRole('region', { name: 'The input' })
        .innerText()
        .then((words) => words.replace(/^Bridge/, '')),
    );
    const year = name.startsWith('Orla') ? 1930 : 1931;
    await pasteFromOutside(page, name);
    await pasteFromOutside(page, ` opened in ${year}`);
    await page.getByText('60% of this text was pasted').waitFor();
    for (const key of ['a', 'x', 'v']) await editor.press(`ControlOrMeta+${key}`);
    await editor.press('.');
    await expect
      .poll(() => project.db.column("SELECT pastes FROM draft_makings, drafts WHERE text LIKE '%.'"), {
        timeout: 20_000,
      })
      .toEqual([[`opened in ${year}`]]);
    await page.reload();
    await page.getByText('60% of this text was pasted').waitFor();
    await editor.press('Enter');
    await page.getByText('1 text written').waitFor();
    expect(await texts()).toMatchObject([{ origin: 'person', pasted: 0.6 }]);

    await project.call('drafts.configure', { pasting: 'forbid' });
    await page.reload();
    await pasteFromOutside(page, 'Words from elsewhere.');
    await page.getByText('Nothing was pasted').waitFor();
    expect(await editor.inputValue()).toBe('');
    await owner.go('people');
    await owner.page.getByText('Pasted 60%').waitFor();
  } finally {
    await owner.close();
  }
});
