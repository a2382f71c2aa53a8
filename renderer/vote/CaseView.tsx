import type { ReactNode } from 'react';
import { percent } from '../../main/common/counts.ts';
import { CAUSE_TITLES } from '../../main/stages/vote/labels.ts';
import { Findings } from '../checks/Findings.tsx';
import { Badge, StatusBadge } from '../components/Badge.tsx';
import { Empty, Loaded } from '../components/Page.tsx';
import { InputView } from '../components/tree/InputView.tsx';
import { When } from '../components/When.tsx';
import { WordDiff } from '../components/WordDiff.tsx';
import { useOperation } from '../core/queries.ts';
import { linkTo, useRoute } from '../core/route.ts';
import { MeaningRemarks } from '../meaning/MeaningRemarks.tsx';
import { useMeaning } from '../meaning/use-meaning.ts';
import { RulingBar } from './RulingBar.tsx';
import type { Case } from './types.ts';
import { setAside, VoteGrid } from './VoteGrid.tsx';

function History({ history }: Pick<Case, 'history'>): ReactNode {
  return (
    <ol className="text-history stack tight" aria-label="History of the text">
      {history.map(({ at, author, what, words }, index) => {
        const before = history.slice(0, index).findLast((event) => event.words !== null)?.words;
        return (
          <li key={at + what}>
            <When at={at} /> <bdi>{author}</bdi>: {what}
            {words && before && words !== before && (
              <p>
                <WordDiff before={before} after={words} />
              </p>
            )}
          </li>
        );
      })}
    </ol>
  );
}

function Evidence({ found }: { found: Case }): ReactNode {
  const { params } = useRoute();
  const { triples, votes, findings, ruling, confidence, others } = found;
  const meaning = useMeaning({ ...found, lang: found.language });
  const marks = triples.map((_, index) =>
    votes.some(
      (vote) => vote.faultyTriple === index && !setAside(vote) && vote.triplesKey === found.triplesKey,
    )
      ? 'bad'
      : findings.some((finding) => finding.triple === index)
        ? 'warn'
        : null,
  );
  return (
    <section className="detail" aria-label="Evidence" {...{ tabIndex: 0 }}>
      <blockquote className="judged prose" lang={found.language} dir="auto">
        {found.text}
      </blockquote>
      <div className="row wrap">
        <StatusBadge status={found.status} outOfDate={found.outOfDate} />
        {found.isGold && <Badge>gold question</Badge>}
        <span className="muted">
          {found.status === 'pending' ? 'awaiting votes' : `by ${CAUSE_TITLES[found.basis]}`}
          {confidence !== null && ` · the rater model is ${percent(confidence)} sure of that`} · written by{' '}
          <bdi>{found.author}</bdi> · <a href={linkTo('corpus', { entry: found.entry })}>{found.category}</a>
        </span>
      </div>
      {ruling && (
        <p className="callout">
          <bdi>{ruling.curator}</bdi> ruled: <bdi>{ruling.reason}</bdi>
        </p>
      )}
      {findings.length > 0 && <Findings findings={findings} text={found.text} />}
      <MeaningRemarks meaning={meaning} />
      <div className="judging">
        <InputView triples={triples} marks={marks} height={220} />
        <div className="stack">
          <VoteGrid votes={votes} triplesKey={found.triplesKey} />
          {others.length > 0 && <h2>The input’s other texts</h2>}
          {others.map(({ id, status, text }) => (
            <p key={id}>
              <a
                className="quiet-link"
                dir="auto"
                href={linkTo('adjudicate', { ...Object.fromEntries(params), text: id })}
              >
                {text}
              </a>{' '}
              <StatusBadge status={status} />
            </p>
          ))}
          <h2>History</h2>
          <History history={found.history} />
        </div>
      </div>
    </section>
  );
}

export function CaseView({ id, onRuled }: { id: string; onRuled(change: string): void }): ReactNode {
  const query = useOperation('adjudicate.case', { id });
  return (
    <div className="page-fill">
      <Loaded query={query}>
        {(found) =>
          found ? (
            <>
              <RulingBar key={found.id} found={found} waiting={query.isPlaceholderData} onRuled={onRuled} />
              <Evidence found={found} />
            </>
          ) : (
            <Empty title="No such text">It has been removed, or belongs to another project.</Empty>
          )
        }
      </Loaded>
    </div>
  );
}
