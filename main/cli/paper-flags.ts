import { type Command, InvalidArgumentError, Option } from 'commander';
import { UserError } from '../common/errors.ts';
import type { PaperTarget } from '../stages/measure/paper/target.ts';
import { REPORT_FORMATS, type ReportFormat, reportFormatOf } from '../stages/measure/report/formats.ts';
import { repeated } from './arguments.ts';

export interface PaperFlags {
  out?: string;
  format?: ReportFormat;
  only?: string[];
  rename?: [string, string][];
  force?: boolean;
}

export function renaming(text: string, earlier: [string, string][] = []): [string, string][] {
  const [, old, name] = /^(.+)=(.+)$/s.exec(text) ?? [];
  if (!old) throw new InvalidArgumentError('Write it as OLD=NEW.');
  return [...earlier, [old, name]];
}

/** `kind` is what can be renamed: "corpus" or "system". */
export function withPaperFlags(command: Command, kind: string): Command {
  return command
    .option(
      '--out <path>',
      'write a report (.html), tables (.md, .tex), one table or plot (.csv, .svg), or a folder with --format',
    )
    .addOption(
      new Option('--format <format>', 'of --out; latex-files, csv and svg fill a folder').choices(
        REPORT_FORMATS,
      ),
    )
    .option(
      '--only <id>',
      'write only this table or plot; may be repeated. An unknown id lists them',
      repeated,
    )
    .option('--rename <old=new>', `call a ${kind} otherwise in --out; may be repeated`, renaming)
    .option('--force', 'overwrite --out');
}

export function paperTargetOf({ out, format, only, rename }: PaperFlags): PaperTarget | undefined {
  if (out) {
    const single = (['csv', 'svg'] as const).find((name) => only && out.toLowerCase().endsWith(`.${name}`));
    return { path: out, format: format ?? single ?? reportFormatOf(out), only, rename };
  }
  const stray = Object.entries({ format, only, rename }).find(([, value]) => value);
  if (stray) throw new UserError(`--${stray[0]} needs --out.`);
  return undefined;
}
