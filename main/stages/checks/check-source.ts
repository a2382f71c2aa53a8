import { dismissedMessages } from '../../../db/checks/findings.ts';
import type { LearnedRow } from '../../../db/checks/tables.ts';
import type { Report } from '../../common/progress.ts';
import { corpusIds, streamEntries } from '../../corpus/project-corpus.ts';
import { isProjectSource, readSource } from '../../corpus/source.ts';
import { type CorpusEntry, type CorpusText, languageOf } from '../../model/corpus.ts';
import { holdProject } from '../../project/open.ts';
import { createAdviser } from './advice/adviser.ts';
import { adviceRequest, withAdvice } from './advice/model.ts';
import type { BriefResult } from './batch-work.ts';
import { acceptedInCorpus, inputsInCorpus } from './check-corpus.ts';
import { inputsInProject } from './in-project.ts';
import { learn, learnedPhrases } from './learn.ts';
import { acceptedInProject } from './learn-project.ts';
import { type WithAccepted, withAcceptedInCorpus, withAcceptedInProject } from './meaning/accepted.ts';
import type { ReadMeaning, ReportedMeaning } from './meaning/read-source.ts';
import type { CheckInput, Finding } from './model.ts';
import { Observations } from './observations.ts';
import type { AcceptedTexts } from './observe.ts';
import { Threads, threadsFor } from './threads.ts';

const MOST_THREADS = 4;

export interface ReportedText extends BriefResult, Pick<ReportedMeaning, 'meaning'> {
  id: string;
  text: string;
  lang: string;
  category: string;
  /** The entry's id, in a project. */
  input?: string;
  file: string | null;
  eid: string | null;
  lid: string | null;
  /** What a curator has dismissed or overridden. */
  dismissed?: Finding[];
}

export interface SourceOptions {
  advice?: boolean;
  readMeaning?: ReadMeaning;
  /** By default, as many as the source's size and the machine's cores repay. */
  threads?: number;
}

/** A project or corpus files, as the checks read them. */
interface Readable<Entry> {
  size: number;
  entries(): Iterable<Entry>;
  accepted(entry: Entry): AcceptedTexts;
  inputsWith(learned: LearnedRow[]): (entry: Entry) => CheckInput[];
  withAccepted(): WithAccepted;
  /** The messages of dismissed findings, by text. */
  dismissed?: Map<string | undefined, string[]>;
}

function reported(
  entry: CorpusEntry,
  text: CorpusText,
  result: BriefResult,
  dismissed?: string[],
): ReportedText {
  const { findings, coverage, faithfulness, triples } = result;
  const isDismissed = ({ message }: Finding): boolean => dismissed?.includes(message) ?? false;
  return {
    id: text.id ?? `${entry.file}#${entry.eid ?? ''}/${text.lid ?? ''}`,
    text: text.text,
    lang: languageOf(text),
    category: entry.category,
    input: entry.id,
    file: entry.file,
    eid: entry.eid,
    lid: text.lid,
    coverage,
    faithfulness,
    triples,
    findings: findings.filter((finding) => !isDismissed(finding)),
    dismissed: dismissed && findings.filter(isDismissed),
  };
}

function checkAll<Entry extends CorpusEntry>(
  source: Readable<Entry>,
  { advice, readMeaning, threads: count }: SourceOptions,
  report: Report,
): Promise<ReportedText[]> {
  const total = source.size;
  // Advice and meaning are read in this thread alone, and take far longer than the rest.
  return Threads.use(
    count ?? (advice || readMeaning ? 1 : threadsFor(total, MOST_THREADS)),
    async (threads) => {
      const log = new Observations();
      let done = 0;
      await threads.each('observe', source.entries(), source.accepted, (observations) => {
        report({ message: 'Learning names and wordings', done: done++, total });
        log.add(observations);
      });
      const inputsOf = source.inputsWith(learn(log));
      if (advice) report({ message: 'Loading the dictionary' });
      const advise = advice ? await createAdviser() : null;
      const withAccepted = readMeaning && source.withAccepted();
      const texts: ReportedText[] = [];
      done = 0;
      await threads.each('check', source.entries(), inputsOf, async (results, entry, inputs) => {
        const progress = {
          message: readMeaning ? 'Reading for meaning' : 'Checking texts',
          done: done++,
          total,
        };
        report(progress);
        for (const [at, result] of results.entries()) {
          const request = advise && adviceRequest(inputs[at]);
          if (request)
            result.findings = withAdvice(result.findings, await advise(request), inputs[at].settings);
          const text = reported(entry, entry.texts[at], result, source.dismissed?.get(entry.texts[at].id));
          const meaning =
            withAccepted && (await readMeaning(withAccepted(inputs[at]), () => report(progress)));
          texts.push(meaning ? { ...text, ...meaning } : text);
        }
      });
      return texts;
    },
  );
}

/** A translation may share its lid with its source, and a file may lack ids or repeat them. */
function withDistinctIds(texts: ReportedText[]): ReportedText[] {
  const seen = new Map<string, number>();
  for (const text of texts) {
    const times = (seen.get(text.id) ?? 0) + 1;
    seen.set(text.id, times);
    if (times > 1) text.id += `~${times}`;
  }
  return texts;
}

/** Every text of a project or of corpus files, in order. It learns afresh from the source, and writes nothing. */
export async function checkSource(
  path: string,
  options: SourceOptions,
  report: Report,
): Promise<ReportedText[]> {
  if (isProjectSource(path))
    return holdProject(path, (db) => {
      const ids = corpusIds(db);
      const project = {
        size: ids.length,
        entries: () => streamEntries(db, ids),
        accepted: acceptedInProject(db),
        inputsWith: (learned: LearnedRow[]) => inputsInProject(db, learnedPhrases(learned)),
        withAccepted: () => withAcceptedInProject(db),
        dismissed: dismissedMessages(db),
      };
      return checkAll(project, options, report);
    });
  const { entries } = await readSource(path, report);
  const files = {
    size: entries.length,
    entries: () => entries,
    accepted: acceptedInCorpus(entries),
    inputsWith: (learned: LearnedRow[]) => inputsInCorpus(entries, learned),
    withAccepted: () => withAcceptedInCorpus(entries),
  };
  return withDistinctIds(await checkAll(files, options, report));
}
