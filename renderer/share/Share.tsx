import { type ReactNode, useEffect } from 'react';
import { doneInWords } from '../../main/tools/lab/labels.ts';
import { Badge } from '../components/Badge.tsx';
import { Button } from '../components/Button.tsx';
import { type Column, DataTable } from '../components/DataTable.tsx';
import { Loaded, Panel } from '../components/Page.tsx';
import { confirm, showDialog } from '../components/questions.tsx';
import type { OutputOf } from '../core/client.ts';
import { act, refresh, useIsOwner, useOperation } from '../core/queries.ts';
import { Invite } from './Invite.tsx';
import { StartSharing } from './StartSharing.tsx';

type Status = OutputOf<'share.status'>;
type Person = Status['people'][number];

/** Who is on changes with no commit. */
const LOOK_EVERY_MS = 5000;

async function revoke({ name, role }: Person): Promise<void> {
  if (
    !(await confirm(`Revoke the link of ${name}?`, 'It stops working at once. Their work stays.', 'Revoke'))
  )
    return;
  await act('share.revoke', { name, role });
  await refresh();
}

const COLUMNS: Column<Person>[] = [
  { title: 'Name', cell: ({ name }) => <bdi>{name}</bdi> },
  { title: 'Role', cell: ({ role }) => role },
  {
    title: 'Now',
    cell: ({ present, expired }) =>
      expired ? <Badge>expired</Badge> : present && <Badge tone="good">on</Badge>,
  },
  {
    title: 'Works on',
    cell: ({ studyName, languages, categories }) =>
      studyName ?? ([...languages, ...categories].join(', ') || 'everything'),
  },
  { title: 'Due', cell: ({ due }) => due },
  { title: 'Done', cell: (person) => doneInWords(person.role, person) },
];

const REVOKE: Column<Person> = {
  title: 'Link',
  cell: (person) => (
    <Button aria-label={`Revoke the ${person.role} link of ${person.name}`} onClick={() => revoke(person)}>
      Revoke
    </Button>
  ),
};

function Server({ server, isOwner }: Pick<Status, 'server'> & { isOwner: boolean }): ReactNode {
  if (!server)
    return (
      <div className="row">
        <span className="grow muted">
          Writers, raters and curators can work in their own browsers, each by a personal link.
        </span>
        <Button tone="primary" onClick={() => showDialog<void>((close) => <StartSharing close={close} />)}>
          Share this project…
        </Button>
      </div>
    );
  return (
    <>
      <div className="row">
        <span className="grow">
          Shared at {server.url} {server.paused && <Badge tone="warn">paused</Badge>}
        </span>
        <Button onClick={() => act('share.pause', { paused: !server.paused })}>
          {server.paused ? 'Resume the work' : 'Pause the work'}
        </Button>
        {isOwner && <Button onClick={() => act('share.stop', {})}>Stop sharing</Button>}
      </div>
      {server.warning && <p className="callout warn">{server.warning}</p>}
    </>
  );
}

export function Share(): ReactNode {
  const status = useOperation('share.status', {});
  const isOwner = useIsOwner();
  const { refetch } = status;
  useEffect(() => {
    const timer = setInterval(refetch, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [refetch]);
  return (
    <Loaded query={status}>
      {({ server, people }) => (
        <Panel
          title="Sharing"
          actions={
            isOwner &&
            server && (
              <Button onClick={() => showDialog<void>((close) => <Invite close={close} />)}>Invite…</Button>
            )
          }
        >
          <Server server={server} isOwner={isOwner} />
          {people.length > 0 && (
            <DataTable
              label="People with links"
              rows={people}
              columns={isOwner ? [...COLUMNS, REVOKE] : COLUMNS}
            />
          )}
        </Panel>
      )}
    </Loaded>
  );
}
