/** The dialogs that bring ratings in, and take ratings and designs out. */
import { type ReactNode, useState } from 'react';
import { plural } from '../../main/common/counts.ts';
import { TABLE_EXTENSIONS, TABLE_FORMATS } from '../../main/formats/table-format.ts';
import { importedInWords } from '../../main/tools/study/labels.ts';
import type { StudySummary } from '../../main/tools/study/operations.ts';
import { Dialog } from '../components/Dialog.tsx';
import { choosePath } from '../components/FileChooser.tsx';
import { Checkbox, Field, Select } from '../components/fields.tsx';
import { showDialog } from '../components/questions.tsx';
import { runJob } from '../core/jobs.ts';
import { notify } from '../core/notices.ts';
import { useOperation } from '../core/queries.ts';
import { goTo } from '../core/route.ts';

function ImportDialog({ study, close }: { study?: StudySummary; close(): void }): ReactNode {
  const testSets = useOperation('studies.choices', {}).data?.testSets ?? [];
  const studies = useOperation('studies.list', {}).data?.studies ?? [];
  const [into, setInto] = useState('');
  const [name, setName] = useState('');
  const [testSet, setTestSet] = useState('');
  const [scale, setScale] = useState<'interval' | 'ordinal'>('interval');
  const [replace, setReplace] = useState(false);
  const isTaken = !into && studies.some((other) => other.name.toLowerCase() === name.trim().toLowerCase());
  const run = async (): Promise<void> => {
    const path = await choosePath({ kind: 'open', title: 'Import ratings', extensions: TABLE_EXTENSIONS });
    const target = into ? { study: into, replace } : { study: name, scale, testSet: testSet || undefined };
    const imported = path && (await runJob('studies.import', { path, ...target }));
    if (!imported) return;
    close();
    notify(importedInWords(imported));
    goTo('studies', { study: imported.study, view: 'results' });
  };
  return (
    <Dialog
      title="Import ratings"
      onClose={close}
      submit={{ label: 'Choose the file', run, disabled: !into && (!name.trim() || isTaken) }}
    >
      <p className="muted">A table with the columns system, input and rater, and one for each criterion.</p>
      {study && (
        <Field label="Into">
          <Select
            label="Into"
            value={into}
            options={[
              { value: '', label: 'A new study' },
              { value: study.id, label: study.name },
            ]}
            onChange={setInto}
          />
        </Field>
      )}
      {into ? (
        <Checkbox label="Replace other answers by the same raters" value={replace} onChange={setReplace} />
      ) : (
        <>
          <Field label="Name of the study" hint={isTaken && 'There is a study of this name already.'}>
            <input maxLength={200} value={name} onChange={({ target }) => setName(target.value)} />
          </Field>
          {testSets.length > 0 && (
            <Field label="Test set" hint="Its systems’ metrics are compared with the ratings.">
              <Select
                label="Test set"
                value={testSet}
                options={[
                  { value: '', label: 'The one that fits, if any' },
                  ...testSets.map((set) => ({
                    value: set.id,
                    label: `${set.name} (${plural(set.inputs, 'input')})`,
                  })),
                ]}
                onChange={setTestSet}
              />
            </Field>
          )}
          <Field label="Numbers are">
            <Select
              label="Numbers are"
              value={scale}
              options={[
                { value: 'interval', label: 'Scores, as from a slider (interval)' },
                { value: 'ordinal', label: 'Points of a Likert scale (ordinal)' },
              ]}
              onChange={(value) => setScale(value)}
            />
          </Field>
        </>
      )}
    </Dialog>
  );
}

export const importRatings = (study?: StudySummary): Promise<void> =>
  showDialog((close) => <ImportDialog study={study} close={() => close()} />);

function OneChoice({
  title,
  label,
  options,
  answer,
}: {
  title: string;
  label: string;
  options: { value: string; label: string }[];
  answer(value: string | null): void;
}): ReactNode {
  const [value, setValue] = useState(options[0].value);
  return (
    <Dialog
      title={title}
      onClose={() => answer(null)}
      submit={{ label: 'Choose where', run: () => answer(value) }}
    >
      <Field label={label}>
        <Select {...{ label, value, options }} onChange={setValue} />
      </Field>
    </Dialog>
  );
}

const chooseOne = (title: string, label: string, options: Record<string, string>): Promise<string | null> =>
  showDialog((answer) => (
    <OneChoice
      {...{ title, label, answer }}
      options={Object.entries(options).map(([value, words]) => ({ value, label: words }))}
    />
  ));

export async function exportRatings({ id, questions }: StudySummary): Promise<void> {
  const title = 'Export the ratings, without the raters’ names';
  const comments = questions.some(({ kind }) => kind === 'comment')
    ? await chooseOne(title, 'Comments', {
        without: 'Leave them out',
        with: 'Keep them, though they may name people',
      })
    : 'without';
  const path =
    comments &&
    (await choosePath({ kind: 'save', title, extensions: [...TABLE_FORMATS], name: 'ratings.csv' }));
  const done =
    path &&
    (await runJob('studies.exportRatings', {
      study: id,
      path,
      comments: comments === 'with',
      overwrite: false,
    }));
  if (done) notify(`Exported ${plural(done.ratings, 'rating')} to ${path}.`);
}

export async function exportDesign({ id }: StudySummary): Promise<void> {
  const title = 'Export the design';
  const extension = await chooseOne(title, 'Format', {
    md: 'In words, as Markdown',
    json: 'As JSON, from which another lab starts the same study',
  });
  const path =
    extension &&
    (await choosePath({ kind: 'save', title, extensions: [extension], name: `design.${extension}` }));
  if (path && (await runJob('studies.exportDesign', { study: id, path, overwrite: false })))
    notify(`Exported to ${path}.`);
}
