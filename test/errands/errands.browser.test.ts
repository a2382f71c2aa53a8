import { expect, test } from 'vitest';
import { call } from '../../main/api/perform.ts';
import { Session } from '../../main/api/session.ts';
import { make, receive } from '../exchange/packets.ts';
import { shared } from '../lab/support.ts';
import { projectWithStudy } from '../study/lab.ts';
import { openApp } from '../support/browser.ts';
import { projectToAnnotate, reviews } from './lab.ts';

async function look(app, name) {
  expect(await app.violations()).toEqual([]);
  if (process.env.ESPALIER_SCREENSHOTS) await app.screenshot(`errands-${name}`);
}

test('an evaluator on a phone and an annotator work by their links, and another annotator in a packet', async () => {
  const project = await projectWithStudy({ inputs: 2, raters: 1, checkEvery: 0 });
  await shared(project);
  const owner = await openApp(project.session, { screen: 'share' });
  try {
    await owner.page
      .getByRole('button', { name: /^Invite/ })
      .first()
      .click();
    await owner.page.getByLabel('Name').fill('Ben');
    await owner.page.getByLabel('Role', { exact: true }).selectOption('evaluator');
    await look(owner, 'invite');
    await owner.button('Make the link').click();
    const ben = await owner.visit(await owner.page.getByLabel('Link', { exact: true }).inputValue(), {
      width: 390,
    });
    await ben.page.getByRole('slider').waitFor();
    await ben.page.keyboard.type('75');
    await ben.page.reload();
    await expect.poll(() => ben.page.getByRole('slider').inputValue()).toBe('75');
    await look(ben, 'evaluator');
    await ben.page.keyboard.press('Enter');
    await ben.page.getByText('1 judgement given').waitFor();
    await ben.button('Take back the last answer').click();
    await ben.page.getByText('0 judgements given').waitFor();
    await expect.poll(() => ben.page.getByRole('slider').inputValue()).toBe('75');

    const { project: corpus } = projectToAnnotate();
    const cleo = await owner.visit((await (await shared(corpus)).invite('Cleo', 'annotator')).link);
    await cleo.page.getByRole('button', { name: /^Confirm/ }).waitFor();
    await look(cleo, 'annotator');
    await cleo.page.keyboard.press('Enter');
    await cleo.page.getByText('1 text annotated').waitFor();

    const [packet] = await make(corpus, 'annotate', ['Dov'], { size: 1 });
    const session = new Session(null);
    await call(session, 'project.open', { path: packet.path });
    const dov = await openApp(session);
    await dov.page.getByRole('button', { name: /^Confirm/ }).waitFor();
    await look(dov, 'packet');
    await dov.page.keyboard.press('Enter');
    await dov.page.getByText('This packet is done').waitFor();
    await dov.close();
    await receive(corpus, packet);
    expect(reviews(corpus).map(({ annotator }) => annotator)).toEqual(['Cleo', 'Dov']);
  } finally {
    await owner.close();
  }
});
