import { type Criterion, DEFAULT_DESIGN, HUMAN_SYSTEM, type StudyDesign } from '../../../main/model/study.ts';
import type { StudySummary } from '../../../main/tools/study/operations.ts';
import { PRESETS } from '../../../main/tools/study/presets.ts';

/** A study as it is being typed. */
export interface Draft {
  name: string;
  testSet: string;
  instructions: string;
  questions: Criterion[];
  design: StudyDesign;
  secondsEach?: number;
  /** The study's fingerprint when the typing began. */
  seen?: string;
}

export const draftOf = (study?: StudySummary): Draft => ({
  name: study?.name ?? '',
  testSet: study?.testSet?.id ?? '',
  instructions: study?.instructions ?? '',
  questions: study?.questions ?? PRESETS['webnlg-2020'].questions,
  design: study?.design ?? DEFAULT_DESIGN,
  seen: study?.fingerprint,
});

/** A draft may name systems that have gone since, or that belong to another test set or lab. */
export function fitted(design: StudyDesign, known: readonly string[]): StudyDesign {
  const kept = known.filter((name) => design.systems.includes(name));
  const systems = kept.length ? kept : [...known];
  const isIn = design.against === HUMAN_SYSTEM ? design.human : systems.includes(design.against ?? '');
  return { ...design, systems, against: isIn ? design.against : null };
}

/** Without the empty lines that typing a list leaves. */
export const tidied = (questions: readonly Criterion[]): Criterion[] =>
  questions.map((question) =>
    question.kind === 'spans'
      ? { ...question, labels: question.labels.filter((label) => label.trim()) }
      : question,
  );
