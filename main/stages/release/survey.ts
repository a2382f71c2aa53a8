// A release is made in two passes over one state of the project. The first reads the corpus in its own order, and
// keeps only outlines, from which the split and the files are planned. The second reads the planned entries with
// their texts in the order of the release. No pass holds more than a batch of texts.

import type { ReadDb } from '../../../db/connection.ts';
import type { Report } from '../../common/progress.ts';
import type { ProjectEntry } from '../../corpus/project-corpus.ts';
import type { ReleasedEntry } from '../../corpus/releases/model.ts';
import type { PlanOptions } from '../../corpus/releases/options.ts';
import type { Composition } from '../../corpus/releases/snapshot.ts';
import { fingerprintOf } from '../../project/seen.ts';
import { type Check, Checklist, straddlingInputs } from './checklist.ts';
import { CompositionCounter } from './composition.ts';
import { overlapOf } from './overlap.ts';
import { type Plan, planRelease, releasedBatches } from './plan.ts';
import { type PossibleName, possibleNames } from './possible-names.ts';
import { resolveOptions } from './scope.ts';
import { describeStraddlers, type Straddler } from './settle.ts';

export interface Survey extends Pick<Plan, 'options' | 'guarantee' | 'keptFrom'> {
  composition: Composition;
  checklist: Check[];
  straddlers: Straddler[];
  names: PossibleName[];
}

/** Each is called with one batch after another. */
export interface Visitors {
  /** What the filters choose, with texts of every status. */
  scope?(entries: readonly ProjectEntry[]): void;
  released?(entries: readonly ReleasedEntry[]): void;
}

/** Findings arrive in the background, and change nothing that is released. */
export const surveyFingerprint = ({ composition, checklist }: Survey): string =>
  fingerprintOf([
    composition,
    checklist.filter(({ id }) => id !== 'unchecked' && id !== 'findings').map(({ count }) => count),
  ]);

/** What a release would hold if it were made now. Call it inside `db.snapshot`. */
export function surveyRelease(db: ReadDb, asked: PlanOptions, report: Report, visit: Visitors = {}): Survey {
  const options = resolveOptions(db, asked);
  const checklist = new Checklist(db, options);
  const visitScope = (entries: readonly ProjectEntry[]): void => {
    checklist.addScope(entries);
    visit.scope?.(entries);
  };
  const plan = planRelease(db, options, visitScope, report);

  report({ message: 'Going through the checklist' });
  checklist.addPlan(plan);
  const overlap = overlapOf(plan.entries);
  const straddlers = describeStraddlers(db, straddlingInputs(plan), plan.earlier.parts);

  const counter = new CompositionCounter();
  let done = 0;
  for (const batch of releasedBatches(db, plan)) {
    report({ message: 'Reading the texts', done, total: plan.entries.length });
    for (const entry of batch) {
      checklist.addReleased(entry);
      counter.add(entry);
    }
    visit.released?.(batch);
    done += batch.length;
  }
  const { guarantee, keptFrom, leftOutOfTest } = plan;
  const names = possibleNames(db, [...new Set(plan.entries.map(({ category }) => category))]);
  checklist.addNames(names);
  return {
    options,
    guarantee,
    keptFrom,
    composition: { ...counter.composition(overlap), ...(leftOutOfTest > 0 && { leftOutOfTest }) },
    checklist: checklist.lines(),
    straddlers,
    names,
  };
}
