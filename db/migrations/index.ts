import { adjudicateSchema } from './001/adjudicate.ts';
import { checksSchema } from './001/checks.ts';
import { clarifySchema } from './001/clarify.ts';
import { corpusSchema } from './001/corpus.ts';
import { crowdSchema } from './001/crowd.ts';
import { exchangeSchema } from './001/exchange.ts';
import { frameSchema } from './001/frame.ts';
import { kbSchema } from './001/kb.ts';
import { measureSchema } from './001/measure.ts';
import { probeSchema } from './001/probe.ts';
import { releaseSchema } from './001/release.ts';
import { selectSchema } from './001/select.ts';
import { voteSchema } from './001/vote.ts';
import { writeSchema } from './001/write.ts';
import { format2 } from './002/index.ts';
import { format3 } from './003/index.ts';

/** Migration N brings a file to format version N. Append only: a released migration never changes. */
export const migrations: readonly string[] = [
  [
    frameSchema,
    corpusSchema,
    kbSchema,
    selectSchema,
    clarifySchema,
    voteSchema,
    checksSchema,
    adjudicateSchema,
    writeSchema,
    measureSchema,
    releaseSchema,
    probeSchema,
    exchangeSchema,
    crowdSchema,
  ].join('\n'),
  format2,
  format3,
];
