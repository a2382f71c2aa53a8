import { type Command, InvalidArgumentError, Option } from 'commander';
import type * as z from 'zod';
import type { PerPart } from '../../corpus/releases/model.ts';
import { type PlanOptions, type planOptions, SPLITS } from '../../corpus/releases/options.ts';
import { repeated, wholeNumber } from '../arguments.ts';
import { originsOption } from '../drafts/origin-flag.ts';

export interface PlanFlags extends Partial<Pick<PlanOptions, 'split' | 'seed' | 'ratios' | 'sizes'>> {
  category?: string[];
  lang?: string[];
  origin?: PlanOptions['origins'];
  testOrigin?: PlanOptions['origins'];
  holdOut?: string[];
  holdOutEntity?: string[];
  from?: string;
}

/** `80/10/10`, `80,10,10` or `0.8:0.1:0.1`. */
function ratios(text: string): PerPart<number> {
  const numbers = text.split(/[/,:]/).map((part) => (part.trim() ? Number(part) : Number.NaN));
  if (numbers.length !== 3 || !numbers.every(Number.isFinite))
    throw new InvalidArgumentError('Give train, dev and test, such as 80/10/10.');
  const scale = Math.abs(numbers[0] + numbers[1] + numbers[2] - 1) < 1e-6 ? 100 : 1;
  const [train, dev, test] = numbers.map((number) => Math.round(number * scale * 1000) / 1000);
  return { train, dev, test };
}

function sizes(text: string): number[] {
  return text.split(',').flatMap((range) => {
    const [, low, high = low] = (/^\s*(\d{1,3})(?:-(\d{1,3}))?\s*$/.exec(range) ?? []).map((end) =>
      end === undefined ? end : Number(end),
    );
    if (!low || !high || high < low) throw new InvalidArgumentError('Give sizes such as 1-3 or 2,4,6.');
    return Array.from({ length: high - low + 1 }, (_, index) => low + index);
  });
}

export const FROM_HELP = 'keep the split of this release, or of "import"; by default the latest';

export function withPlanFlags(command: Command): Command {
  return command
    .addOption(
      new Option('--split <method>', 'how inputs go to train, dev and test')
        .choices(SPLITS)
        .default('standard'),
    )
    .option('--seed <n>', 'the same seed gives the same split (default: 1)', wholeNumber)
    .option('--ratios <train/dev/test>', 'in percent (default: 80/10/10)', ratios)
    .option('--hold-out <category>', 'unseen: a category for test alone; repeatable', repeated)
    .option('--hold-out-entity <entity>', 'unseen: an entity for test alone; repeatable', repeated)
    .option('--from <release>', FROM_HELP)
    .option('--category <name>', 'only this category; repeatable', repeated)
    .option('--sizes <sizes>', 'only these sizes, such as 1-3 or 2,4', sizes)
    .option('--lang <code>', 'only texts in this language; repeatable', repeated)
    .addOption(originsOption())
    .addOption(originsOption('--test-origin', 'in test, only texts of this origin'));
}

export function planInput(flags: PlanFlags): z.input<typeof planOptions> {
  return {
    split: flags.split,
    seed: flags.seed,
    ratios: flags.ratios,
    categories: flags.category,
    sizes: flags.sizes,
    languages: flags.lang,
    origins: flags.origin,
    testOrigins: flags.testOrigin,
    heldOutCategories: flags.holdOut,
    heldOutEntities: flags.holdOutEntity,
    keepFrom: flags.from,
  };
}
