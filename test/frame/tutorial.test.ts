// The sample is made by the planner and the checks, so a change to them can take away what the tutorial points at.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/files.ts';
import { testProject } from '../support/project.ts';

test('the sample holds what the tutorial names', async () => {
  const { path } = await testProject().call('sample.create', {
    path: join(scratchFolder(), 'sample.espalier'),
  });
  const { call } = testProject('Ana', path);

  const { properties } = await call('clarify.properties', { category: 'Astronaut' });
  expect(properties[0].property).toBe('crew1Up');
  expect((await call('drafts.list')).drafts).toMatchObject([
    { state: 'open', text: expect.stringContaining('Frankenstein is a work of Gothic fiction from 1818') },
  ]);
  const { cases } = await call('adjudicate.list', {});
  expect(cases.map(({ text }) => text)).toContain('Gustave Flaubert, born in Rouen, he wrote Madame Bovary.');
});
