/**
 * The order in which one person gets items. Systems come in shuffled rounds, so the person sees each equally
 * often. Within a system, an input that they have seen least comes first, and then the item with the fewest
 * places taken. Each run of `checkEvery` items has an attention check at a random place.
 */
import type { PlacedItem } from '../../../db/study/places.ts';
import { countBy, groupBy, sum } from '../../common/collections.ts';
import { type Random, seededRandom } from '../../common/random.ts';
import { checkRun, type StudyDesign } from '../../model/study.ts';

type OpenItem = PlacedItem & { taken: number };

export interface Standing {
  design: StudyDesign;
  /** What the person has answered or holds. */
  theirs: readonly PlacedItem[];
  /** What else they could be given. */
  open: readonly OpenItem[];
  /** Differs for each person and label. */
  seedFor(label: string): number;
}

const lineUpOf = ({ system, versus }: PlacedItem): string => `${system}\n${versus ?? ''}`;
const real = <Item extends PlacedItem>(items: readonly Item[]): Item[] =>
  items.filter((item) => !item.isCheck);

/** The checks that come before the person's item of this number, from 0. */
function checksBefore({ design, seedFor }: Standing, item: number): number {
  const checkEvery = checkRun(design);
  if (!checkEvery) return 0;
  const run = Math.floor(item / checkEvery);
  return run + Number(seedFor(`check ${run}`) % checkEvery <= item % checkEvery);
}

function tally(standing: Standing): { done: number; checked: number; room: number; checks: OpenItem[] } {
  const { design, theirs, open } = standing;
  const checks = open.filter(({ isCheck }) => isCheck);
  const done = real(theirs).length;
  const room = Math.max(0, Math.min(open.length - checks.length, (design.perRater ?? Infinity) - done));
  return { done, checked: theirs.length - done, room, checks };
}

/** With the checks, so that the count falls by one with every task and gives none away. */
export function tasksToCome(standing: Standing): number {
  const { done, checked, room, checks } = tally(standing);
  if (!room) return 0;
  return room + Math.min(checks.length, Math.max(0, checksBefore(standing, done + room - 1) - checked));
}

/** The place of one with the least keys, the first key deciding. Ties fall at random. */
function leastAt<Item>(
  items: readonly Item[],
  keys: (item: Item) => [number, number],
  random: Random,
): number {
  let least: [number, number] = [Infinity, Infinity];
  let places: number[] = [];
  for (const [at, item] of items.entries()) {
    const own = keys(item);
    const order = own[0] - least[0] || own[1] - least[1];
    if (order < 0) [least, places] = [own, [at]];
    else if (order === 0) places.push(at);
  }
  return places[Math.floor(random() * places.length)];
}

export function nextItems(standing: Standing, count: number): PlacedItem[] {
  const { design, theirs, open, seedFor } = standing;
  let { done, checked, room, checks } = tally(standing);
  const random = seededRandom(seedFor(`turn ${theirs.length}`));
  const seen = countBy(real(theirs), lineUpOf);
  const inputsSeen = countBy(real(theirs), ({ input }) => input);
  let lineUps = [...groupBy(real(open), lineUpOf)].map(([key, items]) => ({
    items,
    seen: seen.get(key) ?? 0,
    free: sum(items.map(({ taken }) => design.raters - taken)),
  }));

  const chosen: PlacedItem[] = [];
  while (chosen.length < count && room > 0) {
    if (checks.length && checked < checksBefore(standing, done)) {
      chosen.push(...checks.splice(Math.floor(random() * checks.length), 1));
      checked++;
      continue;
    }
    const lineUp = lineUps[leastAt(lineUps, (each) => [each.seen, -each.free], random)];
    const at = leastAt(lineUp.items, ({ input, taken }) => [inputsSeen.get(input) ?? 0, taken], random);
    const [item] = lineUp.items.splice(at, 1);
    chosen.push(item);
    inputsSeen.set(item.input, (inputsSeen.get(item.input) ?? 0) + 1);
    lineUp.seen++;
    lineUp.free--;
    if (!lineUp.items.length) lineUps = lineUps.filter((each) => each !== lineUp);
    done++;
    room--;
  }
  return chosen;
}
