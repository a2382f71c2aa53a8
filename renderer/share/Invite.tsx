import { type ReactNode, useState } from 'react';
import { LINK_ROLES, type LinkRole } from '../../main/project/actor.ts';
import { Button } from '../components/Button.tsx';
import { Dialog } from '../components/Dialog.tsx';
import { Checkbox, Field, Select } from '../components/fields.tsx';
import type { OutputOf } from '../core/client.ts';
import { notify, notifyError } from '../core/notices.ts';
import { act, refresh, useOperation } from '../core/queries.ts';
import { StudyField } from '../errands/StudyField.tsx';

const ROLE_HINTS: Record<LinkRole, string> = {
  writer: 'Writes, merges and translates texts.',
  rater: 'Votes on the corpus’s texts.',
  annotator: 'Confirms and corrects the layers of texts.',
  evaluator: 'Judges systems’ outputs in one study.',
  curator: 'Sees and can change the whole corpus.',
};

interface SomeProps {
  title: string;
  all: string[];
  chosen: string[];
  onChange(chosen: string[]): void;
}

function Some({ title, all, chosen, onChange }: SomeProps): ReactNode {
  return (
    all.length > 1 && (
      <details>
        <summary>{`${title}: ${chosen.join(', ') || 'all'}`}</summary>
        {all.map((name) => (
          <Checkbox
            key={name}
            label={name}
            value={chosen.includes(name)}
            onChange={(on) => onChange(on ? [...chosen, name] : chosen.filter((other) => other !== name))}
          />
        ))}
      </details>
    )
  );
}

function MadeLink({ made, close }: { made: OutputOf<'share.invite'>; close(): void }): ReactNode {
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(made.link).then(() => notify('Copied.'), notifyError);
  return (
    <Dialog
      wide
      title={`The link of ${made.name}`}
      onClose={close}
      actions={<Button onClick={copy}>Copy</Button>}
    >
      <Field
        label="Link"
        hint={`Whoever has it works as ${made.name}, so send it to them alone. It cannot be shown again.${made.replaced ? ' Their earlier link no longer works.' : ''}`}
      >
        <input readOnly value={made.link} />
      </Field>
    </Dialog>
  );
}

/** With `study`, it starts as an evaluator's link for that study. */
export function Invite({ study = '', close }: { study?: string; close(): void }): ReactNode {
  const [form, setForm] = useState({
    name: '',
    role: (study ? 'evaluator' : 'writer') as LinkRole,
    study,
    due: '',
    expires: '',
  });
  const [languages, setLanguages] = useState<string[]>([]);
  const [categories, setCategories] = useState<string[]>([]);
  const [made, setMade] = useState<OutputOf<'share.invite'>>();
  const allLanguages = useOperation('write.settings', {}).data?.languages.map(({ code }) => code) ?? [];
  const allCategories = useOperation('corpus.filters', {}).data?.categories.map(({ value }) => value) ?? [];
  if (made) return <MadeLink made={made} close={close} />;

  const [isCurator, evaluates] = [form.role === 'curator', form.role === 'evaluator'];
  const run = async (): Promise<void> => {
    const work = evaluates ? { study: form.study } : { languages, categories };
    const remit = isCurator ? {} : { ...work, due: form.due || null };
    setMade(
      await act('share.invite', {
        name: form.name,
        role: form.role,
        expires: form.expires || null,
        ...remit,
      }),
    );
    await refresh();
  };
  const bind = (name: 'name' | 'due' | 'expires') => ({
    value: form[name],
    onChange: (event: { target: { value: string } }) => setForm({ ...form, [name]: event.target.value }),
  });
  return (
    <Dialog
      title="Invite someone"
      onClose={close}
      submit={{ label: 'Make the link', run, disabled: !form.name.trim() }}
    >
      <Field label="Name">
        <input dir="auto" {...bind('name')} />
      </Field>
      <Field label="Role" hint={ROLE_HINTS[form.role]}>
        <Select<LinkRole>
          label="Role"
          value={form.role}
          options={LINK_ROLES}
          onChange={(role) => setForm({ ...form, role })}
        />
      </Field>
      {!isCurator && (
        <>
          {evaluates ? (
            <StudyField value={form.study} onChange={(study) => setForm({ ...form, study })} />
          ) : (
            <>
              <Some title="Languages" all={allLanguages} chosen={languages} onChange={setLanguages} />
              <Some title="Categories" all={allCategories} chosen={categories} onChange={setCategories} />
            </>
          )}
          <Field label="Due date, if any">
            <input type="date" {...bind('due')} />
          </Field>
        </>
      )}
      <Field label="Last day of the link, if any">
        <input type="date" {...bind('expires')} />
      </Field>
    </Dialog>
  );
}
