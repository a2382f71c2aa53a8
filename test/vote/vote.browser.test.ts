import { expect, it } from 'vitest';
import { votesOnText } from '../../db/vote/votes.ts';
import { openApp } from '../support/browser.ts';
import { testLab } from './lab.ts';

it('votes, rejects, fixes, bans and undoes by keyboard alone', async () => {
  const lab = testLab();
  const [first, second] = [
    lab.write(),
    lab.write({ text: 'Tarn Bridge cross the River Senn and opened in 1932.' }),
  ];
  lab.vote(first, 'yny yyy yyy yyy');
  lab.vote(second, 'yyn yyn yyy');
  const app = await openApp(lab.session, { screen: 'vote' });
  const { page } = app;
  const sees = (text) => page.getByRole('main').getByText(text).first().waitFor();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const status = (id) => expect.poll(() => lab.state(id).status);
  const open = async (name) => {
    const link = page.getByRole('navigation').getByRole('link', { name });
    while (!(await link.evaluate((element) => element === document.activeElement))) await press('Tab');
    await press('Enter');
  };
  try {
    await sees('Orla Bridge, which');
    expect((await app.tree()).filter(({ group }) => group === 'edges')).toHaveLength(2);
    expect(await page.getByRole('main').innerText()).not.toMatch(/Wes|R1/);
    await press('a');
    await sees('Tarn Bridge cross');
    await press('u');
    await sees('Orla Bridge, which');
    await status(first).toBe('pending');
    await press('2', 'c');
    await page.keyboard.type('Any river?');
    await press('Enter', 'y', 'n');
    expect(await app.violations()).toEqual([]);
    await press('y');
    await sees('Tarn Bridge cross');
    expect(votesOnText(lab.db, first)[0]).toMatchObject({
      rater: 'Ana',
      fluency: true,
      adequacy: false,
      comment: 'Any river?',
      faultyTriple: 1,
    });
    await app.button('Take back the last vote').click();
    await app.button('Save').waitFor();
    await press('Enter');
    await sees('Tarn Bridge cross');
    await press('y', 'y', 'n');
    await sees('Nothing for you to rate');
    await status(second).toBe('rejected');

    await open('Adjudicate');
    await sees('the rater model is');
    const shown = (await page.locator('.judged').innerText()).startsWith('Orla') ? first : second;
    if (shown === second) await press('ArrowDown');
    await sees('Any river? · marked triple 2');
    expect(await app.violations()).toEqual([]);
    await press('r');
    await status(first).toBe('rejected');
    await page.locator('.judged', { hasText: 'Tarn' }).waitFor();
    await press('f', 'ControlOrMeta+a');
    await page.keyboard.type('Tarn Bridge crosses the River Senn and opened in 1932.');
    expect(await page.locator('dialog ins').innerText()).toBe('crosses');
    await press('ControlOrMeta+Enter');
    await sees('Nothing needs a ruling');
    await status(second).toBe('accepted');
    await press('u');
    await status(second).toBe('rejected');
    await press('u');
    await status(first).toBe('accepted');

    // The project is ahead of the screen, which takes no key until it shows the case.
    await expect
      .poll(() => press('g').then(() => page.getByRole('dialog').count()), { interval: 500 })
      .toBe(1);
    await page.getByRole('combobox', { name: 'Fluency' }).selectOption('yes');
    await press('Enter');
    await page.getByText('Made a gold question.').waitFor();

    await open('Quality');
    await sees('Cohen’s κ between raters');
    expect(await app.violations()).toEqual([]);

    await app.go('quality?tab=gold');
    await sees('always says yes');
    await app.screenshot('gold-all-yes');

    await open('People');
    await sees('Wes');
    await press('ArrowDown', 'b');
    await page
      .getByRole('dialog', { name: 'Ban R1?' })
      .getByText('From accepted to pending: 1 text.')
      .waitFor();
    await page.keyboard.type('Careless');
    await press('Enter');
    await sees('banned');
    await status(first).toBe('pending');
    expect(await app.violations()).toEqual([]);
    await press('ControlOrMeta+z');
    await status(first).toBe('accepted');
  } finally {
    await app.close();
  }
});
