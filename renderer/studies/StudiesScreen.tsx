import type { ReactNode } from 'react';
import type { StudySummary } from '../../main/tools/study/operations.ts';
import { Button } from '../components/Button.tsx';
import { Select } from '../components/fields.tsx';
import { Empty, Loaded, Page } from '../components/Page.tsx';
import { Tabs } from '../components/Tabs.tsx';
import { useAppState, useOperation } from '../core/queries.ts';
import { goTo, setParams, useRoute } from '../core/route.ts';
import { Answering } from './Answering.tsx';
import { Design } from './Design.tsx';
import { Editor } from './editor/Editor.tsx';
import { importRatings } from './files.tsx';
import { Raters } from './Raters.tsx';
import { Comments, Results } from './Results.tsx';
import './studies.css';

const TABS = [
  { id: 'design', title: 'Design', View: Design },
  { id: 'results', title: 'Results', View: Results },
  { id: 'raters', title: 'Raters', View: Raters },
  { id: 'comments', title: 'Comments', View: Comments },
] as const;

function Starters({ study }: { study?: StudySummary }): ReactNode {
  return (
    <>
      <Button
        tone={study ? undefined : 'primary'}
        hotkey="n"
        onClick={() => goTo('studies', { view: 'new' })}
      >
        New study
      </Button>
      <Button hotkey="i" onClick={() => importRatings(study)}>
        Import ratings…
      </Button>
    </>
  );
}

function Studies({ studies }: { studies: StudySummary[] }): ReactNode {
  const { params } = useRoute();
  const author = useAppState()?.author;
  const view = params.get('view');
  const named = studies.find(({ id }) => id === params.get('study'));
  const study = named ?? studies.at(0);
  if (view === 'new') return <Editor key="new" />;
  if (named && view === 'change') return <Editor key={named.id} study={named} />;
  if (named && view === 'answer') return <Answering key={`${named.id} ${author}`} study={named} />;
  if (!study)
    return (
      <Page title="Studies">
        <Empty title="No study yet" actions={<Starters />}>
          In a study, people rate systems’ outputs without knowing whose they are. Start one, or import
          ratings that were made elsewhere.
        </Empty>
      </Page>
    );

  const hasComments = study.questions.some(({ kind }) => kind === 'comment');
  const tabs = TABS.filter(({ id }) => id !== 'comments' || hasComments);
  const tab = tabs.find(({ id }) => id === view) ?? tabs[0];
  return (
    <Page
      title="Studies"
      fill={tab.id === 'raters' || tab.id === 'comments'}
      tools={
        <>
          <span className="study-choice">
            <Select
              label="Study"
              value={study.id}
              options={studies.map(({ id, name }) => ({ value: id, label: name }))}
              onChange={(id) => setParams({ study: id })}
            />
          </span>
          <Tabs
            label="Parts of the study"
            tabs={tabs}
            value={tab.id}
            onChange={(id) => setParams({ study: study.id, view: id })}
          />
        </>
      }
      actions={
        <>
          {study.design && !study.closed && (
            <Button
              tone="primary"
              hotkey="a"
              onClick={() => goTo('studies', { study: study.id, view: 'answer' })}
            >
              Answer
            </Button>
          )}
          <Starters study={study} />
        </>
      }
    >
      <tab.View key={study.id} study={study} />
    </Page>
  );
}

export default function StudiesScreen(): ReactNode {
  const list = useOperation('studies.list', {});
  if (list.data) return <Studies studies={list.data.studies} />;
  return (
    <Page title="Studies">
      <Loaded query={list}>{() => null}</Loaded>
    </Page>
  );
}
