import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { percent, plural } from '../../main/common/counts.ts';
import { PARTS } from '../../main/corpus/releases/model.ts';
import type { PlanOptions } from '../../main/corpus/releases/options.ts';
import { heldOutInWords, overlapTable, spreadTable } from '../../main/stages/release/labels.ts';
import { Button } from '../components/Button.tsx';
import { Empty, Loaded, Page, Panel, Stat } from '../components/Page.tsx';
import { showDialog } from '../components/questions.tsx';
import { useJobResult } from '../core/jobs.ts';
import { useKept } from '../core/kept.ts';
import { useOperation } from '../core/queries.ts';
import { linkTo } from '../core/route.ts';
import { Checklist } from './Checklist.tsx';
import { FreezeDialog } from './FreezeDialog.tsx';
import { PlanForm } from './PlanForm.tsx';
import { TextTable } from './TextTable.tsx';
import type { Choices, Preview, Release, ViewProps } from './types.ts';

/** Whoever has published a split most likely wants it to stay. */
function firstDraft({ importedSplit }: Choices, releases: Release[]): PlanOptions {
  const latest = releases.at(0);
  return {
    categories: [],
    sizes: [],
    languages: [],
    ratios: { train: 80, dev: 10, test: 10 },
    seed: 1,
    ...latest?.options,
    split: latest || importedSplit ? 'keep' : 'standard',
    keepFrom: undefined,
    heldOutCategories: [],
    heldOutEntities: [],
  };
}

function Outcome({ preview }: { preview: Preview }): ReactNode {
  const { entries, parts, categories, overlap, guarantee, unseen, origins = [], leftOutOfTest } = preview;
  const untested = parts.test.entries ? categories.filter(({ test }) => !test) : [];
  return (
    <Panel title="What it would hold">
      <div className="stats">
        {PARTS.map((part) => (
          <Stat
            key={part}
            label={`${part}, ${percent(parts[part].entries / entries, 1)}`}
            value={parts[part].entries}
            hint={plural(parts[part].texts, 'text')}
          />
        ))}
        {guarantee.heldOut && (
          <Stat label="unseen, of test" value={unseen} hint={heldOutInWords(guarantee)} />
        )}
      </div>
      {untested.length > 0 && (
        <p className="callout warn">Not in test: {untested.map(({ name }) => name).join(', ')}.</p>
      )}
      {leftOutOfTest && (
        <p className="callout warn">
          Left out of test, with no text of its origins: {plural(leftOutOfTest, 'entry')}.
        </p>
      )}
      {origins.some(({ name }) => name === 'machine' || name === 'post-edited') && (
        <TextTable label="Texts by origin" table={spreadTable('Texts by origin', origins)} />
      )}
      <TextTable label="Overlap between parts" table={overlapTable(overlap)} />
      <details>
        <summary>By category and size</summary>
        <TextTable label="Entries by category" table={spreadTable('Category', categories)} />
        <TextTable label="Entries by size" table={spreadTable('Size', preview.sizes)} />
      </details>
    </Panel>
  );
}

function Planner({ tabs, releases, choices }: ViewProps & { choices: Choices }): ReactNode {
  const [draft, setDraft] = useKept<PlanOptions>('release options');
  const options = draft ?? firstDraft(choices, releases);
  const check = useJobResult('release.check', options);
  const preview = check.isFetching || check.error ? undefined : check.data;

  const freeze = (): Promise<unknown> =>
    showDialog<void>((close) => {
      const done = (): void => setDraft(undefined);
      return (
        preview && (
          <FreezeDialog {...{ options, preview, choices, close }} latest={releases.at(0)} onReleased={done} />
        )
      );
    });

  return (
    <Page
      title="Release"
      tools={tabs}
      actions={
        <Button tone="primary" icon={Lock} hotkey="r" disabled={!preview?.entries} onClick={freeze}>
          Release…
        </Button>
      }
    >
      <div className="release-planner">
        <div className="stack" aria-busy={check.isFetching}>
          {check.isPending && <Panel title="Checklist">Reading the corpus…</Panel>}
          {!check.isPending && (
            <Loaded query={check}>
              {(shown) => (
                <>
                  <Checklist preview={shown} />
                  {shown.entries ? (
                    <Outcome preview={shown} />
                  ) : (
                    <p className="callout warn">No accepted text fits these filters.</p>
                  )}
                </>
              )}
            </Loaded>
          )}
        </div>
        <PlanForm
          {...{ options, choices, releases }}
          onChange={(changed) => setDraft({ ...options, ...changed })}
        />
      </div>
    </Page>
  );
}

export function NewRelease(props: ViewProps): ReactNode {
  return (
    <Loaded query={useOperation('release.choices', {})}>
      {(choices) =>
        choices.languages.length ? (
          <Planner {...props} choices={choices} />
        ) : (
          <Page title="Release" tools={props.tabs}>
            <Empty title="Nothing to release yet">
              A release freezes the accepted texts. <a href={linkTo('write')}>Write</a> some and{' '}
              <a href={linkTo('vote')}>vote</a> on them, or <a href={linkTo('corpus')}>import a corpus</a>.
            </Empty>
          </Page>
        )
      }
    </Loaded>
  );
}
