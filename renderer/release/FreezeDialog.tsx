import type { ReactNode } from 'react';
import { plural } from '../../main/common/counts.ts';
import type { PlanOptions } from '../../main/corpus/releases/options.ts';
import { Dialog } from '../components/Dialog.tsx';
import { Field } from '../components/fields.tsx';
import { runJob } from '../core/jobs.ts';
import { useKept } from '../core/kept.ts';
import { metConflict, notify } from '../core/notices.ts';
import { goTo } from '../core/route.ts';
import { CitationFields, citationInput, type TypedCitation, typedCitation } from './CitationFields.tsx';
import type { Choices, Preview, Release } from './types.ts';

interface FreezeProps {
  options: PlanOptions;
  preview: Preview;
  choices: Choices;
  latest: Release | undefined;
  close(): void;
  onReleased(): void;
}

export function FreezeDialog({
  options,
  preview,
  choices,
  latest,
  close,
  onReleased,
}: FreezeProps): ReactNode {
  const [typed, setFields] = useKept<TypedCitation & Record<'name' | 'notes' | 'attribution', string>>(
    'release fields',
  );
  const fields = {
    name: '',
    notes: '',
    ...typedCitation(latest, choices.licence),
    // A DOI names one version.
    doi: '',
    attribution: choices.attribution,
    ...typed,
  };
  const bind = (name: keyof typeof fields) => ({
    dir: 'auto',
    value: fields[name],
    onChange: (event: { target: { value: string } }) => setFields({ ...fields, [name]: event.target.value }),
  });
  const open = preview.checklist.filter(({ count }) => count).length;

  const run = async (): Promise<void> => {
    const made = await runJob('release.create', {
      ...options,
      ...fields,
      ...citationInput(fields),
      seen: preview.fingerprint,
    });
    // The checklist behind this dialog then shows what has changed.
    if (made || metConflict()) close();
    if (!made) return;
    setFields(undefined);
    goTo('release', { tab: 'releases', release: made.id });
    onReleased();
    notify(`Released ${made.name}. Export it to share it.`);
  };

  return (
    <Dialog
      title="Release"
      onClose={close}
      submit={{ label: open ? 'Release anyway' : 'Release', run, disabled: !fields.name.trim() }}
    >
      <p className={open ? 'callout warn' : 'callout'}>
        This freezes {plural(preview.entries, 'entry')} and {plural(preview.texts, 'text')}, and cannot be
        undone.
        {open > 0 && ` The release will record ${plural(open, 'open point')} of the checklist.`}
      </p>
      <Field label="Name">
        <input {...bind('name')} placeholder="1.0" />
      </Field>
      <Field label="Notes">
        <textarea rows={2} {...bind('notes')} />
      </Field>
      <CitationFields value={fields} onChange={(citation) => setFields({ ...fields, ...citation })} />
      <Field
        label="Attribution of the sources"
        hint="The names of this project’s people are taken out of the glossary and the sources’ names. Texts, triples and what you type here stay as they are."
      >
        <textarea rows={2} {...bind('attribution')} />
      </Field>
    </Dialog>
  );
}
