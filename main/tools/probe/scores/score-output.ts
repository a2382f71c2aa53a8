import * as z from 'zod';
import { compareText, groupBy } from '../../../common/collections.ts';
import { plural } from '../../../common/counts.ts';
import { fileError } from '../../../common/errors.ts';
import type { Report } from '../../../common/progress.ts';
import { languageOf } from '../../../model/corpus.ts';
import type { AnyEntry } from '../../../stages/measure/model.ts';
import { readCorpus } from '../../../stages/measure/read/corpus.ts';
import { languagesIn } from '../corpora.ts';
import { bleu, tokens13a } from './bleu.ts';
import { chrf } from './chrf.ts';
import type { Segment } from './ngrams.ts';
import { linePerEntry, readOutput } from './output-file.ts';
import { SCORED_PARTS } from './parts.ts';

export const scoreRequest = z.object({
  source: z.string().min(1),
  /** A text file with a line for each entry. */
  output: z.string().min(1),
  /** The `.terms` file of a delexicalised `parallel` export. */
  terms: z.string().optional(),
  split: z.enum(SCORED_PARTS).optional(),
  language: z.string().toLowerCase().optional(),
  lowercase: z.boolean().default(false),
});

export interface Scores {
  inputs: number;
  bleu: number;
  chrf: number;
}

type Group = Scores & { name: string };

export interface ScoreResult extends Scores {
  split: (typeof SCORED_PARTS)[number];
  language: string;
  references: number;
  /** The settings, as sacreBLEU states them. */
  signature: string;
  bySize: Group[];
  byCategory: Group[];
}

export function scoresOf(segments: readonly Segment<string>[]): Scores {
  const tokenised = segments.map(({ output, references }) => ({
    output: tokens13a(output),
    references: references.map(tokens13a),
  }));
  return { inputs: segments.length, bleu: bleu(tokenised), chrf: chrf(segments) };
}

/** The entries of one part of a corpus that have references in one language. */
export interface ScoredPart {
  split: ScoreResult['split'];
  language: string;
  written: AnyEntry[];
  referencesOf(entry: AnyEntry): string[];
  /** How many references each entry of the part has, those with none too. */
  layout: number[];
}

export function scoredPart(
  all: readonly AnyEntry[],
  request: Pick<z.output<typeof scoreRequest>, 'source' | 'split' | 'language'>,
): ScoredPart {
  const split = request.split ?? (all.some((entry) => entry.split === 'test') ? 'test' : 'all');
  const part = all.filter((entry) => split === 'all' || entry.split === split);
  const language = request.language ?? languagesIn(part)[0];
  const referencesOf = ({ texts }: AnyEntry): string[] =>
    texts.filter((text) => languageOf(text) === language).map(({ text }) => text);
  const written = part.filter((entry) => referencesOf(entry).length);
  if (!written.length)
    throw fileError(
      request.source,
      null,
      `there are no texts${request.language ? ` in ${language}` : ''}${split === 'all' ? '' : ` in its ${split} part`}.`,
    );
  return { split, language, written, referencesOf, layout: part.map((entry) => referencesOf(entry).length) };
}

export async function scoreOutput(
  request: z.output<typeof scoreRequest>,
  report: Report,
): Promise<ScoreResult> {
  const { source, output, lowercase } = request;
  const lines = await readOutput(output, request.terms);
  const { entries: all } = await readCorpus(source, report, { categories: [], texts: 'not-rejected' });
  const { split, language, written, referencesOf, layout } = scoredPart(all, request);
  const place = split === 'all' ? source : `the ${split} part of ${source}`;
  const outputs = linePerEntry(lines, layout);
  if (!outputs)
    throw fileError(
      output,
      null,
      `this has ${plural(lines.length, 'line')}, and ${place} has ${plural(written.length, 'entry')} with a text in ${language}. Give one line for each entry, or for each text, in their order.`,
    );

  const cased = (text: string): string => (lowercase ? text.toLowerCase() : text);
  const segments = written.map((entry, index) => ({
    entry,
    output: cased(outputs[index]),
    references: referencesOf(entry).map(cased),
  }));
  const by = (nameOf: (entry: AnyEntry) => string): Group[] =>
    [...groupBy(segments, ({ entry }) => nameOf(entry))].map(([name, group]) => {
      report({ message: 'Scoring' });
      return { name, ...scoresOf(group) };
    });
  const counts = new Set(segments.map(({ references }) => references.length));
  return {
    ...scoresOf(segments),
    split,
    language,
    references: segments.reduce((total, { references }) => total + references.length, 0),
    signature: `nrefs:${counts.size > 1 ? 'var' : [...counts][0]}|case:${lowercase ? 'lc' : 'mixed'}|tok:13a|smooth:exp|nc:6|nw:0`,
    bySize: by(({ triples }) => String(triples.length)).sort((a, b) => Number(a.name) - Number(b.name)),
    byCategory: by(({ category }) => category).sort((a, b) => compareText(a.name, b.name)),
  };
}
