import { Keyboard, LogOut, Redo2, Undo2, User } from 'lucide-react';
import { type ReactNode, Suspense } from 'react';
import type { OpenProject } from '../../main/api/app-operations.ts';
import { useAutomaticBackups } from '../backups/use-backups.ts';
import { Button } from '../components/Button.tsx';
import { showDialog } from '../components/questions.tsx';
import { useKeys } from '../core/keys.ts';
import { useIsOwner } from '../core/queries.ts';
import { goTo, useRoute } from '../core/route.ts';
import { inGroups, inOrder, type Screen } from '../core/screens.ts';
import { closeProject, step } from './actions.ts';
import { showKeys } from './KeysHelp.tsx';
import logo from './logo.svg';
import { Rescued } from './Rescued.tsx';
import { ScreenGuard } from './ScreenGuard.tsx';
import { ScreenLinks } from './ScreenLinks.tsx';
import { WhoIsWorking } from './WhoIsWorking.tsx';

const allScreens = inOrder(import.meta.glob<Screen[]>('../*/screen.tsx', { eager: true, import: 'screens' }));

export function Workspace({ project, author }: { project: OpenProject; author: string | null }): ReactNode {
  const isOwner = useIsOwner();
  const groups = inGroups(allScreens.filter(({ ownerOnly }) => isOwner || !ownerOnly));
  const screens = groups.flat();
  // The lab server makes its own.
  useAutomaticBackups(!project.shared);
  const route = useRoute();
  const current = screens.find((screen) => screen.id === route.screen) ?? screens[0];
  const move = (by: number): void =>
    goTo((screens.at((screens.indexOf(current) + by) % screens.length) as Screen).id);
  useKeys([
    { key: 'alt+ArrowDown', label: 'Next screen', run: () => move(1) },
    { key: 'alt+ArrowUp', label: 'Previous screen', run: () => move(-1) },
  ]);
  const changeAuthor = (): Promise<void> =>
    showDialog((close) => <WhoIsWorking current={author ?? ''} onClose={() => close()} />);

  return (
    <div className="workspace">
      <nav className="sidebar" aria-label="Stages">
        <div className="sidebar-project row">
          <img src={logo} alt="" width={22} height={22} />
          <strong className="grow clip" title={project.path}>
            {project.name}
          </strong>
          {isOwner && (
            <Button tone="quiet" icon={LogOut} aria-label="Close the project" onClick={closeProject} />
          )}
        </div>
        <ScreenLinks groups={groups} current={current} />
        <div className="sidebar-foot row">
          <Button
            tone="quiet"
            className="who"
            icon={User}
            title="Change who is working"
            disabled={!isOwner}
            onClick={changeAuthor}
          >
            <span className="clip">{author ?? 'Nobody'}</span>
          </Button>
          <Button
            tone="quiet"
            icon={Undo2}
            repeats
            hotkey="mod+z"
            aria-label="Undo"
            title={`Undo: ${project.undo ?? 'nothing'}`}
            disabled={!project.undo}
            onClick={() => step('undo')}
          />
          <Button
            tone="quiet"
            icon={Redo2}
            repeats
            hotkey="mod+shift+z"
            aria-label="Redo"
            title={`Redo: ${project.redo ?? 'nothing'}`}
            disabled={!project.redo}
            onClick={() => step('redo')}
          />
          <Button tone="quiet" icon={Keyboard} aria-label="List the keys" onClick={showKeys} />
        </div>
      </nav>
      <main>
        {project.rescued && <Rescued path={project.rescued} />}
        <ScreenGuard key={current.id}>
          <Suspense>
            <current.component />
          </Suspense>
        </ScreenGuard>
      </main>
    </div>
  );
}
