import { plural } from '../../main/common/counts.ts';
import { TABLE_EXTENSIONS, TABLE_FORMATS } from '../../main/formats/table-format.ts';
import { choosePath } from '../components/FileChooser.tsx';
import { ask, confirm } from '../components/questions.tsx';
import { runJob } from '../core/jobs.ts';
import { notify } from '../core/notices.ts';

export async function importDrafts(language: string): Promise<void> {
  const path = await choosePath({
    kind: 'open',
    title: 'Import drafts (columns input and text)',
    extensions: [...TABLE_EXTENSIONS],
  });
  if (!path) return;
  const model = await ask({
    title: 'Which model made them?',
    label: 'Model',
    hint: 'For the rows that name none in a column “model”.',
    submit: 'Import',
    optional: true,
  });
  const done = model !== null && (await runJob('drafts.import', { path, language, model: model || null }));
  if (done)
    notify(
      `Added ${plural(done.drafts, 'draft')}.${done.known ? ` The project had ${done.known} already.` : ''}`,
    );
}

export async function exportTasks(language: string): Promise<void> {
  const out = await choosePath({
    kind: 'save',
    title: 'Export the tasks to draft',
    name: `to-draft-${language}.csv`,
    extensions: [...TABLE_FORMATS],
  });
  const done = out && (await runJob('drafts.export', { language, out, overwrite: false }));
  if (done) notify(`Wrote ${plural(done.tasks, 'task')}. Fill the draft column, and import the file.`);
}

export async function sendAll(language: string, model: string | null): Promise<void> {
  const plan = await runJob('drafts.send', { language, model, dryRun: true });
  if (!plan) return;
  const left = plan.blocked
    ? ` A validator blocks the best draft of ${plural(plan.blocked, 'task')}, which writers must finish.`
    : '';
  if (!plan.sent) return notify(`No open task has a draft that can be sent.${left}`, 'note');
  const message = `Each task’s best draft becomes a text of the machine’s, and takes a place in its input’s quota.${left}`;
  if (await confirm(`Send ${plural(plan.sent, 'draft')} to the vote?`, message, 'Send'))
    await runJob('drafts.send', { language, model, seen: plan.fingerprint });
}

export async function discardAll(
  language: string,
  model: string | null,
  state: 'open' | 'out-of-date',
  count: number,
): Promise<void> {
  if (
    await confirm(
      `Discard ${plural(count, 'draft')}?`,
      'No writer will get them. You can restore them.',
      'Discard',
    )
  )
    await runJob('drafts.discard', { language, model, state });
}
