import { basename, extname } from 'node:path';
import { texts } from '../../../db/corpus/tables.ts';
import type { Edit } from '../../../db/edit.ts';
import { packetErrands } from '../../../db/errands/tables.ts';
import { listPackets, textsToAssign } from '../../../db/exchange/packets.ts';
import { type PacketRow, type PacketTaskRow, packets, packetTasks } from '../../../db/exchange/tables.ts';
import { packetOffers } from '../../../db/origin/tables.ts';
import { findRecord } from '../../../db/records.ts';
import { projectId } from '../../../db/settings.ts';
import { openGold } from '../../../db/vote/queue.ts';
import { people } from '../../../db/write/tables.ts';
import { UserError } from '../../common/errors.ts';
import { contentId, newId } from '../../common/ids.ts';
import type { Report } from '../../common/progress.ts';
import { seededRandom, shuffled } from '../../common/random.ts';
import { worksIn } from '../../corpus/lab.ts';
import { otherSpellings } from '../../corpus/people.ts';
import { requireText } from '../../corpus/texts.ts';
import { guidelines, requireLanguage } from '../../corpus/writing-settings.ts';
import { PACKET_EXTENSION } from '../../project/packet-name.ts';
import { entryContext } from '../../stages/checks/in-project.ts';
import { readCheckSettings } from '../../stages/checks/project-settings.ts';
import { goldEvery, questionWording } from '../../stages/vote/settings.ts';
import { isBanned, raterOf, taskOf, type VoteTask } from '../../stages/vote/tasks.ts';
import { keepOffer } from '../../stages/write/offers.ts';
import { nextTask } from '../../stages/write/task.ts';
import { studyToHandOut } from '../errands/evaluators.ts';
import { reserveAnnotation, reserveJudgements } from './assign-errands.ts';
import { PACKET_VERSION, type Packet, type PacketTask } from './packet-model.ts';

export interface Order extends Pick<PacketRow, 'person' | 'task' | 'language' | 'category' | 'size'> {
  /** The rest of a recalled packet: only these inputs, or for votes these texts. */
  among?: string[];
  /** For the task `study`. */
  study?: string | null;
}

export interface MadePacket {
  row: PacketRow;
  packet: Packet;
}

/** Takes tasks from the project's own queues, so that a packet is filled in the same way as work done here. */
class Assignment {
  readonly row: PacketRow;
  private readonly db: Edit;
  private readonly among: string[] | null;
  private readonly study: string | null;
  private readonly spellings: string[];
  private tasks: PacketTask[] = [];

  constructor(db: Edit, { among, study, ...order }: Order) {
    const { person, language } = order;
    if (isBanned(db, person)) throw new UserError(`${person} is banned. Lift the ban first.`);
    this.study = order.task === 'study' ? studyToHandOut(db, study).id : null;
    if (!this.study && !worksIn(db, person, language))
      throw new UserError(`${person} is not listed for “${language}”.`);
    const number = 1 + listPackets(db).filter((packet) => packet.person === person).length;
    this.row = { ...order, id: newId(), number, madeAt: new Date().toISOString() };
    this.db = db;
    this.spellings = otherSpellings(db, person);
    this.among = among ?? null;
  }

  get count(): number {
    return this.tasks.length;
  }

  /** What the next task's record starts from. The packet is recorded with its first task. */
  private nextPlace(): Pick<PacketTaskRow, 'id' | 'packet' | 'position' | 'person' | 'language' | 'state'> {
    const { id: packet, person, language } = this.row;
    if (!this.count) {
      this.db.put(packets, this.row);
      if (!findRecord(this.db, people, person)) this.db.put(people, { id: person, languages: [] });
    }
    return {
      id: contentId(packet, this.count),
      packet,
      position: this.count,
      person,
      language,
      state: 'out',
    };
  }

  private record(
    fields: Pick<PacketTaskRow, 'entry' | 'kind' | 'triplesKey'> & Partial<PacketTaskRow>,
  ): string {
    const place = this.nextPlace();
    const blank = { text: null, revision: null, shown: null, source: null, answer: null };
    this.db.put(packetTasks, { ...blank, ...place, ...fields });
    return place.id;
  }

