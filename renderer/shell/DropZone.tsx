import { type ReactNode, useEffect, useState } from 'react';
import { isPacketPath } from '../../main/project/packet-name.ts';
import { Button } from '../components/Button.tsx';
import { Dialog } from '../components/Dialog.tsx';
import { showDialog } from '../components/questions.tsx';
import { notify, notifyError } from '../core/notices.ts';
import { goTo } from '../core/route.ts';
import { pathOfFile } from '../core/transfers.ts';
import { importCorpus } from '../corpus/ImportDialog.tsx';
import { bringIn } from '../exchange/bring-in.tsx';
import { importKb } from '../kb/ImportDialog.tsx';
import { openProject } from './actions.ts';

const isOurs = (path: string): boolean => /\.espalier$/i.test(path) || isPacketPath(path);

/** A name alone does not tell an RDF file or a table from a corpus, so the user says. */
function askWhatFor(paths: string[]): Promise<(() => unknown) | null> {
  const choices: Record<string, () => unknown> = paths.every(isOurs)
    ? {
        'Bring its work into this project': () => bringIn(paths),
        'Open it instead': () => openProject(paths[0]),
      }
    : {
        'Add to the knowledge base': () => importKb(paths).then(() => goTo('kb')),
        'Import as a corpus': () => importCorpus(paths).then(() => goTo('corpus')),
      };
  return showDialog((answer) => (
    <Dialog title="What is this for?" onClose={() => answer(null)}>
      <p className="muted clip">{paths.map((path) => path.split(/[\\/]/).at(-1)).join(', ')}</p>
      {Object.entries(choices).map(([label, run]) => (
        <Button key={label} onClick={() => answer(run)}>
          {label}
        </Button>
      ))}
    </Dialog>
  ));
}

async function take(files: File[], inProject: boolean): Promise<void> {
  if (!inProject && !isOurs(files[0].name))
    return notify('Make or open a project first, then drop the file again.');
  const paths = await Promise.all(files.map(pathOfFile));
  await (inProject ? (await askWhatFor(paths))?.() : openProject(paths[0]));
}

/** Takes files that are dropped anywhere on the window. */
export function DropZone({ inProject }: { inProject: boolean }): ReactNode {
  const [depth, setDepth] = useState(0);
  useEffect(() => {
    const stop = new AbortController();
    const on = (
      type: 'dragenter' | 'dragleave' | 'dragover' | 'drop',
      handle: (files: File[]) => unknown,
    ): void =>
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          handle([...event.dataTransfer.files]);
        },
        { signal: stop.signal },
      );
    on('dragenter', () => setDepth((now) => now + 1));
    on('dragleave', () => setDepth((now) => Math.max(0, now - 1)));
    on('dragover', () => {});
    on('drop', (files) => {
      setDepth(0);
      if (files.length) take(files, inProject).catch(notifyError);
    });
    return () => stop.abort();
  }, [inProject]);
  return (
    depth > 0 && (
      <div className="drop-zone">
        {inProject
          ? 'Drop a knowledge base, a corpus, a packet or a copy of this project'
          : 'Drop a project or a work packet to open it'}
      </div>
    )
  );
}
