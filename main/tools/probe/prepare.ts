import { sum } from '../../common/collections.ts';
import { formatCount, plural } from '../../common/counts.ts';
import { UserError } from '../../common/errors.ts';
import type { Report } from '../../common/progress.ts';
import { seededRandom, shuffled } from '../../common/random.ts';
import { DELEXICALISATIONS, type Delexicalisation } from '../../language/delexicalise.ts';
import { lowerTokens } from '../../language/model-tokens.ts';
import { describeScope } from '../../stages/measure/scope.ts';
import { nearestTexts } from './baseline.ts';
import { type ProbeCorpus, probeCorpora } from './corpora.ts';
import {
  examplesOf,
  matchedShare,
  type PreparedEntry,
  prepareEntry,
  realise,
  Vocabulary,
} from './dataset.ts';
import type { ProbeSplit } from './defaults.ts';
import { batchesPerEpoch, RESERVED_WORDS, UNKNOWN } from './model/batches.ts';
import type { TrainingOrder, TrainingResult } from './model/training.ts';
import { PRESETS, type Preset } from './presets.ts';
import type { ProbeRequest } from './request.ts';
import type { Conditions, PlannedRun, TrainedRun } from './results.ts';
import { countPairs, PARTS, samplePairs } from './sample.ts';
import { bleu } from './scores/bleu.ts';
import { cutTo, factsOf, sampleUnseen, seenShare, type UnseenSplit } from './unseen-split.ts';

/** Below this, the figures say more about the length of the training than about the corpus. */
const FEW_UPDATES = 300;
const SAMPLES = 20;
/** An act such as `goodbye()` has hundreds. */
const SHOWN_REFERENCES = 5;

export interface PreparedRun {
  planned: PlannedRun;
  order: TrainingOrder;
  finish(result: TrainingResult): TrainedRun;
}

function testBleu(
  test: readonly PreparedEntry[],
  outputs: readonly string[][],
  oneReference: boolean = false,
): number {
  return bleu(
    test.map(({ entry }, index) => ({
      output: outputs[index],
      references: (oneReference ? entry.texts.slice(0, 1) : entry.references).map((text) =>
        lowerTokens(text),
      ),
    })),
  );
}

function prepareRun(
  { name, lang }: ProbeCorpus,
  { parts, lost }: UnseenSplit,
  mode: Delexicalisation,
  { loose, seed, preset }: { loose: boolean; seed: number; preset: Preset },
  report: Report,
): PreparedRun {
  const message = `Delexicalising ${name} (${mode})`;
  const [train, dev, test] = PARTS.map((part) =>
    parts[part].map((entry) => {
      report({ message });
      return prepareEntry(entry, mode, { loose, lang });
    }),
  );
  const input = new Vocabulary(train.map(({ source }) => source));
  const output = new Vocabulary(train.flatMap(({ targets }) => targets));
  const order: TrainingOrder = {
    preset,
    seed,
    sourceWords: RESERVED_WORDS + input.words.length,
    targetWords: RESERVED_WORDS + output.words.length,
    train: examplesOf(train, input, output),
    dev: examplesOf(dev, input, output),
    test: examplesOf(test, input, output),
    prompts: test.map(({ source }) => input.encode(source)),
  };
  const realised = (texts: string[][]): string[][] =>
    texts.map((text, index) => realise(text, test[index].input));
  const baseline = realised(nearestTexts(train, test));
  const shown = shuffled([...test.keys()], seededRandom(seed)).slice(0, SAMPLES);
  const testWords = order.test.flatMap(({ target }) => target);
  const planned: PlannedRun = {
    corpus: name,
    delexicalisation: mode,
    seed,
    pairsLost: lost,
    seenShare: seenShare(parts),
    namelessShare: countPairs(parts.test.filter((entry) => !factsOf(entry).length)) / countPairs(parts.test),
    pairs: { train: order.train.length, dev: order.dev.length, test: order.test.length },
    matchedShare: matchedShare({ train, dev, test }),
    inputVocabulary: input.words.length,
    outputVocabulary: output.words.length,
    unknownShare: testWords.filter((word) => word === UNKNOWN).length / testWords.length,
    referencesPerInput: sum(test.map(({ entry }) => entry.references.length)) / test.length,
    baselineBleu: testBleu(test, baseline),
    samples: shown.map((index) => {
      const { entry, source, targets } = test[index];
      return {
        category: entry.category,
        triples: entry.triples,
        isAct: Boolean(entry.isAct),
        references: [...new Set([...entry.texts, ...entry.references])].slice(0, SHOWN_REFERENCES),
        source: source.join(' '),
        target: targets[0].join(' '),
        baseline: baseline[index].join(' '),
      };
    }),
  };
  return {
    planned,
    order,
    finish({ outputs: numbers, tests, ...trained }) {
      const worded = (texts: number[][]): string[][] => realised(texts.map((text) => output.decode(text)));
      const bleus = (texts: string[][]) => ({
        bleu: testBleu(test, texts),
        oneReferenceBleu: testBleu(test, texts, true),
      });
      const outputs = worded(numbers);
      return {
        ...planned,
        ...trained,
        ...bleus(outputs),
        byEpoch: tests.map(({ outputs: texts, ...figures }) => ({ ...figures, ...bleus(worded(texts)) })),
        samples: planned.samples.map((sample, at) => ({ ...sample, output: outputs[shown[at]].join(' ') })),
      };
    },
  };
}

