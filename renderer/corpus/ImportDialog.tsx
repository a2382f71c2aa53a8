import { type ReactNode, useState } from 'react';
import { plural } from '../../main/common/counts.ts';
import { TABLE_EXTENSIONS } from '../../main/formats/table-format.ts';
import { type Triple, tripleText } from '../../main/model/triple.ts';
import { Button } from '../components/Button.tsx';
import { Dialog } from '../components/Dialog.tsx';
import { choosePaths } from '../components/FileChooser.tsx';
import { Checkbox } from '../components/fields.tsx';
import { Stat } from '../components/Page.tsx';
import { showDialog } from '../components/questions.tsx';
import { VirtualList } from '../components/VirtualList.tsx';
import { WordDiff } from '../components/WordDiff.tsx';
import type { OutputOf } from '../core/client.ts';
import { runJob } from '../core/jobs.ts';
import { notify } from '../core/notices.ts';

type Preview = OutputOf<'corpus.import'>;

const lines = (triples: Triple[]): string => triples.map(tripleText).sort().join('\n');

function ImportDialog({
  preview,
  answer,
}: {
  preview: Preview;
  answer(takeFile: string[] | null): void;
}): ReactNode {
  const { entries, texts, layers, recognised, differences, notes } = preview;
  const [taken, setTaken] = useState<ReadonlySet<string>>(new Set());
  const toggle = (id: string, on: boolean): void =>
    setTaken(new Set(on ? [...taken, id] : [...taken].filter((other) => other !== id)));
  const takesAll = taken.size === differences.length;
  return (
    <Dialog
      wide
      title="Import a corpus"
      onClose={() => answer(null)}
      submit={{ label: 'Import', run: () => answer([...taken]) }}
    >
      <div className="stats">
        <Stat label="new entries" value={entries} />
        <Stat label="new texts" value={texts} />
        <Stat label="entries that the project has" value={recognised} />
        {layers.texts > 0 && <Stat label="texts that gain layers" value={layers.texts} />}
        {layers.unaligned > 0 && (
          <Stat
            label="references and triples not aligned"
            value={layers.unaligned}
            hint="Annotate lists them"
          />
        )}
      </div>
      {notes.map((note) => (
        <p key={note} className="callout">
          {note}
        </p>
      ))}
      {differences.length > 0 && (
        <>
          <div className="row">
            <p className="grow">
              In {plural(differences.length, 'entry')} the clarified triples differ: <del>project</del>,{' '}
              <ins>file</ins>. The project’s stay unless you take the file’s.
            </p>
            <Button onClick={() => setTaken(new Set(takesAll ? [] : differences.map(({ id }) => id)))}>
              {takesAll ? 'Keep all' : 'Take all'}
            </Button>
          </div>
          <div className="chooser-list">
            <VirtualList
              label="Differences"
              count={differences.length}
              rowHeight={70}
              renderRow={(index) => {
                const { id, project, file } = differences[index];
                return (
                  <div className="row">
                    <span className="grow import-difference">
                      <WordDiff before={lines(project)} after={lines(file)} />
                    </span>
                    <Checkbox
                      label="Take the file’s"
                      value={taken.has(id)}
                      onChange={(on) => toggle(id, on)}
                    />
                  </div>
                );
              }}
            />
          </div>
        </>
      )}
    </Dialog>
  );
}

export async function importCorpus(given?: string[]): Promise<void> {
  const sources =
    given ??
    (await choosePaths({
      kind: 'open',
      title: 'Import WebNLG, DART, E2E, JSON Lines or a table',
      extensions: ['xml', 'json', 'jsonl', 'ndjson', ...TABLE_EXTENSIONS],
      multiple: true,
      folders: true,
    }));
  const preview = sources.length > 0 && (await runJob('corpus.import', { sources, dryRun: true }));
  const takeFile =
    preview &&
    (await showDialog<string[] | null>((answer) => <ImportDialog preview={preview} answer={answer} />));
  const done = takeFile && (await runJob('corpus.import', { sources, takeFile }));
  if (done) notify(`Added ${plural(done.entries, 'entry')} and ${plural(done.texts, 'text')}.`);
}