  private takeErrand(): boolean {
    const { db, row, study } = this;
    const reserved = study
      ? reserveJudgements(db, row, study, row.size - this.count)
      : [reserveAnnotation(db, row, this.among) ?? []].flat();
    for (const { errand, ...fields } of reserved) {
      const place = this.nextPlace();
      db.put(packetErrands, { ...place, ...fields, trail: [] });
      this.tasks.push({ id: place.id, errand });
    }
    return reserved.length > 0;
  }

  private addVote(vote: VoteTask): void {
    const { text, revision, triplesKey } = vote;
    const id = this.record({
      entry: requireText(this.db, text).entry,
      kind: 'vote',
      text,
      revision,
      triplesKey,
    });
    this.tasks.push({ id, vote });
  }

  private takeVote(): boolean {
    const [text] = textsToAssign(this.db, { ...this.row, among: this.among, spellings: this.spellings }, 1);
    if (text) this.addVote(taskOf(this.db, { text }));
    return text !== undefined;
  }

  private takeWriting(): boolean {
    const { db, row } = this;
    const writing = nextTask(db, row.person, requireLanguage(db, row.language), row.category, {
      alone: false,
      among: this.among,
    });
    if (!writing) return false;
    const { entry, kind, triplesKey, sentences, source, fix, offer } = writing;
    const text = fix?.id ?? source?.id ?? null;
    const revision = text && (findRecord(db, texts, text)?.revision ?? null);
    const id = this.record({
      entry,
      kind,
      triplesKey,
      text,
      revision,
      source,
      shown: sentences.length ? sentences : null,
    });
    if (offer) {
      keepOffer(db, offer, { entry, language: row.language, source: source?.id ?? null });
      db.put(packetOffers, { id, draft: offer.id, words: offer.text });
    }
    const { siblings, foreign, lexicon } = entryContext(db, { entry, lang: row.language, id: fix?.id });
    this.tasks.push({ id, writing, checks: { siblings, foreign, lexicon } });
    return true;
  }

  /** Tells whether there was another task for this person. */
  takeOne(): boolean {
    const { task, size } = this.row;
    if (this.count >= size) return false;
    const taken =
      task === 'vote' ? this.takeVote() : task === 'write' ? this.takeWriting() : this.takeErrand();
    if (taken) this.db.derive();
    return taken;
  }

  /** They look like any other task, and their answers stay in the project. */
  mixInGold(): void {
    const { db, row } = this;
    const every = goldEvery.read(db);
    const wanted = every && Math.ceil(this.count / Math.max(1, every - 1));
    for (const gold of openGold(db, { ...raterOf(db, row.person), languages: [row.language] }, wanted))
      this.addVote(taskOf(db, gold));
    this.tasks = shuffled(this.tasks, seededRandom(Number.parseInt(newId().slice(0, 7), 16)));
  }

  packet(): Packet {
    const { db, row } = this;
    return {
      format: PACKET_EXTENSION,
      version: this.tasks.some((task) => 'errand' in task) ? PACKET_VERSION : 1,
      id: row.id,
      project: { id: projectId(db), name: basename(db.path, extname(db.path)) },
      person: row.person,
      language: row.language,
      guidelines: this.study ? '' : guidelines.read(db),
      questions: questionWording.read(db),
      settings: readCheckSettings(db),
      tasks: this.tasks,
      answers: [],
      withdrawn: [],
      draft: null,
      otherDrafts: [],
      blocked: [],
    };
  }
}

/** People take one task each in turn, so that scarce work is shared evenly. Someone with none gets no packet. */
export function assign(db: Edit, orders: readonly Order[], report: Report): MadePacket[] {
  const assignments = orders.map((order) => new Assignment(db, order));
  for (let taking = assignments, done = 0; taking.length; done += taking.length) {
    report({ message: 'Assigning tasks', done });
    taking = taking.filter((assignment) => assignment.takeOne());
  }
  return assignments
    .filter(({ count }) => count > 0)
    .map((assignment) => {
      if (assignment.row.task === 'vote') assignment.mixInGold();
      return { row: assignment.row, packet: assignment.packet() };
    });
}
