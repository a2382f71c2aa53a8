import * as z from 'zod';
import type { ReadDb } from '../../../db/connection.ts';
import { texts } from '../../../db/corpus/tables.ts';
import { type AnswerRow, answers, batches, items } from '../../../db/crowd/tables.ts';
import type { Edit } from '../../../db/edit.ts';
import { textOrigins } from '../../../db/origin/tables.ts';
import { findRecord } from '../../../db/records.ts';
import { blockedAttempts } from '../../../db/write/tables.ts';
import { fileError, UserError } from '../../common/errors.ts';
import { personName } from '../../common/people.ts';
import type { Report } from '../../common/progress.ts';
import { triplesKey } from '../../corpus/entries.ts';
import { addText, reviseText } from '../../corpus/texts.ts';
import { requireLanguage } from '../../corpus/writing-settings.ts';
import { fingerprintOf } from '../../project/seen.ts';
import { dismissFindings } from '../../stages/checks/dismiss.ts';
import { checkInProject } from '../../stages/checks/in-project.ts';
import { addVotes } from '../../stages/vote/votes.ts';
import { inBrief, isRefused, type Judged, judgeAll } from './judge.ts';
import { knownMapping, type Mapping, mappingSchema } from './mapping.ts';
import type { ResultsTable } from './results-table.ts';
import { submissionsOf } from './submissions.ts';
import type { Target } from './targets.ts';

export const resultsFile = z.object({
  file: z.string().min(1),
  /** By default, the one saved for these columns, or that of our own batches. */
  mapping: mappingSchema.optional(),
  /** Who answered, where a row names nobody. */
  worker: personName.optional(),
});

export function judgeTable(
  db: ReadDb,
  { file, mapping: given, worker }: z.output<typeof resultsFile>,
  table: ResultsTable,
  report: Report,
): Judged[] {
  if (!table.rows.length) throw fileError(file, null, 'it holds no answers.');
  const mapping: Mapping | null = given ?? knownMapping(db, table.header);
  if (!mapping) {
    const cause = `these are not the columns of one of our batches. Say which hold the answers (--answer or --vote). It has: ${table.header.join(', ').slice(0, 2000)}`;
    throw fileError(file, null, cause);
  }
  return judgeAll(
    db,
    submissionsOf(file, table, mapping, worker),
    requireLanguage(db, mapping.lang).code,
    report,
  );
}

/** The text belongs to the triples that the worker saw, so it is marked if they have changed since. */
function addAnswerText(
  db: Edit,
  answer: AnswerRow,
  seen: Pick<Target, 'triples' | 'shown'> | undefined,
): void {
  const { id, entry, language: lang, worker: author, seconds } = answer;
  addText(db, {
    id,
    entry,
    lang,
    author,
    seconds,
    text: answer.text as string,
    shown: seen?.shown ?? null,
    triplesKey: seen && triplesKey(seen.triples),
  });
  db.remove(blockedAttempts, id);
}

export function storeAnswers(db: Edit, judged: readonly Judged[]): void {
  const fresh = judged.filter((each) => each.state === 'new');
  for (const { record, target, findings, corrects, submission } of fresh) {
    db.put(answers, record);
    const { id, worker: person, entry, text, outcome } = record;
    if (text === null) continue;
    // Also of a refused text, which a curator may yet admit.
    if (submission.pasted !== undefined)
      db.put(textOrigins, {
        id,
        draft: null,
        words: null,
        model: null,
        sent: false,
        pasted: submission.pasted,
      });
    if (corrects?.outcome === 'added')
      db.put(texts, { ...reviseText(db, id, text), triplesKey: triplesKey(target.triples) });
    else if (outcome === 'added') addAnswerText(db, record, target);
    if (outcome !== 'blocked') continue;
    const validators = [
      ...new Set(findings.filter(({ level }) => level === 'block').map(({ validator }) => validator)),
    ];
    db.put(blockedAttempts, { id, person, entry, text, validators });
  }
  addVotes(
    db,
    fresh.flatMap(({ vote, record: { worker: rater, seconds, batch }, target: { rated, triples } }) =>
      vote && rated
        ? [
            {
              ...vote,
              text: rated.id,
              revision: rated.revision,
              triplesKey: triplesKey(triples),
              rater,
              seconds,
              batch,
            },
          ]
        : [],
    ),
    { replace: true },
  );
}

/** A curator's override: the refused text joins the corpus, to be reviewed or voted on like any other. */
export function admitAnswer(db: Edit, id: string, reason: string): void {
  const answer = findRecord(db, answers, id);
  if (!answer?.text || !isRefused(answer))
    throw new UserError(`The project has no refused answer ${id}.`, 'not-found');
  const { entry, language: lang, text, seconds } = answer;
  const { findings } = checkInProject(db, { entry, lang, text, seconds });
  addAnswerText(db, answer, answer.item ? findRecord(db, items, answer.item) : undefined);
  dismissFindings(
    db,
    id,
    findings.filter(({ level }) => level === 'block'),
    reason,
  );
  db.put(answers, { ...answer, outcome: 'added', cause: '' });
}

export interface AnswerLine {
  row: number;
  place: string;
  worker: string;
  item: string;
  answer: string;
  /** Why it is not used or, for a text that is, what the validators warn of. */
  cause: string;
}

export interface Receipt {
  answers: number;
  texts: number;
  votes: number;
  /** Of the votes, those on gold questions, and the wrong ones among those. */
  gold: number;
  goldMissed: number;
  /** Texts with no readable work time, whose time on task was not checked. */
  untimed: number;
  /** Imported before. */
  known: number;
  /** Of those, the answers that a later table has corrected. */
  older: number;
  /** Of the texts and votes, those that replace the worker's earlier answer. */
  corrected: number;
  fingerprint: string;
  batches: string[];
  /** Every answer that is not used. */
  problems: AnswerLine[];
  /** The first of those that are. */
  sample: AnswerLine[];
}

const SAMPLE = 200;

function lineOf({ submission: { row, place, worker, item, answer } }: Judged, cause: string): AnswerLine {
  return {
    row,
    place,
    worker,
    item,
    answer: typeof answer === 'string' ? answer : Object.values(answer).join(', '),
    cause,
  };
}

export function receiptOf(db: ReadDb, judged: readonly Judged[]): Receipt {
  const fresh = judged.filter((each) => each.state === 'new');
  const used = fresh.filter(({ record }) => !isRefused(record));
  const ids = new Set(fresh.flatMap(({ target }) => target.batch ?? []));
  return {
    answers: judged.length,
    texts: used.filter(({ vote }) => !vote).length,
    votes: used.filter(({ vote }) => vote).length,
    gold: used.filter(({ target }) => target.gold).length,
    goldMissed: used.filter(({ record }) => record.outcome === 'gold-missed').length,
    untimed: used.filter(({ vote, record }) => !vote && record.seconds === null).length,
    known: judged.filter((each) => each.state === 'known' && !isRefused(each.record)).length,
    older: judged.filter((each) => each.state === 'known' && each.older).length,
    corrected: used.filter(({ corrects }) => corrects).length,
    fingerprint: fingerprintOf(fresh.map(({ record, vote, corrects }) => [record, vote, corrects])),
    batches: [...ids].flatMap((id) => findRecord(db, batches, id)?.name ?? []),
    problems: judged.flatMap((each) =>
      'cause' in each
        ? lineOf(each, each.cause)
        : isRefused(each.record)
          ? lineOf(each, each.record.cause)
          : [],
    ),
    sample: used.slice(0, SAMPLE).map((each) => lineOf(each, inBrief(each.findings))),
  };
}
