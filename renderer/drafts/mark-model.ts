import { plural } from '../../main/common/counts.ts';
import { runJob } from '../core/jobs.ts';
import { notify } from '../core/notices.ts';

export async function markModel(name: string, model: boolean): Promise<void> {
  const marked = await runJob('origin.markModel', { name, model });
  if (marked)
    notify(
      `${marked.name} now counts as a ${model ? 'model' : 'person'}.${marked.verdicts ? ` That changed the status of ${plural(marked.verdicts, 'text')}.` : ''}`,
    );
}
