import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { Session } from '../../main/api/session.ts';
import { addEntry } from '../../main/corpus/entries.ts';
import { benchmark, entryXml } from '../corpus/samples.ts';
import { openApp } from '../support/browser.ts';
import { testProject } from '../support/project.ts';

const MARKUP = '<img src=x onerror=alert(1)>';

/** Waits until nothing is loading and no job is running. */
const settled = (page, session) =>
  expect
    .poll(async () => session.jobs.running().length + (await page.locator('.loading, .tray .job').count()), {
      timeout: 60_000,
    })
    .toBe(0);

test('the sample has work waiting at every stage, and every screen passes axe and fits, in light and dark', async () => {
  const session = new Session('Ana');
  const app = await openApp(session);
  const { page } = app;
  expect(await app.violations()).toEqual([]);
  await app.screenshot('screen-welcome');
  await page.getByRole('button', { name: 'Try the sample' }).click();
  const stages = page.getByRole('navigation', { name: 'Stages' });
  for (const stage of ['Clarify', 'Write', 'Vote', 'Adjudicate'])
    await stages.getByRole('link', { name: stage }).getByTitle('Work waiting').waitFor();

  expect(await stages.locator('> a').count()).toBeLessThanOrEqual(13);
  expect(await stages.getByRole('link', { name: 'Compare' }).count()).toBe(0);
  await stages.getByRole('link', { name: 'Measure' }).click();
  await stages.getByRole('link', { name: 'Compare' }).waitFor();

  const project = testProject('Ana', session.path);
  const awkward = [
    [
      'Международный_аэропорт_Шереметьево_имени_Александра_Сергеевича_Пушкина',
      'locatedInTheAdministrativeTerritorialEntity',
      'برج_خليفة',
    ],
    ['برج_خليفة', 'motto', `"${MARKUP}"`],
  ];
  const entry = project.edit(
    (db) =>
      addEntry(db, {
        category: `A ${MARKUP}`,
        originals: [awkward],
        base: awkward,
        origin: 'selected',
        provenance: null,
      }).id,
  );
  project.addText(entry, `يقع برج خليفة في دبي ${MARKUP}.`, { lang: 'ar' });
  await project.call('release.create', { name: 'v1' });

  const routes = await stages
    .getByRole('link', { includeHidden: true })
    .evaluateAll((links) => links.map((link) => link.hash.slice(2)));
  const faults = [];
  for (const route of [...routes, `corpus?entry=${entry}`]) {
    await app.go(route);
    await page.locator(`a[aria-current][href="#/${route.split('?')[0]}"]`).waitFor();
    await page.getByRole('heading', { level: 1 }).waitFor();
    const tabs = await page.locator('.page-header').getByRole('tab').all();
    for (const [index, tab] of (tabs.length ? tabs : [null]).entries()) {
      await tab?.press('Enter');
      await settled(page, session);
      // Colours differ between themes, but not between a screen's tabs.
      for (const colorScheme of index ? ['light'] : ['dark', 'light']) {
        await page.emulateMedia({ colorScheme });
        const name = `${route.replace(/\W.*/, '-entry')}-${index}-${colorScheme}`;
        const rules = colorScheme === 'dark' ? ['color-contrast', 'link-in-text-block'] : undefined;
        faults.push(...(await app.violations(rules)).map((violation) => `${name}: ${violation}`));
        if (
          await page.evaluate(
            () => document.documentElement.scrollWidth > innerWidth || document.querySelector('img[src=x]'),
          )
        )
          faults.push(`${name}: too wide, or markup was run`);
        if (process.env.ESPALIER_SCREENSHOTS) await app.screenshot(`screen-${name}`);
      }
    }
  }
  expect(routes.length).toBeGreaterThan(15);
  expect(faults).toEqual([]);
  await app.close();
  session.close();
}, 400_000);

test('a dropped corpus is imported, and an export is downloaded', async () => {
  const project = testProject();
  const app = await openApp(project.session);
  const { page } = app;
  await page.getByText('Start here').waitFor();
  const dataTransfer = await page.evaluateHandle(
    (xml) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([xml], '../Bridge.xml'));
      return transfer;
    },
    benchmark(entryXml({})),
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await app.button('Import as a corpus').click();
  await app.button('Import').click();
  await page.getByText('Orla Bridge opened in 1931.').waitFor();

  await app.button('Export…').click();
  await app.button('Choose where…').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    app.button('Download instead').click(),
  ]);
  const files = unzipSync(readFileSync(await download.path()));
  expect([download.suggestedFilename(), Buffer.from(files['Bridge.xml']).toString()]).toEqual([
    'corpus.zip',
    expect.stringContaining('opened in 1931'),
  ]);

  const refused = await page.evaluate(
    async (body) =>
      (
        await fetch('/download', {
          method: 'POST',
          body,
          headers: { 'X-Espalier-Token': sessionStorage.token },
        })
      ).json(),
    project.path,
  );
  expect(refused.error.message).toBe('That file is not ready for download.');
  await app.close();
});
