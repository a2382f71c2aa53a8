import type { Triple } from '../../main/model/triple.ts';
import { recordTable } from '../records.ts';

/** The inputs on which systems are compared: a copy of one part of a release or of a corpus file. */
export interface TestSetRow {
  /** A hash of its inputs and references. */
  id: string;
  name: string;
  /** The name of the release or file. */
  source: string;
  part: string;
  language: string;
  inputs: number;
  /** For each input, whether the training data has its like. Null where that is not known. */
  seen: boolean[] | null;
  removed: boolean;
}

export interface StoredInput {
  /** Its eid, with more where eids repeat. */
  name: string;
  category: string;
  triples: Triple[];
  isAct: boolean;
  references: string[];
}

/** Written once, with the id of its test set. */
export interface TestInputsRow {
  id: string;
  inputs: StoredInput[];
  /** The number of references of each entry of the source's part, with 0 for those that were left out. */
  layout: number[];
}

export interface SystemRow {
  id: string;
  testSet: string;
  name: string;
  removed: boolean;
}

/** Written once, with the id of its system: a text for each input. Other outputs are another system. */
export interface OutputsRow {
  id: string;
  outputs: string[];
}

export const testSets = recordTable<TestSetRow>('test_sets', {
  noun: 'test set',
  incidental: ['source', 'part'],
  hidden: ['inputs'],
});
export const testInputs = recordTable<TestInputsRow>('test_set_inputs', { noun: 'list of test inputs' });
export const systems = recordTable<SystemRow>('systems', { noun: 'system', hidden: ['testSet'] });
export const systemOutputs = recordTable<OutputsRow>('system_outputs', { noun: 'list of outputs' });
