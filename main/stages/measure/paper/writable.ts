import { requireWritable } from '../../../common/write-files.ts';
import { ONE_FILE_EXTENSIONS } from '../report/formats.ts';
import type { PaperTarget } from './target.ts';

/** Refuses before long work. A folder's files are not known yet, so they are checked when written. */
export function requireWritablePaper(target: PaperTarget | undefined, overwrite: boolean | undefined): void {
  if (target && ONE_FILE_EXTENSIONS[target.format]) requireWritable(target.path, overwrite);
}
