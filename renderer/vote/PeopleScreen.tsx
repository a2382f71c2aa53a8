import { type ReactNode, useState } from 'react';
import { formatCount } from '../../main/common/counts.ts';
import { shareInWords } from '../../main/stages/vote/labels.ts';
import type { PersonFigures } from '../../main/stages/vote/people.ts';
import { rate } from '../../main/stages/vote/suspicion.ts';
import { Badge } from '../components/Badge.tsx';
import { Button } from '../components/Button.tsx';
import { SearchBox, Select } from '../components/fields.tsx';
import { Empty, Loaded, Page } from '../components/Page.tsx';
import { confirm } from '../components/questions.tsx';
import { VirtualList } from '../components/VirtualList.tsx';
import { useJobResult } from '../core/jobs.ts';
import { markModel } from '../drafts/mark-model.ts';
import { toggleBan } from './BanDialog.tsx';
import { showWithdrawals, withdraw } from './WithdrawDialog.tsx';

interface Measure {
  title: string;
  meaning: string;
  of(person: PersonFigures): number | null;
  show(value: number): string;
}

const seconds = (value: number): string => `${value.toFixed(1)} s`;

const MEASURES: Measure[] = [
  { title: 'Texts', meaning: 'Texts written', of: (person) => person.texts, show: formatCount },
  {
    title: 'Per triple',
    meaning: 'Median writing time for each triple',
    of: (person) => person.secondsPerTriple,
    show: seconds,
  },
  {
    title: 'Pasted',
    meaning: 'Share of their words pasted from outside the task. It does not say who or what wrote them',
    of: (person) => person.pasted,
    show: shareInWords,
  },
  {
    title: 'Blocked',
    meaning: 'Attempts that a validator blocked',
    of: (person) => person.blocked.count,
    show: formatCount,
  },
  {
    title: 'Rejected',
    meaning: 'Share of their decided texts',
    of: (person) => rate(person.rejected),
    show: shareInWords,
  },
  { title: 'Votes', meaning: 'Votes cast', of: (person) => person.votes, show: formatCount },
  {
    title: 'Per vote',
    meaning: 'Median time for a vote',
    of: (person) => person.secondsPerVote,
    show: seconds,
  },
  {
    title: 'Gold',
    meaning: 'Gold questions answered rightly',
    of: (person) => rate(person.gold),
    show: shareInWords,
  },
  {
    title: 'Agreement',
    meaning: 'Answers equal to another rater’s on the same text',
    of: (person) => person.agreement,
    show: shareInWords,
  },
  {
    title: 'Reliability',
    meaning: 'Accuracy on faulty and sound texts alike, by the rater model; guessing scores 50%',
    of: (person) => person.reliability,
    show: shareInWords,
  },
];

const ORDERS = [
  { value: '', label: 'Likely cheats first' },
  ...MEASURES.map(({ title }) => ({ value: title, label: `By ${title.toLowerCase()}` })),
];

function PersonRow({ person }: { person: PersonFigures }): ReactNode {
  const { name, ban, suspicions } = person;
  return (
    <div className="stack tight">
      <div className="person-columns">
        <bdi className="clip">{name}</bdi>
        {MEASURES.map(({ title, of, show }) => {
          const value = of(person);
          return (
            <span key={title} className="numeric">
              <span className="visually-hidden">{title} </span>
              {value === null ? '–' : show(value)}
            </span>
          );
        })}
      </div>
      {(ban !== null || suspicions.length > 0) && (
        <small>
          <Badge tone={ban === null ? 'warn' : 'bad'}>{ban === null ? 'likely cheat' : 'banned'}</Badge>{' '}
          {ban ?? suspicions.join('. ')}
        </small>
      )}
    </div>
  );
}

export function PeopleScreen(): ReactNode {
  const [search, setSearch] = useState('');
  const [order, setOrder] = useState('');
  const [chosen, setChosen] = useState<string>();
  const query = useJobResult('quality.figures', {});
  const measure = MEASURES.find(({ title }) => title === order);
  const people = (query.data?.people ?? [])
    .filter(({ name }) => name.toLowerCase().includes(search.toLowerCase()))
    .sort((a, b) => (measure?.of(b) ?? -1) - (measure?.of(a) ?? -1));
  const selected = Math.max(
    0,
    people.findIndex(({ name }) => name === chosen),
  );
  const person: PersonFigures | undefined = people[selected];
  const select = (index: number): void => setChosen((people[index] ?? person)?.name);
  const ban = (): unknown => {
    select(selected);
    return person && toggleBan(person);
  };
  const markAsModel = async (): Promise<void> => {
    const message = 'Its texts become the machine’s, and its votes no longer count.';
    if (person && (await confirm(`Is ${person.name} a model?`, message, 'Mark as a model')))
      await markModel(person.name, true);
  };
  return (
    <Page
      fill
      title="People"
      tools={
        <>
          <SearchBox label="Search people" value={search} onChange={setSearch} />
          <Select label="Order" options={ORDERS} value={order} onChange={setOrder} />
        </>
      }
      actions={
        <>
          <Button tone="quiet" onClick={showWithdrawals}>
            Withdrawals
          </Button>
          <Button tone="quiet" disabled={!person || query.isPlaceholderData} onClick={markAsModel}>
            Is a model…
          </Button>
          <Button onClick={() => withdraw(person?.name)}>Withdraw…</Button>
          <Button hotkey="b" disabled={!person || query.isPlaceholderData} onClick={ban}>
            {person?.ban ? 'Lift the ban…' : 'Ban…'}
          </Button>
        </>
      }
    >
      <Loaded query={query}>
        {(quality) =>
          quality.people.length ? (
            <>
              <div className="person-columns heading" aria-hidden>
                <span>Person</span>
                {MEASURES.map(({ title, meaning }) => (
                  <span key={title} className="numeric" title={meaning}>
                    {title}
                  </span>
                ))}
              </div>
              <VirtualList
                label="People"
                count={people.length}
                selected={selected}
                stepThrough="person"
                onSelect={select}
                renderRow={(index) => <PersonRow person={people[index]} />}
              />
            </>
          ) : (
            <Empty title="Nobody has written or voted yet">
              Each writer’s and rater’s record appears here, with any sign of careless work.
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
