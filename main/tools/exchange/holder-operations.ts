import * as z from 'zod';
import { UserError } from '../../common/errors.ts';
import { contentId } from '../../common/ids.ts';
import { MOST_TEXT_LENGTH, typedText } from '../../corpus/texts.ts';
import { type AppContext, app } from '../../project/operation.ts';
import { adviseInBackground } from '../../stages/checks/advice/in-background.ts';
import { adviceRequest } from '../../stages/checks/advice/model.ts';
import { checkText } from '../../stages/checks/check-text.ts';
import type { EntryContext } from '../../stages/checks/in-project.ts';
import type { Finding } from '../../stages/checks/model.ts';
import { pastesSchema } from '../../stages/write/offers.ts';
import { itemAnswered, itemAsked } from '../errands/model.ts';
import { readPacket, savePacket } from './packet-file.ts';
import { type Packet, type PacketAnswer, type PacketTask, packetAnswer } from './packet-model.ts';

/** It is read anew each time, so that a second window on the same file loses no answer. */
function withPacket<Result>(
  { packet: path }: AppContext,
  use: (packet: Packet, save: () => void) => Result,
): Result {
  if (!path) throw new UserError('Open a work packet first.');
  const packet = readPacket(path);
  return use(packet, () => savePacket(path, packet));
}

function requireTask(packet: Packet, id: string): PacketTask {
  const task = packet.tasks.find((each) => each.id === id);
  if (!task) throw new UserError(`The packet has no task ${id}.`, 'not-found');
  return task;
}

function contextOf({ settings, language }: Packet, task: PacketTask): EntryContext | null {
  if (!('writing' in task)) return null;
  const { triples, sentences } = task.writing;
  return {
    ...task.checks,
    settings,
    triples,
    lang: language,
    sentences: sentences.flatMap((sentence) => sentence?.text ?? []),
  };
}

function suits(task: PacketTask, answer: PacketAnswer): boolean {
  if (answer.kind === 'errand')
    return (
      'errand' in task &&
      task.errand.kind === answer.given.kind &&
      itemAsked(task.errand) === itemAnswered(answer.given)
    );
  return 'errand' in task ? answer.kind === 'skip' : answer.kind !== ('vote' in task ? 'text' : 'vote');
}

function findingsOf(packet: Packet, task: PacketTask, answer: PacketAnswer): Finding[] {
  const context = contextOf(packet, task);
  if (!suits(task, answer)) throw new UserError('This answer does not suit the task.');
  if (answer.kind !== 'text' || !context) return [];
  const fault = typedText.safeParse(answer.text).error;
  if (fault) throw new UserError(fault.issues[0].message);
  const mends = 'writing' in task && (task.writing.fix || task.writing.offer);
  return checkText({ ...context, text: answer.text, seconds: mends ? null : answer.seconds }).findings;
}

function withdraw(packet: Packet, leaving: Packet['answers']): void {
  packet.answers = packet.answers.filter((given) => !leaving.includes(given));
  packet.withdrawn.push(...leaving.map(({ task, answer }) => ({ task, hash: contentId(answer) })));
}

const draftsOf = ({ draft, otherDrafts }: Packet): Packet['otherDrafts'] =>
  draft ? [draft, ...otherDrafts] : otherDrafts;

function setDraft(packet: Packet, task: string, draft: Packet['draft']): void {
  packet.otherDrafts = draftsOf(packet).filter((other) => other.task !== task);
  packet.draft = draft;
}

function addAnswer(packet: Packet, task: string, answer: PacketAnswer): void {
  withdraw(
    packet,
    packet.answers.filter((given) => given.task === task),
  );
  const replaces = packet.withdrawn.filter((each) => each.task === task).map(({ hash }) => hash);
  packet.answers.push({ task, answer, replaces });
  if (answer.kind === 'text') setDraft(packet, task, null);
}

/** What the holder of a packet does with it, with no project. */
export const holderOperations = {
  'packet.next': app(z.object({}), (session) =>
    withPacket(session, (packet) => {
      const { person, project, guidelines, questions, tasks, answers } = packet;
      const answered = new Set(answers.map(({ task }) => task));
      const task = tasks.find(({ id }) => !answered.has(id)) ?? null;
      const draft = draftsOf(packet).find((each) => each.task === task?.id);
      if (task && 'writing' in task && draft) task.writing.draft = draft;
      const skipped = answers.filter(({ answer }) => answer.kind === 'skip').length;
      return {
        path: session.packet,
        person,
        project: project.name,
        guidelines,
        questions,
        task,
        context: task && contextOf(packet, task),
        total: tasks.length,
        done: answered.size,
        skipped,
      };
    }),
  ),

  /** `saved` is false where a validator blocked the text. */
  'packet.answer': app(z.object({ task: z.string(), answer: packetAnswer }), (session, { task, answer }) =>
    withPacket(session, (packet, save) => {
      const findings = findingsOf(packet, requireTask(packet, task), answer);
      const validators = [
        ...new Set(findings.filter(({ level }) => level === 'block').map(({ validator }) => validator)),
      ];
      if (validators.length && answer.kind === 'text')
        packet.blocked.push({ task, text: answer.text, validators });
      else addAnswer(packet, task, answer);
      save();
      return { saved: !validators.length, findings };
    }),
  ),

  'packet.draft': app(
    z.object({
      task: z.string(),
      text: z.string().max(MOST_TEXT_LENGTH),
      seconds: z.number().min(0),
      pastes: pastesSchema.optional(),
    }),
    (session, draft) =>
      withPacket(session, (packet, save) => {
        if (packet.answers.some(({ task, answer }) => task === draft.task && answer.kind === 'text'))
          return {};
        setDraft(packet, draft.task, draft);
        save();
        return {};
      }),
  ),

  'packet.takeBack': app(z.object({}), (session) =>
    withPacket(session, (packet, save) => {
      const last = packet.answers.at(-1);
      if (!last) throw new UserError('You have given no answer yet.', 'not-found');
      withdraw(packet, [last]);
      if (last.answer.kind === 'text')
        setDraft(packet, last.task, {
          task: last.task,
          text: last.answer.text,
          seconds: last.answer.seconds ?? 0,
          pastes: last.answer.pastes,
        });
      save();
      return last.answer.kind === 'errand' ? { given: last.answer.given } : {};
    }),
  ),

  'packet.unskip': app(z.object({}), (session) =>
    withPacket(session, (packet, save) => {
      withdraw(
        packet,
        packet.answers.filter(({ answer }) => answer.kind === 'skip'),
      );
      save();
      return {};
    }),
  ),

  'packet.advice': app(z.object({ task: z.string(), text: z.string() }), async (session, { task, text }) => {
    const context = withPacket(session, (packet) => contextOf(packet, requireTask(packet, task)));
    const request = context && adviceRequest({ ...context, text });
    return { advice: request ? await adviseInBackground(request) : [] };
  }),
};