/** The parts of each corpus. Corpora lose unequally to the unseen split, so their training parts are cut to the smallest. */
function splitAll(
  corpora: readonly ProbeCorpus[],
  pairs: number,
  split: ProbeSplit,
  seed: number,
): UnseenSplit[] {
  const splits = corpora.map(({ name, entries }) => {
    const made =
      split === 'unseen'
        ? sampleUnseen(entries, pairs, seed)
        : { parts: samplePairs(entries, pairs, seed), lost: 0 };
    if (PARTS.some((part) => !made.parts[part].length))
      throw new UserError(
        split === 'unseen'
          ? `The ${formatCount(pairs)} pairs from ${name} are too few, or share too many triples, for three parts with none in common. Give more pairs, or use the standard split.`
          : `The ${formatCount(pairs)} pairs from ${name} have too few distinct inputs to split 3:1:1. Give more pairs.`,
      );
    return made;
  });
  if (split === 'standard') return splits;
  const fewest = Math.min(...splits.map(({ parts }) => countPairs(parts.train)));
  return splits.map(({ parts, lost }) => ({
    parts: { ...parts, train: cutTo(parts.train, fewest, seed) },
    lost,
  }));
}

/** All but the training: one run for each seed, corpus and mode, on samples of one size. */
export async function prepareProbe(
  request: ProbeRequest,
  report: Report,
): Promise<{ conditions: Conditions; runs: PreparedRun[] }> {
  const { seeds, split, loose } = request;
  const corpora = await probeCorpora(request, report);
  const pairs = Math.min(request.pairs, ...corpora.map(({ entries }) => countPairs(entries)));
  const standard = PRESETS[request.preset];
  const preset = {
    ...standard,
    epochs: request.epochs ?? standard.epochs,
    rate: request.rate ?? standard.rate,
  };
  const modes = DELEXICALISATIONS.filter((mode) => request.modes.includes(mode));
  const runs = Array.from({ length: seeds }, (_, at) => request.seed + at).flatMap((seed) =>
    splitAll(corpora, pairs, split, seed).flatMap((made, at) =>
      modes.map((mode) => prepareRun(corpora[at], made, mode, { loose, seed, preset }, report)),
    ),
  );
  const updates = batchesPerEpoch(runs[0].order) * preset.epochs;
  const notes = [
    ...describeScope({ ...request.scope, texts: request.scope.texts === 'accepted' ? 'accepted' : 'all' }),
    ...corpora.flatMap((corpus) => corpus.notes),
    ...(pairs < request.pairs
      ? [`${formatCount(pairs)} pairs are drawn, all that the smallest corpus has.`]
      : []),
    ...(updates < FEW_UPDATES
      ? [
          `With only ${plural(updates, 'batch', 'batches')} of training, the model learns little. Give more pairs or more epochs.`,
        ]
      : []),
  ];
  return {
    conditions: {
      preset: request.preset,
      pairs,
      epochs: preset.epochs,
      rate: preset.rate,
      seed: request.seed,
      seeds,
      split,
      loose,
      notes,
    },
    runs,
  };
}
