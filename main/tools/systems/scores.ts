import * as z from 'zod';
import type { Interval } from '../../common/bootstrap.ts';
import { compareText, groupBy, sum } from '../../common/collections.ts';
import { UserError } from '../../common/errors.ts';
import type { JobContext } from '../../project/operation.ts';
import { intervalOf, RESAMPLES, resampleScores } from './bootstrap.ts';
import { type Metric, type Metrics, perMetric, SPLITS, type Split } from './metric-names.ts';
import { corpusMetrics, systemTallies } from './metrics.ts';
import { withModelFaithfulness } from './model-faithfulness.ts';
import { findSystem, findTestSet, inputsOf, systemsOf, type TestInput } from './store.ts';

/** The release whose figures these equal. */
const SACREBLEU = '2.6.0';

export const scoresRequest = z.object({
  set: z.string().optional(),
  by: z.array(z.enum(SPLITS)).default([...SPLITS]),
  /** The system that the others are compared with. By default, the one with the highest BLEU. */
  baseline: z.string().optional(),
  seed: z
    .int()
    .min(0)
    .max(2 ** 30)
    .default(1),
  /** Faithfulness by the installed model, and not by the rules. */
  meaning: z.boolean().default(false),
});

export interface SystemScores extends Metrics {
  id: string;
  name: string;
  /** 95%, over resamples of the inputs. */
  intervals: Record<Metric, Interval | null>;
  /** This system's score less the baseline's. */
  differences: Record<Metric, { value: number; interval: Interval | null } | null>;
}

export interface Group {
  by: Split;
  name: string;
  inputs: number;
  systems: SystemScores[];
}

export interface Scores {
  set: { id: string; name: string; language: string; inputs: number; references: number };
  signatures: Record<Exclude<Metric, 'faithfulness'>, string>;
  faithfulnessBy: 'rules' | 'model';
  resamples: number;
  seed: number;
  /** A system's id. */
  baseline: string;
  /** By falling BLEU, here and in each group. */
  systems: SystemScores[];
  groups: Group[];
}

function signaturesOf(inputs: readonly TestInput[]): Scores['signatures'] {
  const counts = new Set(inputs.map(({ references }) => references.length));
  const signed = (settings: string): string =>
    `nrefs:${counts.size > 1 ? 'var' : [...counts][0]}|${settings}|version:${SACREBLEU}`;
  return {
    bleu: signed('case:mixed|eff:no|tok:13a|smooth:exp'),
    chrf: signed('case:mixed|eff:yes|nc:6|nw:0|space:no'),
    chrfpp: signed('case:mixed|eff:yes|nc:6|nw:2|space:no'),
    ter: signed('case:lc|tok:tercom|norm:no|punct:yes|asian:no'),
  };
}

/** The positions of each group's inputs. */
function groupsOf(inputs: readonly TestInput[], by: Split): [string, number[]][] {
  const nameOf = ({ triples, category, seen }: TestInput): string =>
    ({ size: String(triples.length), category, seen: seen ?? '' })[by];
  return [...groupBy(inputs.keys(), (at) => nameOf(inputs[at]))]
    .filter(([name]) => name || by !== 'seen')
    .sort(([a], [b]) => (by === 'size' ? Number(a) - Number(b) : compareText(a, b)));
}

export async function scoreSystems(
  { db, report }: JobContext,
  request: z.output<typeof scoresRequest>,
): Promise<Scores> {
  const { id, name, language } = findTestSet(db, request.set);
  const [inputs, systems] = [inputsOf(db, id), systemsOf(db, id)];
  if (!systems.length)
    throw new UserError(`${name} has no systems yet. Add their outputs first.`, 'not-found');
  const asked = request.baseline === undefined ? undefined : findSystem(db, id, request.baseline).id;
  const ids = systems.map((system) => system.id);
  const byRules = systemTallies(db, id, ids, report);
  const tallies = request.meaning ? await withModelFaithfulness(db, id, ids, byRules, report) : byRules;
  const bleus = tallies.map((own) => corpusMetrics(own).bleu);
  const order = [...systems.keys()].sort((a, b) => bleus[b] - bleus[a]);
  const baseline = asked ? ids.indexOf(asked) : order[0];

  const scoresOn = (positions: readonly number[]): SystemScores[] => {
    const chosen = tallies.map((own) => positions.map((at) => own[at]));
    const scores = chosen.map(corpusMetrics);
    const resampled = resampleScores(chosen, request.seed, () => report({ message: 'Resampling' }));
    return order.map((at) => ({
      id: ids[at],
      name: systems[at].name,
      ...scores[at],
      intervals: perMetric((metric) => intervalOf(metric, resampled[at])),
      differences: perMetric((metric) => {
        const [own, other] = [scores[at][metric], scores[baseline][metric]];
        if (at === baseline || own === null || other === null) return null;
        return { value: own - other, interval: intervalOf(metric, resampled[at], resampled[baseline]) };
      }),
    }));
  };
  return {
    set: {
      id,
      name,
      language,
      inputs: inputs.length,
      references: sum(inputs.map(({ references }) => references.length)),
    },
    signatures: signaturesOf(inputs),
    faithfulnessBy: request.meaning ? 'model' : 'rules',
    resamples: RESAMPLES,
    seed: request.seed,
    baseline: ids[baseline],
    systems: scoresOn([...inputs.keys()]),
    groups: [...new Set(request.by)].flatMap((by) =>
      groupsOf(inputs, by).map(([group, positions]) => ({
        by,
        name: group,
        inputs: positions.length,
        systems: scoresOn(positions),
      })),
    ),
  };
}
