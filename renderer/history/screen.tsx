import { History } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import { tripleText } from '../../main/model/triple.ts';
import { Badge } from '../components/Badge.tsx';
import { Button } from '../components/Button.tsx';
import { SearchBox } from '../components/fields.tsx';
import { Empty, Loaded, Page } from '../components/Page.tsx';
import { VirtualList } from '../components/VirtualList.tsx';
import { When } from '../components/When.tsx';
import type { OutputOf } from '../core/client.ts';
import { useOperation } from '../core/queries.ts';
import { linkTo } from '../core/route.ts';
import type { Screen } from '../core/screens.ts';
import { step } from '../shell/actions.ts';

function ChangeRow({
  id,
  label,
  author,
  at,
  kind,
  undone,
  subject,
}: OutputOf<'history.list'>['changes'][number]): ReactNode {
  const verb = undone ? 'Redo' : 'Undo';
  return (
    <div className="row">
      <span className="grow clip">
        {undone ? <s>{label}</s> : label}{' '}
        {subject && (
          <a href={linkTo('corpus', { entry: subject.entry })}>
            <bdi>{subject.text ?? subject.triples.map(tripleText).join('; ')}</bdi>
          </a>
        )}
      </span>
      <bdi>{author}</bdi>
      <When at={at} />
      {kind === 'edit' || (kind === 'merge' && !undone) ? (
        <Button aria-label={`${verb}: ${label}`} onClick={() => step(undone ? 'redo' : 'undo', id)}>
          {verb}
        </Button>
      ) : (
        <Badge>{undone ? 'taken back' : 'permanent'}</Badge>
      )}
    </div>
  );
}

function HistoryScreen(): ReactNode {
  const [search, setSearch] = useState('');
  const [limit, setLimit] = useState(500);
  const fetchMore = useCallback(
    (_first: number, last: number) => setLimit((now) => (last > now - 50 ? now * 2 : now)),
    [],
  );
  return (
    <Page
      fill
      title="History"
      tools={<SearchBox label="Search changes and people" value={search} onChange={setSearch} />}
    >
      <Loaded query={useOperation('history.list', { search, limit })}>
        {({ changes }) =>
          changes.length ? (
            <VirtualList
              label="Changes"
              count={changes.length}
              rowHeight={41}
              onRange={fetchMore}
              renderRow={(index) => <ChangeRow {...changes[index]} />}
            />
          ) : (
            <Empty title="No changes">Every edit is listed here with its author, and can be undone.</Empty>
          )
        }
      </Loaded>
    </Page>
  );
}

export const screens: Screen[] = [
  { id: 'history', title: 'History', icon: History, order: 180, within: 'corpus', component: HistoryScreen },
];
