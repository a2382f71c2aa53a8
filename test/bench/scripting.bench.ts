import { join } from 'node:path';
import { create, stats } from '../../main/api/library/library.ts';
import { readSource } from '../../main/corpus/source.ts';
import { root, scratchFolder, sharedData } from '../support/files.ts';
import { figure, timed } from './measure.ts';

const folder = scratchFolder();
process.env.ESPALIER_HOME = folder;

const small = await create(join(folder, 'small.espalier'));
await small.importCorpus(join(root, 'python', 'examples', 'bridges.csv'));
const calls = await timed(async () => {
  for (let call = 0; call < 1000; call++) await small.inputs();
});
figure('1,000 calls of inputs() on a small project', calls.seconds, 's', { atMost: 15 });
await small.close();

const project = await create(join(folder, 'webnlg.espalier'));
await project.importCorpus(sharedData('webnlg-v2'));
const { texts } = await project.release('1.0', { split: 'keep' });
for (const format of ['publish', 'gem', 'dart', 'csv']) {
  const out = join(folder, format);
  const written = await timed(() => project.exportRelease('1.0', out, { format }));
  figure(`${format}: export WebNLG v2`, written.seconds, 's', { atMost: 10 });
  figure(`${format}: read it`, (await timed(() => readSource(out))).seconds, 's', { atMost: 10 });
  figure(`${format}: texts measured`, (await stats(out)).pairs, '', { atLeast: texts, atMost: texts });
  const again = await project.importCorpus(out, { dryRun: true });
  figure(`${format}: entries and texts that its own project lacks`, again.entries + again.texts, '', {
    atMost: 0,
  });
}
await project.close();
