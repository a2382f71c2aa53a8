import { expect, test } from 'vitest';
import { espalier, espalierJson } from '../support/project.ts';
import { bridgeLab, withForm } from './lab.ts';

test('the commands suggest, show, compare and settle', async () => {
  const lab = bridgeLab();
  const said = (command, ...more) => espalier('layers', command, lab.path, ...more).stdout;
  expect(espalierJson('layers', 'suggest', lab.path, '--accept')).toMatchObject({ accepted: 1 });
  expect(said('show', lab.text)).toMatch(/^references +36–38 +Orla_Bridge \(pronoun\) +It$/m);
  await lab.confirm(lab.text);
  await lab.as('Ben').confirm(lab.text, withForm('description'));
  expect(said('agreement')).toMatch(/^ +references +spans F1 1\.00 +entity 1\.00, form 0\.80 \(κ 0\.44\)$/m);
  expect(said('disputes')).toContain('  references, Ben: “It” Orla_Bridge (description)\n');
  expect(said('settle', '--prefer', 'Ben')).toBe('Settled 1 text.\n');
});
