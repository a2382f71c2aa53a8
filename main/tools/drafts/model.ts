import type { Usage } from '../../../db/origin/tables.ts';

/** Why an answer is no draft. */
export const FAILURE_TITLES = {
  refused: 'refused',
  'cut-off': 'cut off',
  empty: 'with no text',
  repeated: 'the same as another draft or text',
  error: 'lost to an error',
};
export type Failure = keyof typeof FAILURE_TITLES;

export interface DraftResult extends Usage {
  tasks: number;
  drafts: number;
  /** Of the drafts, those that a validator blocks. They are kept. */
  blocked: number;
  /** Drafts that a killed run had left unpublished. */
  recovered: number;
  failed: Record<Failure, number>;
  /** The first hundred. */
  failures: { input: string; failure: Failure; detail: string | null }[];
}
