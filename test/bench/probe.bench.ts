// The four `quick` runs take a long while, so they run only with PROBE_FULL=1. Otherwise their time is projected.
import { limitHeapGrowth } from '../../main/api/jobs/heap-growth.ts';
import { call } from '../../main/api/perform.ts';
import { Session } from '../../main/api/session.ts';
import { tablePlain } from '../../main/stages/measure/report/table-text.ts';
import { resultTable } from '../../main/tools/probe/tables.ts';
import { scratchFolder, sharedData } from '../support/files.ts';
import { figure, peakMegabytes, timed } from './measure.ts';

// As the command does.
limitHeapGrowth();

process.env.ESPALIER_HOME = scratchFolder();
const session = new Session('Benchmark');
const request = {
  sources: [sharedData('webnlg-v2'), sharedData('rnnlg')],
  scope: { categories: ['Astronaut', 'Building', 'Monument', 'SportsTeam', 'University', 'WrittenWork'] },
  workers: 2,
};

if (process.env.PROBE_FULL) {
  const { result, seconds } = await timed(() => call(session, 'probe.run', request));
  console.log(tablePlain(resultTable(result)));
  figure('quick, four runs', seconds / 60, 'min', { atMost: 40 });
  figure('quick, processor time', (process.cpuUsage().user + process.cpuUsage().system) / 60e6, 'min');
  figure('quick, peak memory', peakMegabytes(), 'MB', { atMost: 2048 });
} else {
  const { result, seconds } = await timed(() => call(session, 'probe.plan', request));
  console.log(tablePlain(resultTable(result)));
  figure('preview, baseline and estimate', seconds, 's');
  figure('quick, four runs, projected', result.estimate.seconds / 60, 'min', { atMost: 40 });
}

const paper = await call(session, 'probe.plan', { ...request, preset: 'paper' });
figure(`paper, four runs of ${paper.epochs} epochs, projected`, paper.estimate.seconds / 3600, 'h');
