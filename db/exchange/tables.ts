import { recordTable } from '../records.ts';
import { personalData } from '../withdrawal/personal-data.ts';
import type { SourceText } from '../write/sources.ts';

export const PACKET_WORKS = ['write', 'vote', 'annotate', 'study'] as const;

export interface PacketRow {
  id: string;
  person: string;
  /** `write` is translation in a language that is translated. */
  task: (typeof PACKET_WORKS)[number];
  language: string;
  category: string | null;
  /** Counts this person's packets. */
  number: number;
  /** The most tasks that were asked for. */
  size: number;
  madeAt: string;
}

/** What the person was shown. The project trusts this, and takes only the answers from a returned file. */
export interface PacketTaskRow {
  id: string;
  packet: string;
  position: number;
  person: string;
  language: string;
  entry: string;
  kind: 'single' | 'merge' | 'translate' | 'fix' | 'vote';
  /** The text to rate, translate or fix, and its revision. */
  text: string | null;
  revision: string | null;
  triplesKey: string;
  shown: (SourceText | null)[] | null;
  source: SourceText | null;
  state: 'out' | 'done' | 'skipped' | 'recalled';
  /** A hash of the answer that was imported. */
  answer: string | null;
}

export const packets = recordTable<PacketRow>('packets', { noun: 'packet' });
export const packetTasks = recordTable<PacketTaskRow>('packet_tasks', {
  noun: 'packet task',
  hidden: ['position', 'revision', 'triplesKey'],
});
/** Hashes of the answers that a task's holder gave, ending with the one imported. Its id is the task's. */
export const answerTrails = recordTable<{ id: string; trail: string[] }>('answer_trails', {
  noun: 'packet answer',
  incidental: ['trail'],
  hidden: ['trail'],
});

export const packetsData = personalData('packets', { owner: 'person' });
/** Someone else's task on an erased text stays without it, so that the rest of their packet can come back. */
export const packetTasksData = personalData('packet_tasks', {
  owner: 'person',
  quotes: ['text', 'source', 'shown'],
  keepsPlaces: true,
  orphaned: ({ state }) => ({ revision: null, ...(state === 'out' && { state: 'recalled' }) }),
});
export const answerTrailsData = personalData('answer_trails', { partOf: 'packet_tasks' });
