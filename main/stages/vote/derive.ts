import type { LocalDb } from '../../../db/connection.ts';
import { entryStates, texts } from '../../../db/corpus/tables.ts';
import { textIdsOfEntry } from '../../../db/corpus/texts.ts';
import { crowdVotesAwaited, touchedItems } from '../../../db/crowd/awaited.ts';
import { putDerived } from '../../../db/derived.ts';
import type { Deriver } from '../../../db/edit.ts';
import { ratersAwaited } from '../../../db/exchange/packets.ts';
import { packetTasks } from '../../../db/exchange/tables.ts';
import { modelNames } from '../../../db/origin/tables.ts';
import type { Touched } from '../../../db/touched.ts';
import { requeueCase } from '../../../db/vote/adjudication.ts';
import { markDoubtsStale } from '../../../db/vote/doubts.ts';
import { noteEdits } from '../../../db/vote/editors.ts';
import { bannedPeople, evidenceOf, textsInvolving, textsLeftToVotes } from '../../../db/vote/evidence.ts';
import { setQueued } from '../../../db/vote/queue.ts';
import { bans, confirmations, rulings, textStates, votes } from '../../../db/vote/tables.ts';
import { languageOf } from '../../model/corpus.ts';
import { votingRule } from './settings.ts';
import { verdictOf } from './verdict.ts';

function textsToJudge(db: LocalDb, touched: Touched): Set<string> {
  return new Set([
    ...touched.ids(texts),
    ...touched.ids(rulings),
    ...touched.ids(confirmations),
    ...touched.rows(votes).map((vote) => vote.text),
    ...touched.rows(packetTasks).flatMap(({ kind, text }) => (kind === 'vote' && text ? [text] : [])),
    ...touchedItems(db, touched).flatMap(({ rated }) => rated?.id ?? []),
    ...touched.ids(entryStates).flatMap((entry) => textIdsOfEntry(db, entry)),
    ...[...touched.ids(bans), ...touched.ids(modelNames)].flatMap((person) => textsInvolving(db, person)),
    ...(votingRule.wasTouched(touched) ? textsLeftToVotes(db) : []),
  ]);
}

function deriveVerdicts(db: LocalDb, touched: Touched): void {
  const ids = textsToJudge(db, touched);
  if (!ids.size) return;
  if (
    touched.ids(votes).length ||
    touched.ids(bans).length ||
    touched.ids(modelNames).length ||
    votingRule.wasTouched(touched)
  )
    markDoubtsStale(db);
  const [votingRuleInForce, banned] = [votingRule.read(db), bannedPeople(db)];
  const created = new Set(touched.touches(texts).map(({ before, after }) => (before ? null : after?.id)));
  const rewritten = new Set(touched.ids(texts));
  for (const id of ids) {
    const text = evidenceOf(db, id);
    if (!text) {
      putDerived(db, touched, textStates, id, null);
      setQueued(db, id, null);
      requeueCase(db, id);
      continue;
    }
    const { status, outOfDate, basis, cause, close, missing } = verdictOf(text, votingRuleInForce, banned);
    const { entry, author } = text;
    const language = languageOf(text);
    putDerived(db, touched, textStates, id, { id, entry, language, status, outOfDate, basis, cause, close });
    // A large import makes thousands of texts that enter neither queue.
    if (created.has(id) && !missing && !close && !outOfDate) continue;
    if (missing || rewritten.has(id)) noteEdits(db, id);
    const voters = text.votes.map((vote) => vote.rater);
    // Votes that are out in packets or crowd batches are not asked for a second time.
    const awaited = missing ? ratersAwaited(db, id).filter((rater) => !voters.includes(rater)) : [];
    const wanted = missing && missing - awaited.length - crowdVotesAwaited(db, id);
    setQueued(
      db,
      id,
      wanted > 0 ? { missing: wanted, language, author, raters: [...voters, ...awaited] } : null,
    );
    requeueCase(db, id);
  }
}

export const voteDerivers: Deriver[] = [deriveVerdicts];
