#!/usr/bin/env node
import { limitHeapGrowth } from '../api/jobs/heap-growth.ts';
import { toFailure } from '../project/failure.ts';
import { createProgram } from './program.ts';

limitHeapGrowth();
const { program, terminal } = createProgram();

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

try {
  await program.parseAsync();
} catch (error) {
  const { code, message } = toFailure(error, terminal.session.path);
  terminal.warn(`espalier: ${code === 'internal' ? 'unexpected error: ' : ''}${message}`);
  process.exitCode = code === 'cancelled' ? 130 : 1;
} finally {
  terminal.session.close();
}
