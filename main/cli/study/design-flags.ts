import { type Command, InvalidArgumentError, Option } from 'commander';
import {
  askable,
  type Criterion,
  DEFAULT_DESIGN,
  STRATA,
  type Stratum,
  type StudyDesign,
  type StudyQuestion,
} from '../../model/study.ts';
import { PRESET_NAMES, PRESETS, type PresetName } from '../../tools/study/presets.ts';
import { repeated, wholeNumber } from '../arguments.ts';
import type { Terminal } from '../terminal.ts';

export interface QuestionFlags {
  preset?: PresetName;
  design?: string;
}

export interface DesignFlags extends QuestionFlags, Partial<Omit<StudyDesign, 'systems'>> {
  system?: string[];
  allSystems?: boolean;
  instructions?: string;
}

function strata(text: string): Stratum[] {
  const names = text === 'none' ? [] : text.split(',').map((name) => name.trim().toLowerCase());
  if (names.every((name): name is Stratum => STRATA.some((stratum) => stratum === name))) return names;
  throw new InvalidArgumentError(`Give none, or some of ${STRATA.join(',')}.`);
}

export const withQuestionFlags = (command: Command): Command =>
  command
    .addOption(new Option('--preset <name>', 'ready-made questions').choices(PRESET_NAMES))
    .option('--design <file>', 'JSON: a list of questions, or a design from `study export-design`');

export function withDesignFlags(command: Command): Command {
  const { inputs, raters, checkEvery, seed } = DEFAULT_DESIGN;
  return withQuestionFlags(command)
    .option('--instructions <text>', 'what raters are told')
    .option('--system <name>', 'a system to rate; may be repeated (default: all)', repeated)
    .option('--all-systems', 'rate all systems of the test set, whichever --design names')
    .option('--human', 'rate the human texts as one more system')
    .option('--no-human', 'leave the human texts out (the default)')
    .option(
      '--against <system>',
      'in preferences, set this system against each other one (default: all pairs)',
    )
    .option('--inputs <n>', `the size of the sample (default: ${inputs})`, wholeNumber)
    .option('--strata <list>', `of ${STRATA.join(',')}, or none (default: ${DEFAULT_DESIGN.strata})`, strata)
    .option('--seed <n>', `of the sample (default: ${seed})`, wholeNumber)
    .option('--raters <n>', `for each item (default: ${raters})`, wholeNumber)
    .option('--per-rater <n>', 'the most items for one person; 0 for no limit (the default)', wholeNumber)
    .option(
      '--check-every <n>',
      `items for each attention check; 0 for none (default: ${checkEvery})`,
      wholeNumber,
    );
}

export async function questionsOf(
  cli: Terminal,
  { preset, design }: QuestionFlags,
): Promise<{ questions?: Criterion[]; instructions?: string; design: Partial<StudyDesign> }> {
  const read = design === undefined ? { design: {} } : await cli.call('studies.readDesign', { path: design });
  return preset ? { ...read, questions: PRESETS[preset].questions } : read;
}

/** Flags come before what the file says. */
export async function designOf(
  cli: Terminal,
  flags: DesignFlags,
): Promise<{ questions?: StudyQuestion[]; instructions?: string; design: Partial<StudyDesign> }> {
  const read = await questionsOf(cli, flags);
  const { human, against, inputs, strata: by, seed, raters, checkEvery } = flags;
  const systems = flags.allSystems ? [] : flags.system;
  const perRater = flags.perRater === 0 ? null : flags.perRater;
  const given = Object.entries({
    systems,
    human,
    against,
    inputs,
    strata: by,
    seed,
    raters,
    perRater,
    checkEvery,
  });
  return {
    questions: read.questions && askable(read.questions),
    instructions: flags.instructions ?? read.instructions,
    design: { ...read.design, ...Object.fromEntries(given.filter(([, value]) => value !== undefined)) },
  };
}
