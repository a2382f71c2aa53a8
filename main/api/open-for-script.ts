import { fileError } from '../common/errors.ts';
import { isPacketPath } from '../project/packet-name.ts';
import type { InputOf, OperationName, OutputOf } from './operations.ts';

const BACKUP_AFTER_MINUTES = 60;

type Run = <Name extends OperationName>(name: Name, input: InputOf<Name>) => Promise<OutputOf<Name>>;

/** How a command and the library open a project: with a backup, if one is due. Gives its full path. */
export async function openForScript(path: string, run: Run, warn: (note: string) => void): Promise<string> {
  if (isPacketPath(path))
    throw fileError(
      path,
      null,
      'this is a work packet, not a project. Open it in the app, or merge it into its project.',
    );
  const opened = await run('project.open', { path });
  try {
    if (await run('backup.due', { afterMinutes: BACKUP_AFTER_MINUTES })) await run('backup.create', {});
  } catch (error) {
    if (Object(error).code === 'cancelled') throw error;
    warn(`No backup could be made. ${(error as Error).message}`);
  }
  return opened.path;
}
