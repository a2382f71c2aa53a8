import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openApp } from '../support/browser.ts';
import { root, scratchFolder } from '../support/files.ts';
import { projectWithSystems } from '../systems/lab.ts';
import { EVERY_KIND, nextTask, projectWithStudy, summary } from './lab.ts';

async function open(project, screen = 'studies') {
  const app = await openApp(project.session, { screen });
  const { page } = app;
  return {
    ...app,
    sees: (text) => page.getByRole('main').getByText(text).first().waitFor(),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
  };
}

test('answers every kind of question by keyboard, and takes an answer back', async () => {
  const project = await projectWithStudy({ inputs: 1, raters: 1, checkEvery: 0 }, EVERY_KIND);
  const { page, sees, press, violations, close } = await open(project);
  const stored = (item) => project.db.value('SELECT answers FROM ratings WHERE item = ?', [item]);
  try {
    await sees('0 of 3');
    await press('a');
    for (let left = 3; left; left--) {
      await sees(`${left} left for you`);
      expect(await page.getByRole('main').innerText()).not.toMatch(/Copy|Clip|Pilot/);
      const { item, texts } = await nextTask(project);
      if (texts.length > 1) {
        await press('Enter', 'e', 'Enter');
        await expect.poll(() => stored(item)).toEqual({ Best: 'tie' });
        continue;
      }
      await press(
        'Enter',
        '7',
        '5',
        'ArrowRight',
        'Enter',
        '4',
        'n',
        'ArrowRight',
        'Shift+ArrowRight',
        '2',
        'c',
      );
      await page.keyboard.type('1 by 1');
      expect(await violations()).toEqual([]);
      await press('Enter', 'Enter');
      const end = texts[0].split(' ', 2).join(' ').length;
      const answers = {
        Adequacy: 80,
        Fluency: 4,
        Faulty: false,
        Errors: [{ start: 0, end, label: 'Wrong' }],
        Remarks: '1 by 1',
      };
      await expect.poll(() => stored(item)).toEqual(answers);
      await sees(left > 1 ? `${left - 1} left for you` : 'Nothing more');
      await press('u');
      await sees('Wrong:');
      await press('1', '0', '0', 'Enter');
      await expect.poll(() => stored(item)).toEqual({ ...answers, Adequacy: 100 });
    }
    await sees('Every item has all the judgements');
  } finally {
    await close();
  }
});

test('starts a study after seeing its cost, then imports ratings, excludes a rater and exports a table', async () => {
  const project = await projectWithSystems();
  const { page, sees, press, button, choose, violations, close } = await open(project);
  try {
    await sees('No study yet');
    await press('n');
    await page.getByLabel('Name of the study').fill('Pilot');
    await page.getByLabel('Preset').selectOption('webnlg-2017');
    await page.getByLabel('The human texts').check();
    await sees('of 36 items');
    await page.reload();
    await sees('of 36 items');
    expect(await violations()).toEqual([]);
    await button('Start the study').click();
    await sees('0 of 108');
    expect((await summary(project)).questions.map(({ name }) => name)).toEqual([
      'Semantics',
      'Grammar',
      'Fluency',
    ]);

    await button('Make packets…').click();
    await page.getByLabel('People').fill('Ben');
    expect(await page.getByLabel('Work', { exact: true }).inputValue()).toBe('study');
    await button('Choose a folder…').click();
    await choose(join(scratchFolder(), 'packets'));
    await sees('out in packets');

    await press('i');
    await page.getByLabel('Name of the study').fill('Elsewhere');
    await press('Enter');
    await choose(join(root, 'test', 'study', 'ratings.csv'));
    await sees('100 ratings by 5 raters');
    expect(await violations()).toEqual([]);
    await page.getByRole('tab', { name: 'Raters' }).click();
    await sees('never varies');
    await press('x');
    await page.getByLabel('Reason').fill('One score throughout');
    await press('Enter');
    await sees('One score throughout');
    await page.getByRole('tab', { name: 'Results' }).click();
    await sees('Left out: 1 excluded rater');

    const out = join(scratchFolder(), 'table.tex');
    await press('e');
    await page.getByLabel('Contents').selectOption('scores-slider');
    await button('Choose where').click();
    await choose(out);
    await page.getByText(`Exported to ${out}`).waitFor();
    expect(readFileSync(out, 'utf8')).toMatch(/alder.*1 excluded rater/s);
  } finally {
    await close();
  }
});
