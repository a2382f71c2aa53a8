import { adoptRunningJobs } from '../core/jobs.ts';
import { notifyError } from '../core/notices.ts';
import { watchCommits } from '../core/watch.ts';
import { Desk } from '../desk/Desk.tsx';
import './shell.css';
import { type ReactNode, useEffect } from 'react';
import { Empty } from '../components/Page.tsx';
import { Questions } from '../components/questions.tsx';
import { desktop } from '../core/desktop.ts';
import { useKeys } from '../core/keys.ts';
import { useOperation } from '../core/queries.ts';
import { PacketWorkspace } from '../exchange/PacketWorkspace.tsx';
import { menuActions } from './actions.ts';
import { DropZone } from './DropZone.tsx';
import { showKeys } from './KeysHelp.tsx';
import { Tray } from './Tray.tsx';
import { Welcome } from './Welcome.tsx';
import { WhoIsWorking } from './WhoIsWorking.tsx';
import { Workspace } from './Workspace.tsx';

export function App(): ReactNode {
  const { data: state, error } = useOperation('app.state', {});
  const curates = state?.role === 'owner' || state?.role === 'curator';
  useEffect(() => {
    if (!curates) return;
    adoptRunningJobs().catch(notifyError);
    return watchCommits();
  }, [curates]);
  useEffect(() => desktop?.onMenu((action) => void menuActions[action]()), []);
  useKeys([{ key: '?', label: 'List the keys', run: showKeys }]);
  const name = state?.project?.name;
  useEffect(() => {
    document.title = name ? `${name} – Espalier` : 'Espalier';
  }, [name]);

  return (
    <>
      {!state && error && (
        <main>
          <Empty title="Espalier cannot be reached">{error.message}</Empty>
        </main>
      )}
      {state && !state.project && (state.packet ? <PacketWorkspace key={state.packet} /> : <Welcome />)}
      {state?.project && !curates && (
        <Desk role={state.role} name={state.author ?? ''} project={state.project.name} />
      )}
      {state?.project && curates && (
        <Workspace
          key={`${state.project.path} ${state.author}`}
          project={state.project}
          author={state.author}
        />
      )}
      {state?.project && !state.author && <WhoIsWorking />}
      {curates && <DropZone inProject={Boolean(state?.project)} />}
      <Questions />
      <Tray />
    </>
  );
}
