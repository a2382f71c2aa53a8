import type { Triple } from '../../main/model/triple.ts';
import { recordTable, table } from '../records.ts';
import { personalData } from '../withdrawal/personal-data.ts';

/** Its id is a name that stands for a model, and not for a person. */
export interface ModelNameRow {
  id: string;
  markedBy: string;
}

/** Templates, with placeholders such as `{{triples}}`. */
export interface Prompt {
  system: string;
  user: string;
}

export interface Usage {
  requests: number;
  promptTokens: number;
  completionTokens: number;
}

/** One job that asked a model for drafts. */
export interface DraftRunRow {
  id: string;
  model: string;
  /** For the record alone: no request is ever sent to an address that a project names. */
  endpoint: string;
  prompt: Prompt;
  guidelines: string;
  settings: { temperature?: number; maxTokens: number; seed?: number };
  usage: Usage;
}

export interface QuotedText {
  id: string;
  text: string;
}

export interface MachineDraftRow {
  id: string;
  entry: string;
  language: string;
  /** The text that it translates. The revision is null where it is not known. */
  source: (QuotedText & { revision: string | null }) | null;
  /** Empty once the writer of its source has withdrawn. */
  text: string;
  model: string;
  /** The triples that it was made for, where they are known. */
  triplesKey: string | null;
  /** This and the rest of what filled the prompt are null in a draft that was imported. */
  run: string | null;
  input: { category: string; triples: Triple[]; notes: string[] } | null;
  sentences: QuotedText[] | null;
  examples: (QuotedText & { triples: Triple[] })[] | null;
  discarded: boolean;
}

/** How a text was first written. Its id is the text's. */
export interface TextOriginRow {
  id: string;
  /** The draft that it began as, with the words and the model that the draft had then. */
  draft: string | null;
  words: string | null;
  model: string | null;
  /** A curator sent the draft to the vote as it stood. */
  sent: boolean;
  /** The share of its words that were pasted from outside the task. Null where no editor watched. */
  pasted: number | null;
}

/** The draft that went out with a task of a packet. Its id is the task's. */
export interface PacketOfferRow {
  id: string;
  draft: string;
  words: string;
}

/** Derived. A text without a row is a person's, or imported. */
export interface OriginState {
  id: string;
  origin: 'machine' | 'post-edited';
  model: string;
  draft: string | null;
  /** The model's wording. */
  words: string;
}

export const modelNames = recordTable<ModelNameRow>('model_names', {
  noun: 'name of a model',
  incidental: ['markedBy'],
});
export const draftRuns = recordTable<DraftRunRow>('draft_runs', { noun: 'run of drafts' });
export const machineDrafts = recordTable<MachineDraftRow>('machine_drafts', {
  noun: 'machine draft',
  hidden: ['triplesKey', 'run', 'input', 'sentences', 'examples'],
});
export const textOrigins = recordTable<TextOriginRow>('text_origins', {
  noun: 'origin of a text',
  hidden: ['draft'],
});
export const packetOffers = recordTable<PacketOfferRow>('packet_offers', { noun: 'draft in a packet' });
export const originStates = table<OriginState>('origin_state');

export const modelNamesData = personalData('model_names', { owner: 'id', signed: ['markedBy'] });
export const draftRunsData = personalData('draft_runs', { prose: ['prompt', 'guidelines'] });
export const machineDraftsData = personalData('machine_drafts', {
  prose: ['input'],
  quotes: ['source', 'sentences', 'examples'],
  orphaned: () => ({ text: '' }),
});
export const textOriginsData = personalData('text_origins', { about: 'id' });
export const packetOffersData = personalData('packet_offers', { partOf: 'packet_tasks' });
export const originStatesData = personalData('origin_state', { about: 'id' });
export const stagedDraftsData = personalData('staged_drafts', { copies: ['draft'] });
export const draftMakingsData = personalData('draft_makings', {
  owner: 'person',
  about: 'about',
  copies: ['pastes'],
});
