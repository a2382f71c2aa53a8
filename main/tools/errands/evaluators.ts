import type { ReadDb } from '../../../db/connection.ts';
import { answersToChecks } from '../../../db/errands/errands.ts';
import { listedStudies } from '../../../db/study/studies.ts';
import { UserError } from '../../common/errors.ts';
import type { StudyDesign } from '../../model/study.ts';
import { answerList } from '../study/answers.ts';
import { passesCheck } from '../study/attention.ts';
import { findStudy, requireStudy, type Study } from '../study/study.ts';

/** The study to hand out. It need not be named while only one is open. */
export function studyToHandOut(db: ReadDb, name: string | null | undefined): Study & { design: StudyDesign } {
  const open = listedStudies(db).filter(({ design, closed }) => design && !closed);
  if (!name && open.length !== 1)
    throw new UserError(
      open.length
        ? `Say which study: ${open.map((study) => `“${study.name}”`).join(', ')}.`
        : 'No study is open. Set one up under Evaluate › Studies.',
    );
  const study = requireStudy(db, name || open[0].id);
  const { design, closed } = study;
  if (!design) throw new UserError(`The study “${study.name}” holds imported ratings, and has no tasks.`);
  if (closed) throw new UserError(`The study “${study.name}” is closed.`);
  return { ...study, design };
}

export function attentionOf(db: ReadDb, studyId: string, person: string): { passed: number; failed: number } {
  const study = findStudy(db, studyId);
  if (!study) return { passed: 0, failed: 0 };
  const { questionnaire, criteria } = study;
  const checks = answersToChecks(db, questionnaire, person);
  const passed = checks.filter((answers) => passesCheck(criteria, answerList(criteria, answers))).length;
  return { passed, failed: checks.length - passed };
}
