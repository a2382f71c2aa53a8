import { expect, test } from 'vitest';
import { openApp } from '../support/browser.ts';
import { bridgeLab, listed } from './lab.ts';

test('corrects, confirms, settles and searches by keyboard', async () => {
  const lab = bridgeLab();
  await lab.call('layers.configure', { annotators: 2 });
  await lab.call('layers.define', { name: 'links', labels: [{ name: 'joining', key: 'j' }] });
  await lab.as('Ben').confirm(lab.text);
  const app = await openApp(lab.as('Ana').session, { screen: 'annotate' });
  const { page } = app;
  const sees = (text) => page.getByRole('main').getByText(text).first().waitFor();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  try {
    await sees('AGENT-1 crosses PATIENT-1.');
    await expect.poll(async () => (await app.tree()).map(({ label }) => label)).toContain('[1] Orla Bridge');
    await press('ArrowDown', 'ArrowDown', 'ArrowRight', 'ArrowRight', 'Shift+ArrowRight', '2');
    await sees('AGENT-1 crosses the PATIENT-1.');
    await press('ArrowDown', 'f', 'ArrowDown', 'Backspace', 'z');
    await page.reload();
    await sees('Corrections not saved yet');
    await page.locator('.marked span', { hasText: /^, and $/ }).click();
    await press('j');
    await sees('“and” in links: joining');
    expect(await app.violations()).toEqual([]);
    await press('Enter');
    await sees('Nothing for you to annotate');

    await page.getByRole('tab', { name: 'Settle' }).click();
    await sees('3 differences');
    await press('1', '2', '1');
    expect(await app.violations()).toEqual([]);
    await press('Enter');
    await sees('Nothing to settle');
    const settled = await lab.taskOf(lab.text);
    expect([...listed(settled, 'reference').slice(1, 3), ...listed(settled, 'label')]).toEqual([
      'River Senn = River_Senn (name)',
      'It = Orla_Bridge (pronoun)',
      'and = joining',
    ]);

    await page.getByRole('tab', { name: 'Agreement' }).click();
    await sees('form 75% (κ 0.43)');
    await page.getByRole('tab', { name: 'Concordance' }).click();
    await press('/');
    await page.keyboard.type('orla');
    await sees('2 hits');
    await page.getByRole('option', { name: 'pronoun)' }).dblclick();
    await sees('Ana: settled, stands');
  } finally {
    await app.close();
  }
});
