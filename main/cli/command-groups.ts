import { callCommands } from './call-commands.ts';
import { checksCommands } from './checks/commands.ts';
import { clarifyCommands } from './clarify/commands.ts';
import { corpusCommands } from './corpus/commands.ts';
import { crowdCommands } from './crowd/commands.ts';
import { prolificCommands } from './crowd/prolific-commands.ts';
import { draftCommands } from './drafts/commands.ts';
import { exchangeCommands } from './exchange/commands.ts';
import { historyCommands } from './history-commands.ts';
import { kbCommands } from './kb/commands.ts';
import { layersCommands } from './layers-commands.ts';
import { meaningCommands } from './meaning-commands.ts';
import { measureCommands } from './measure-commands.ts';
import { probeCommands } from './probe-commands.ts';
import { projectCommands } from './project-commands.ts';
import { releaseCommands } from './release/commands.ts';
import { safetyCommands } from './safety-commands.ts';
import { selectCommands } from './select/commands.ts';
import { shareCommands } from './share-commands.ts';
import { studyCommands } from './study/commands.ts';
import { systemCommands } from './system-commands.ts';
import type { Commands } from './terminal.ts';
import { voteCommands } from './vote/commands.ts';
import { writeCommands } from './write/commands.ts';

/** In the order of the help text. */
export const commandGroups: readonly Commands[] = [
  projectCommands,
  kbCommands,
  selectCommands,
  corpusCommands,
  clarifyCommands,
  writeCommands,
  draftCommands,
  checksCommands,
  meaningCommands,
  voteCommands,
  layersCommands,
  measureCommands,
  releaseCommands,
  systemCommands,
  studyCommands,
  probeCommands,
  exchangeCommands,
  shareCommands,
  crowdCommands,
  prolificCommands,
  historyCommands,
  safetyCommands,
  callCommands,
];
