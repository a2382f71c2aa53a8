import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { espalier, espalierJson, projectFile } from '../support/project.ts';
import { clipped, copied, corpusFile } from './lab.ts';

it('adds and scores systems from the command line', () => {
  const project = projectFile();
  const files = Object.entries({ clip: clipped, copy: copied }).map(([name, lines]) =>
    scratchFile(`${name}.txt`, lines.join('\n')),
  );
  expect(espalierJson('systems', 'add', project, ...files, '--corpus', corpusFile()).set.inputs).toBe(12);
  const out = join(scratchFolder(), 'a.csv');
  const { stdout, stderr } = espalier(
    'systems',
    'scores',
    project,
    '--by',
    'seen',
    '--out',
    out,
    '--only',
    'estimates',
  );
  expect(stdout).toMatch(/\ncopy +100\.0 ± 0\.0.*Difference from copy.*TER: nrefs:var\|case:lc/s);
  expect(stderr).toMatch(/not known which inputs are unseen.*Wrote/s);
});
