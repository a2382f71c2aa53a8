import type * as z from 'zod';
import { unknownName } from '../common/names.ts';
import type { AnyOperation } from '../project/operation.ts';
import { annotateOperations } from '../stages/annotate/operations.ts';
import { meaningOperations } from '../stages/checks/meaning/operations.ts';
import { checksOperations } from '../stages/checks/operations.ts';
import { clarifyOperations } from '../stages/clarify/operations.ts';
import { kbOperations } from '../stages/kb/operations.ts';
import { measureOperations } from '../stages/measure/operations.ts';
import { releaseOperations } from '../stages/release/operations.ts';
import { selectOperations } from '../stages/select/operations.ts';
import { voteOperations } from '../stages/vote/operations.ts';
import { writeOperations } from '../stages/write/operations.ts';
import { corpusOperations } from '../tools/browse/operations.ts';
import { crowdOperations } from '../tools/crowd/operations.ts';
import { draftOperations } from '../tools/drafts/operations.ts';
import { errandOperations } from '../tools/errands/operations.ts';
import { exchangeOperations } from '../tools/exchange/operations.ts';
import { linkOperations } from '../tools/lab/operations.ts';
import { probeOperations } from '../tools/probe/operations.ts';
import { prolificOperations } from '../tools/prolific/operations.ts';
import { repairOperations } from '../tools/repair/operations.ts';
import { safetyOperations } from '../tools/safety/operations.ts';
import { sampleOperations } from '../tools/sample/project.ts';
import { studyOperations } from '../tools/study/operations.ts';
import { systemOperations } from '../tools/systems/operations.ts';
import { announcementOperations } from './announcements.ts';
import { appOperations } from './app-operations.ts';
import { CURATOR_ACCESS } from './curator-access.ts';
import { historyOperations } from './history-operations.ts';
import { previewOperations } from './preview-operations.ts';
import { projectOperations } from './project-operations.ts';
import { shareOperations } from './share-operations.ts';

export const operationGroups = [
  appOperations,
  previewOperations,
  announcementOperations,
  projectOperations,
  historyOperations,
  kbOperations,
  selectOperations,
  corpusOperations,
  clarifyOperations,
  writeOperations,
  checksOperations,
  meaningOperations,
  repairOperations,
  voteOperations,
  annotateOperations,
  measureOperations,
  releaseOperations,
  probeOperations,
  studyOperations,
  systemOperations,
  errandOperations,
  exchangeOperations,
  safetyOperations,
  sampleOperations,
  draftOperations,
  crowdOperations,
  linkOperations,
  prolificOperations,
  shareOperations,
] as const;

type Merged<Groups> = Groups extends readonly [infer First, ...infer Rest] ? First & Merged<Rest> : unknown;

/** The whole interface of the core. */
export type Operations = Merged<typeof operationGroups>;
export type OperationName = keyof Operations;
export type NameOfKind<Kind> = {
  [Name in OperationName]: Operations[Name]['kind'] extends Kind ? Name : never;
}[OperationName];
export type InputOf<Name extends OperationName> = z.input<Operations[Name]['input']> &
  (Operations[Name]['kind'] extends 'job' ? { encoding?: string } : unknown);
export type OutputOf<Name extends OperationName> = Awaited<ReturnType<Operations[Name]['run']>>;

export const operations = new Map<string, AnyOperation>();
for (const group of operationGroups) {
  for (const [name, operation] of Object.entries<AnyOperation>(group)) {
    if (operations.has(name)) throw new Error(`Two operations are called ${name}.`);
    const paths = CURATOR_ACCESS.get(name);
    operations.set(
      name,
      paths ? { ...operation, paths, roles: [...(operation.roles ?? []), 'curator'] } : operation,
    );
  }
}

export function operationNamed(name: string): AnyOperation {
  const operation = operations.get(name);
  if (!operation) throw unknownName('operation', name, operations.keys());
  return operation;
}
