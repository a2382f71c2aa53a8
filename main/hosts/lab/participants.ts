import { call } from '../../api/perform.ts';
import type { Session } from '../../api/session.ts';
import { UserError } from '../../common/errors.ts';
import { ANSWERS } from '../../tools/prolific/work.ts';

/** Whatever else their role may call is open to a participant only while they have tasks to do. */
const AT_ANY_STAGE = /^(app\.state|desk\.state|job\.\w+|study\.\w+)$/;

/** Holds a study's participant to their number of tasks. For anyone else it only runs the call. */
export async function withinStudy<Answer>(
  session: Session,
  operation: string,
  run: () => Promise<Answer>,
): Promise<Answer> {
  if (!session.remit?.study || AT_ANY_STAGE.test(operation)) return run();
  const { refusal } = await call(session, 'study.admit', { operation });
  if (refusal) throw new UserError(refusal, 'conflict');
  const answer = await run();
  // Counts the answer. A vote leases the next task, which must be given up if that vote was their last.
  if (ANSWERS.includes(operation)) await call(session, 'study.admit', { operation: '' });
  return answer;
}
