import { Sparkles } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import { formatCount, plural } from '../../main/common/counts.ts';
import { Findings } from '../checks/Findings.tsx';
import { Badge } from '../components/Badge.tsx';
import { Button } from '../components/Button.tsx';
import { SearchBox, Select } from '../components/fields.tsx';
import { Empty, Loaded } from '../components/Page.tsx';
import { InputView } from '../components/tree/InputView.tsx';
import { VirtualList } from '../components/VirtualList.tsx';
import { WordDiff } from '../components/WordDiff.tsx';
import type { OutputOf } from '../core/client.ts';
import { runJob } from '../core/jobs.ts';
import { useBackgroundOperation, useIsOwner, useOperation } from '../core/queries.ts';
import { goTo } from '../core/route.ts';
import { Asked } from './Asked.tsx';
import { discardAll, exportTasks, importDrafts, sendAll } from './actions.ts';
import { askForDrafts } from './MakeDialog.tsx';

type State = OutputOf<'drafts.show'>['state'];

const PAGE = 100;
const STATE_TITLES: Record<State, string> = {
  open: 'Waiting for a writer',
  used: 'Became texts',
  'out-of-date': 'Out of date',
  discarded: 'Discarded',
};

/** Only the drafts in view are checked. */
function BlockedBadge({ id }: { id: string }): ReactNode {
  return useBackgroundOperation('drafts.show', { id })?.blocked && <Badge tone="bad">blocked</Badge>;
}

function DraftDetail({ id }: { id: string }): ReactNode {
  const query = useOperation('drafts.show', { id });
  const draft = query.data;
  if (!draft) return null;
  const { state, text, findings, became } = draft;
  const isStale = query.isPlaceholderData;
  return (
    <section className="detail" aria-label="The draft">
      <div className="row">
        <h2 className="grow clip">{draft.category}</h2>
        {state === 'open' && (
          <Button
            hotkey="v"
            disabled={isStale || draft.blocked || draft.held}
            onClick={() => runJob('drafts.send', { ids: [id] })}
          >
            Send to the vote
          </Button>
        )}
        {state !== 'used' && (
          <Button
            hotkey="d"
            disabled={isStale}
            onClick={() => runJob('drafts.discard', { ids: [id], restore: state === 'discarded' })}
          >
            {state === 'discarded' ? 'Restore' : 'Discard'}
          </Button>
        )}
      </div>
      {draft.original && (
        <p className="callout prose" dir="auto">
          {draft.original}
        </p>
      )}
      <p className="prose" dir="auto" lang={draft.language}>
        {became ? <WordDiff before={text} after={became} /> : text}
      </p>
      <small className="muted">
        <bdi>{draft.model}</bdi> · faithfulness {draft.faithfulness.toFixed(2)}
        {draft.held && ' · a writer is at work on it'}
      </small>
      <Findings findings={findings} text={text} />
      <InputView triples={draft.triples} />
      <Asked {...draft} />
    </section>
  );
}

export default function Drafts({
  language,
  categories,
}: {
  language: string;
  categories: string[];
}): ReactNode {
  const [state, setState] = useState<State>('open');
  const [chosenModel, setModel] = useState('');
  const [search, setSearch] = useState('');
  const [offset, setOffset] = useState(0);
  const [cursor, setCursor] = useState(0);
  const follow = useCallback((first: number) => setOffset(Math.floor(first / PAGE) * PAGE), []);
  const isOwner = useIsOwner();
  const summary = useBackgroundOperation('drafts.summary', {});
  const model = summary?.models.find((name) => name === chosenModel) ?? null;
  const chosen = { language, model, search };
  const filter = { ...chosen, state };
  const page = useOperation('drafts.page', { ...filter, offset, limit: 2 * PAGE });
  const counts = useOperation('drafts.counts', chosen).data;
  const total = counts?.[state] ?? 0;
  const selected = Math.min(cursor, total - 1);
  // Asked for apart, so that the draft stays on show when the list scrolls away from it.
  const current = useOperation('drafts.page', selected < 0 ? null : { ...filter, offset: selected, limit: 1 })
    .data?.rows[0];
  const choose = (change: () => void): void => {
    change();
    setCursor(0);
    setOffset(0);
  };
  const tokens = summary ? summary.promptTokens + summary.completionTokens : 0;

  return (
    <>
      <div className="toolbar">
        <Select
          label="State"
          value={state}
          options={(Object.keys(STATE_TITLES) as State[]).map((value) => ({
            value,
            label: `${STATE_TITLES[value]} (${formatCount(counts?.[value] ?? 0)})`,
          }))}
          onChange={(value) => choose(() => setState(value))}
        />
        {summary && summary.models.length > 1 && (
          <Select
            label="Model"
            value={model ?? ''}
            options={[{ value: '', label: 'Any model' }, ...summary.models]}
            onChange={(value) => choose(() => setModel(value))}
          />
        )}
        <SearchBox
          label="Search drafts"
          value={search}
          onChange={(words) => choose(() => setSearch(words))}
        />
        {total > 0 && !search && state === 'open' && (
          <Button onClick={() => sendAll(language, model)}>Send all…</Button>
        )}
        {total > 0 && !search && (state === 'open' || state === 'out-of-date') && (
          <Button onClick={() => discardAll(language, model, state, total)}>Discard all…</Button>
        )}
        <span className="grow" />
        <Button tone="quiet" onClick={() => goTo('settings', { section: 'Drafts' })}>
          Prompt
        </Button>
        <Button onClick={() => exportTasks(language)}>Export tasks…</Button>
        <Button hotkey="i" onClick={() => importDrafts(language)}>
          Import…
        </Button>
        {isOwner && (
          <Button
            tone="primary"
            icon={Sparkles}
            hotkey="m"
            onClick={() => void askForDrafts(language, categories)}
          >
            Ask a model…
          </Button>
        )}
      </div>
      <Loaded query={page}>
        {({ rows, offset: start }) =>
          total ? (
            <div className="split">
              <div className="side">
                <p className="draft-count muted" role="status">
                  {plural(total, 'draft')}
                  {tokens > 0 && ` · the project has used ${plural(tokens, 'token')}`}
                </p>
                <VirtualList
                  label="Drafts"
                  count={total}
                  selected={selected}
                  stepThrough="draft"
                  onSelect={setCursor}
                  onRange={follow}
                  renderRow={(index) => {
                    const row = rows[index - start];
                    return (
                      row && (
                        <div className="row">
                          <span className="grow clip" dir="auto">
                            {row.text}
                          </span>
                          {state === 'open' && <BlockedBadge id={row.id} />}
                        </div>
                      )
                    );
                  }}
                />
              </div>
              {current && <DraftDetail id={current.id} />}
            </div>
          ) : (
            counts && (
              <Empty title={state === 'open' && !search ? 'No draft is waiting' : 'No such drafts'}>
                {state === 'open' &&
                  !search &&
                  'Ask a language model for drafts, or import a table of them. A writer then starts from the best one, and their text is recorded as post-edited. Nothing is sent anywhere until you agree to it.'}
              </Empty>
            )
          )
        }
      </Loaded>
    </>
  );
}
