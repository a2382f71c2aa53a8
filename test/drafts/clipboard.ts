/** Copies the words from a field that is no part of the task, and pastes them into the editor with the keyboard. */
export async function pasteFromOutside(page, words) {
  const field = await page.evaluateHandle((value) => {
    const other = document.body.appendChild(Object.assign(document.createElement('textarea'), { value }));
    other.select();
    return other;
  }, words);
  await page.keyboard.press('ControlOrMeta+c');
  await field.evaluate((other) => other.remove());
  await page.getByLabel('Your text').press('ControlOrMeta+v');
}
