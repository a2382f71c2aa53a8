/** From a design and the outputs to the items of a study. It is pure, and the seed decides all. */
import type { ItemRow } from '../../../db/study/tables.ts';
import { compareText } from '../../common/collections.ts';
import { formatCount } from '../../common/counts.ts';
import { UserError } from '../../common/errors.ts';
import { type Random, seededRandom, shuffled } from '../../common/random.ts';
import { type Criterion, HUMAN_SYSTEM, isAskedOf, type StudyDesign } from '../../model/study.ts';
import type { TestInput } from '../systems/store.ts';
import { pairsOf } from './analysis/ranks.ts';
import { spoiled } from './attention.ts';
import { stratifiedSample } from './sample.ts';

export const MOST_ITEMS = 50_000;
/** So that two raters seldom meet the same check. */
const FEWEST_CHECKS = 20;

/** What a study draws from. */
export interface Pool {
  language: string;
  inputs: readonly TestInput[];
  /** For each system of the study, a text for each input. */
  outputs: ReadonlyMap<string, readonly string[]>;
}

/** `reference` is the human text that it shows, whole or shuffled. */
export type DrawnItem = Omit<ItemRow, 'id' | 'study' | 'draw' | 'humanText'> & { reference: string | null };

export interface Draw {
  /** With the human texts, where they take part. */
  systems: string[];
  inputs: readonly TestInput[];
  sample: TestInput[];
  items: DrawnItem[];
  checks: DrawnItem[];
}

function systemsIn({ outputs }: Pool, { human }: StudyDesign): string[] {
  if (human && outputs.has(HUMAN_SYSTEM))
    throw new UserError(`The human texts take part as “${HUMAN_SYSTEM}”, so rename the system of that name.`);
  if (!human && !outputs.size) throw new UserError('The test set has no outputs yet. Add a system first.');
  return [...outputs.keys(), ...(human ? [HUMAN_SYSTEM] : [])].sort(compareText);
}

/** Which kinds of item the questions call for: false for single outputs, true for pairs. */
export const shapesAsked = (criteria: readonly Criterion[]): boolean[] =>
  [false, true].filter((isPair) =>
    criteria.some((each) => each.kind !== 'comment' && isAskedOf(each, isPair)),
  );

function lineUps(systems: string[], { against }: StudyDesign, isPair: boolean): string[][] {
  if (!isPair) return systems.map((system) => [system]);
  if (systems.length < 2) throw new UserError('A preference needs two systems. The human texts can be one.');
  return pairsOf(systems).filter((pair) => against === null || pair.includes(against));
}

export function drawItems(pool: Pool, design: StudyDesign, criteria: readonly Criterion[]): Draw {
  const systems = systemsIn(pool, design);
  const isHuman = (system: string): boolean => design.human && system === HUMAN_SYSTEM;
  const { inputs, outputs, language } = pool;
  const random = seededRandom(design.seed);
  const pick = <Item>(from: readonly Item[]): Item => from[Math.floor(random() * from.length)];
  const sample = stratifiedSample(inputs, design.inputs, design.strata, random);
  const lines = shapesAsked(criteria).flatMap((isPair) => lineUps(systems, design, isPair));
  if (sample.length * lines.length > MOST_ITEMS)
    throw new UserError(
      `That makes ${formatCount(sample.length * lines.length)} items, and a study may have ${formatCount(MOST_ITEMS)}. Take fewer inputs or systems, or set one system against the others.`,
      'limit',
    );

  const positions = new Map(inputs.map(({ name }, at) => [name, at]));
  const items = sample.flatMap(({ name, triples, references }) => {
    const at = positions.get(name) as number;
    const reference = pick(references);
    return lines.map((line) => ({
      input: name,
      system: line[0],
      versus: line[1] ?? null,
      isCheck: false,
      reference: line.some(isHuman) ? reference : null,
      language,
      triples,
      texts: line.map((system) => (isHuman(system) ? reference : (outputs.get(system)?.[at] ?? ''))),
    }));
  });
  return { systems, inputs, sample, items, checks: drawChecks(items, design, random) };
}

/** Each takes the place of an item's last text. They quote people's texts only where there is nothing else. */
function drawChecks(items: readonly DrawnItem[], { checkEvery }: StudyDesign, random: Random): DrawnItem[] {
  if (!checkEvery) return [];
  const worded = items.filter(({ texts }) => texts.every((text) => text.trim()));
  const impersonal = worded.filter(({ system, versus }) => ![system, versus].includes(HUMAN_SYSTEM));
  const bases = shuffled(impersonal.length ? impersonal : worded, random);
  const wanted = Math.max(FEWEST_CHECKS, Math.ceil(items.length / checkEvery));
  return bases.slice(0, wanted).map((base, at) => {
    const other = bases.slice(at, at + FEWEST_CHECKS).find(({ input }) => input !== base.input);
    // A check can name only one human text for a withdrawal to find.
    const donor = impersonal.length ? (other ?? base) : base;
    return { ...base, isCheck: true, texts: [...base.texts.slice(0, -1), spoiled(donor.texts[0], random)] };
  });
}
