import { type ReactNode, useState } from 'react';
import { plural } from '../../main/common/counts.ts';
import { PACKED_EXTENSIONS } from '../../main/formats/table-format.ts';
import { SCORED_PARTS } from '../../main/tools/probe/scores/parts.ts';
import { Button } from '../components/Button.tsx';
import { Dialog } from '../components/Dialog.tsx';
import { choosePath, choosePaths } from '../components/FileChooser.tsx';
import { Checkbox, Field, Select } from '../components/fields.tsx';
import { runJob } from '../core/jobs.ts';
import { notify } from '../core/notices.ts';
import { sourceName } from '../probe/state.ts';
import type { Listing } from './types.ts';

const FILE = 'file';

export const chooseCorpus = (title: string): Promise<string | undefined> =>
  choosePath({
    kind: 'open',
    title,
    extensions: ['xml', 'json', 'csv', 'tsv', 'xlsx', ...PACKED_EXTENSIONS],
    folders: true,
  });

/** Answers with the id of the test set that was added to. */
export function AddSystems({
  sets,
  releases,
  current,
  answer,
}: Listing & { current?: string; answer(set: string | null): void }): ReactNode {
  const [inputs, setInputs] = useState(current ?? releases.at(0)?.id ?? FILE);
  const [corpus, setCorpus] = useState<string>();
  const [part, setPart] = useState<(typeof SCORED_PARTS)[number] | ''>('');
  const [language, setLanguage] = useState('');
  const [paths, setPaths] = useState<string[]>([]);
  const [name, setName] = useState('');
  const [replace, setReplace] = useState(false);
  const isKnown = sets.some(({ id }) => id === inputs);

  const add = async (): Promise<void> => {
    const from = isKnown
      ? { set: inputs }
      : {
          ...(inputs === FILE ? { corpus } : { release: inputs }),
          part: part || undefined,
          language: language.trim() || undefined,
        };
    const added = await runJob('systems.import', {
      ...from,
      paths,
      replace,
      name: (paths.length === 1 && name.trim()) || undefined,
    });
    if (!added) return;
    const changed = added.systems.filter(({ change }) => change !== 'unchanged').length;
    notify(
      changed
        ? `Added ${plural(changed, 'system')} to ${added.set.name}.`
        : 'These outputs are there already.',
    );
    answer(added.set.id);
  };
  const chooseOutputs = async (): Promise<void> => {
    const chosen = await choosePaths({
      kind: 'open',
      title: 'Choose outputs: files, or a folder of them',
      multiple: true,
      folders: true,
    });
    if (chosen.length) setPaths(chosen);
  };

  return (
    <Dialog
      title="Add systems"
      onClose={() => answer(null)}
      submit={{ label: 'Add', run: add, disabled: !paths.length || (inputs === FILE && !corpus) }}
    >
      <Field label="Inputs">
        <Select
          label="Inputs"
          value={inputs}
          options={[
            ...sets.map((set) => ({ value: set.id, label: `Test set ${set.name}` })),
            ...releases.map(({ id, label }) => ({ value: id, label: `Release ${label}` })),
            { value: FILE, label: 'A corpus file or folder' },
          ]}
          onChange={setInputs}
        />
      </Field>
      {inputs === FILE && (
        <div className="row">
          <Button
            onClick={async () =>
              setCorpus((await chooseCorpus('Choose the inputs and references')) ?? corpus)
            }
          >
            Choose the corpus
          </Button>
          <span className="clip">{corpus && sourceName(corpus)}</span>
        </div>
      )}
      {!isKnown && (
        <div className="row wrap">
          <Field label="Part">
            <Select
              label="Part"
              value={part}
              options={[{ value: '', label: 'Test, or all if there is none' }, ...SCORED_PARTS]}
              onChange={(value) => setPart(value)}
            />
          </Field>
          <Field label="Language">
            <input
              placeholder="the commonest"
              value={language}
              onChange={(event) => setLanguage(event.target.value)}
            />
          </Field>
        </div>
      )}
      <div className="row">
        <Button onClick={chooseOutputs}>Choose the outputs</Button>
        <span className="clip">{paths.map(sourceName).join(', ')}</span>
      </div>
      <small className="muted">
        A text file for each system, with a line for each input, in the order of the corpus or of the
        release’s exports.
      </small>
      {paths.length === 1 && (
        <Field label="Name" hint="Empty: each system is named after its file.">
          <input value={name} onChange={(event) => setName(event.target.value)} />
        </Field>
      )}
      {sets.length > 0 && (
        <Checkbox label="Replace a system of the same name" value={replace} onChange={setReplace} />
      )}
    </Dialog>
  );
}
