import { Download, Sheet, Upload } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import { plural } from '../../main/common/counts.ts';
import { rootOf } from '../../main/model/shape.ts';
import { plainTerm } from '../../main/model/triple.ts';
import { Button } from '../components/Button.tsx';
import { SearchBox } from '../components/fields.tsx';
import { Empty, Loaded, Page } from '../components/Page.tsx';
import { VirtualList } from '../components/VirtualList.tsx';
import { OperationError, type OutputOf } from '../core/client.ts';
import { useOperation } from '../core/queries.ts';
import { goTo, setParams, useRoute } from '../core/route.ts';
import { EntryDetail } from './EntryDetail.tsx';
import { exportCorpus } from './ExportDialog.tsx';
import { type Filter, Filters, filterOf } from './Filters.tsx';
import { importCorpus } from './ImportDialog.tsx';
import './corpus.css';

const PAGE = 100;

function EntryRow({ category, triples, statuses }: OutputOf<'corpus.search'>['rows'][number]): ReactNode {
  return (
    <>
      <div className="row">
        <strong className="grow clip" dir="auto">
          {plainTerm(rootOf(triples))}
        </strong>
        <span
          className="text-dots"
          role="img"
          aria-label={statuses.length ? `Texts: ${statuses.join(', ')}` : 'No text'}
          title={statuses.join(', ')}
        >
          {statuses.slice(0, 10).map((status, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a dot is known only by its place
            <i key={index} className={status} />
          ))}
        </span>
        <small className="muted clip">
          {category} · {triples.length}
        </small>
      </div>
      <div className="muted clip">{triples.map(([, property]) => property).join(', ')}</div>
    </>
  );
}

function NoMatch({ cause }: { cause?: string }): ReactNode {
  return (
    <Empty
      title="No input matches"
      actions={<Button onClick={() => goTo('corpus')}>Clear the filters</Button>}
    >
      {cause}
    </Empty>
  );
}

function Entries({ filter, linked }: { filter: Filter; linked: string | null }): ReactNode {
  const [offset, setOffset] = useState(0);
  const [cursor, setCursor] = useState(linked ? -1 : 0);
  const follow = useCallback((first: number) => setOffset(Math.floor(first / PAGE) * PAGE), []);
  const page = useOperation('corpus.search', { ...filter, offset, limit: 2 * PAGE });
  const total = page.data?.total ?? 0;
  const selected = Math.min(cursor, total - 1);
  // Asked for apart, so that the entry stays on show when the list scrolls away from it.
  const atCursor = useOperation(
    'corpus.search',
    selected < 0 ? null : { ...filter, offset: selected, limit: 1 },
  ).data?.rows[0];
  const shown = linked ?? atCursor?.id;
  const select = (index: number): void => {
    setCursor(Math.max(0, Math.min(total - 1, index)));
    setParams({ entry: null });
  };
  // The address may name a category that has since gone.
  if (page.error instanceof OperationError && page.error.code === 'not-found')
    return <NoMatch cause={page.error.message} />;
  return (
    <Loaded query={page}>
      {({ rows, offset: start }) => (
        <div className="split">
          <div className="side">
            <p className="list-count muted" role="status">
              {plural(total, 'input')}
            </p>
            <VirtualList
              label="Inputs"
              count={total}
              rowHeight={52}
              selected={linked ? -1 : selected}
              stepThrough="input"
              onSelect={select}
              onRange={follow}
              renderRow={(index) => rows[index - start] && <EntryRow {...rows[index - start]} />}
            />
          </div>
          {shown ? <EntryDetail id={shown} /> : !total && <NoMatch />}
        </div>
      )}
    </Loaded>
  );
}

export function CorpusScreen(): ReactNode {
  const { params } = useRoute();
  const filter = filterOf(params);
  const choices = useOperation('corpus.filters', {});
  const isEmpty = choices.data?.categories.length === 0;
  return (
    <Page
      fill
      title="Corpus"
      tools={
        <SearchBox
          label="Search triples and texts"
          value={filter.q ?? ''}
          onChange={(q) => setParams({ q, entry: null })}
        />
      }
      actions={
        <>
          <Button icon={Sheet} disabled={isEmpty} onClick={() => goTo('crowd', { tab: 'sheet', ...filter })}>
            Edit in a spreadsheet
          </Button>
          <Button icon={Upload} onClick={() => importCorpus()}>
            Import…
          </Button>
          <Button icon={Download} disabled={isEmpty} onClick={exportCorpus}>
            Export…
          </Button>
        </>
      }
    >
      <Loaded query={choices}>
        {(options) =>
          isEmpty && filter.status !== 'retired' ? (
            <Empty
              title={options.retired ? 'Every input is retired' : 'No inputs yet'}
              actions={
                <>
                  {options.retired > 0 && (
                    <Button onClick={() => goTo('corpus', { status: 'retired' })}>
                      {`Show ${plural(options.retired, 'retired input')}`}
                    </Button>
                  )}
                  <Button tone="primary" onClick={() => goTo('select')}>
                    Select from a knowledge base
                  </Button>
                  <Button onClick={() => importCorpus()}>Import a corpus</Button>
                </>
              }
            >
              The corpus holds every input with its texts.
            </Empty>
          ) : (
            <>
              <Filters filter={filter} options={options} />
              <Entries key={JSON.stringify(filter)} filter={filter} linked={params.get('entry')} />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
