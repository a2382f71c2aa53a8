import * as z from 'zod';
import { PACKET_EXTENSION } from '../../project/packet-name.ts';
import type { EntryContext } from '../../stages/checks/in-project.ts';
import type { CheckSettings } from '../../stages/checks/settings.ts';
import type { VoteTask } from '../../stages/vote/tasks.ts';
import { pastesSchema } from '../../stages/write/offers.ts';
import type { WritingTask } from '../../stages/write/task.ts';
import { type Errand, errandAnswer } from '../errands/model.ts';

/** Version 2 adds errands. A packet without any is written as version 1, which every Espalier opens. */
export const PACKET_VERSION = 2;

export type PacketTask =
  | { id: string; vote: VoteTask }
  | { id: string; errand: Errand }
  | { id: string; writing: WritingTask; checks: Pick<EntryContext, 'siblings' | 'foreign' | 'lexicon'> };

const seconds = z.number().min(0).nullable();
const triple = z.int().min(0).nullable();

export const packetAnswer = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('text'), text: z.string(), seconds, pastes: pastesSchema.optional() }),
  z.object({
    kind: z.literal('vote'),
    fluency: z.boolean(),
    adequacy: z.boolean(),
    grammar: z.boolean(),
    comment: z.string().max(2000),
    faultyTriple: triple,
    seconds,
  }),
  z.object({ kind: z.literal('flag'), note: z.string().min(1).max(2000), triple }),
  z.object({ kind: z.literal('errand'), given: errandAnswer }),
  z.object({ kind: z.literal('skip') }),
]);

export type PacketAnswer = z.output<typeof packetAnswer>;

const draft = z.object({
  task: z.string(),
  text: z.string(),
  seconds: z.number(),
  pastes: pastesSchema.optional(),
});

const isObject = (value: unknown): boolean => typeof value === 'object' && value !== null;

/** Tasks and settings are only ever shown to the packet's holder, so only what comes back is checked in depth. */
export const packetSchema = z.object({
  format: z.literal(PACKET_EXTENSION),
  version: z.int(),
  id: z.string(),
  project: z.object({ id: z.string(), name: z.string() }),
  person: z.string(),
  language: z.string(),
  guidelines: z.string(),
  questions: z.object({ fluency: z.string(), adequacy: z.string(), grammar: z.string() }),
  settings: z.custom<CheckSettings>(isObject),
  tasks: z.array(
    z.custom<PacketTask>((task) =>
      isObject(Object(task).vote ?? Object(task).writing ?? Object(task).errand),
    ),
  ),
  /** In the order in which they were given. */
  answers: z.array(
    z.object({
      task: z.string(),
      answer: packetAnswer,
      /** Hashes of the answers to this task that were taken back before it. Espalier 1 writes none. */
      replaces: z.array(z.string()).optional(),
    }),
  ),
  withdrawn: z.array(z.object({ task: z.string(), hash: z.string() })).default([]),
  /** The latest draft, then those of tasks that the holder has left. */
  draft: draft.nullable(),
  otherDrafts: z.array(draft).default([]),
  blocked: z.array(z.object({ task: z.string(), text: z.string(), validators: z.array(z.string()) })),
});

export type Packet = z.output<typeof packetSchema>;
