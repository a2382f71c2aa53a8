import { median } from '../../common/collections.ts';
import { percent } from '../../common/counts.ts';

/** So many out of so many. The model's counts are expected ones, and need not be whole. */
export interface Share {
  count: number;
  of: number;
}

export interface Conduct {
  /** Noes where the model finds a fault, and noes where it finds none. */
  caught: Share;
  falseAlarms: Share;
  gold: Share;
  rejected: Share;
  /** Blocked attempts, out of all attempts to save a text. */
  blocked: Share;
  secondsPerVote: number | null;
  secondsPerTriple: number | null;
  timedVotes: number;
  timedTexts: number;
}

export const rate = ({ count, of }: Share): number | null => (of > 0 ? count / of : null);

/** Wilson's 95% interval, so that a few unlucky answers accuse nobody. */
export function bounds({ count, of }: Share): { low: number; high: number } {
  const z = 1.96;
  if (of <= 0) return { low: 0, high: 1 };
  const middle = (count + z ** 2 / 2) / (of + z ** 2);
  const half = (z / (of + z ** 2)) * Math.sqrt((count * (of - count)) / of + z ** 2 / 4);
  return { low: middle - half, high: middle + half };
}

const LEAST_TIMED = 10;
const LEAST_SECONDS = 1.5;
const shown = (share: Share): string => percent(rate(share) ?? 0);

/** Why each person's work deserves a look, against the lab's median. An empty list is a clean record. */
export function suspicions(people: readonly Conduct[]): string[][] {
  const usual = (read: (person: Conduct) => number | null): number => median(people.map(read)) ?? 0;
  const lab = {
    caught: usual((person) => rate(person.caught)),
    falseAlarms: usual((person) => rate(person.falseAlarms)),
    rejected: usual((person) => rate(person.rejected)),
    vote: usual((person) => person.secondsPerVote),
    triple: usual((person) => person.secondsPerTriple),
  };
  const hasty = (seconds: number | null, timed: number, typical: number): boolean =>
    seconds !== null && timed >= LEAST_TIMED && seconds < Math.max(LEAST_SECONDS, typical / 5);

  return people.map(({ caught, falseAlarms, gold, rejected, blocked, ...pace }) => {
    const alarmist = bounds(falseAlarms).low > Math.max(0.25, 2 * lab.falseAlarms);
    const blind = (rate(caught) ?? 0) - (rate(falseAlarms) ?? 0) < 0.25;
    const reason =
      (rate(falseAlarms) ?? 0) > 0.8 ? 'Says no to nearly everything' : 'Answers as if at random';
    return [
      bounds(caught).high < Math.max(0.15, lab.caught / 2) &&
        `Says yes to nearly everything: notices ${shown(caught)} of the faults that others find`,
      alarmist &&
        blind &&
        `${reason}: no to ${shown(falseAlarms)} of sound texts and ${shown(caught)} of faulty ones`,
      bounds(gold).high < 0.6 && `Fails gold questions: ${gold.count} of ${gold.of} right`,
      hasty(pace.secondsPerVote, pace.timedVotes, lab.vote) &&
        `Votes too fast to read: ${pace.secondsPerVote?.toFixed(1)} s a text`,
      bounds(rejected).low > Math.min(0.5, Math.max(0.25, 2 * lab.rejected)) &&
        `${shown(rejected)} of their texts are rejected`,
      bounds(blocked).low > 0.4 && `${shown(blocked)} of their attempts to save a text were blocked`,
      hasty(pace.secondsPerTriple, pace.timedTexts, lab.triple) &&
        `Writes very fast: ${pace.secondsPerTriple?.toFixed(1)} s a triple`,
    ].filter((sign) => sign !== false);
  });
}
