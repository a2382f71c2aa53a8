import { serveWorker } from '../../../common/workers.ts';
import type { InstalledModel } from '../../../language/entailment/installed.ts';
import type { MeaningInput } from './model.ts';
import { Reader } from './reader.ts';

const reader = new Reader();

export const meaningWorker = serveWorker({
  read: ({ model, input }: { model: InstalledModel; input: MeaningInput }) => reader.read(model, input),
  close: () => reader.close(),
});
