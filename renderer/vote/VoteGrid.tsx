import type { ReactNode } from 'react';
import { yesOrNo } from '../../main/stages/vote/answers.ts';
import { QUESTION_TITLES, QUESTIONS } from '../../main/stages/vote/voting-rule.ts';
import { Badge } from '../components/Badge.tsx';
import { DataTable } from '../components/DataTable.tsx';
import type { OutputOf } from '../core/client.ts';

type ListedVote = NonNullable<OutputOf<'adjudicate.case'>>['votes'][number];

export function setAside(vote: ListedVote): string | null {
  if (vote.byModel) return 'a model';
  return vote.banned ? 'banned' : vote.gold ? 'gold question' : vote.current ? null : 'earlier wording';
}

function remarks(vote: ListedVote, triplesKey: string): string {
  const older = vote.triplesKey === triplesKey ? '' : 'saw earlier triples';
  const marked = vote.faultyTriple === null ? '' : `marked triple ${vote.faultyTriple + 1}`;
  return [vote.comment, marked, older].filter(Boolean).join(' · ');
}

export function VoteGrid({ votes, triplesKey }: { votes: ListedVote[]; triplesKey: string }): ReactNode {
  if (!votes.length) return <p className="muted">Nobody has voted on this text.</p>;
  return (
    <DataTable
      label="Votes"
      rows={[...votes].sort((a, b) => Number(setAside(a) !== null) - Number(setAside(b) !== null))}
      columns={[
        {
          title: 'Rater',
          cell: (vote) => (
            <>
              <bdi>{vote.rater}</bdi>{' '}
              {setAside(vote) && <Badge title="This vote does not count">{setAside(vote)}</Badge>}
            </>
          ),
        },
        ...QUESTIONS.map((question) => ({
          title: QUESTION_TITLES[question],
          cell: (vote: ListedVote) => (
            <Badge tone={setAside(vote) ? 'plain' : vote[question] ? 'good' : 'bad'}>
              {yesOrNo(vote[question])}
            </Badge>
          ),
        })),
        { title: 'Comment', cell: (vote) => <bdi>{remarks(vote, triplesKey)}</bdi> },
      ]}
    />
  );
}
