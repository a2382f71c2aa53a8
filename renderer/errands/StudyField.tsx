import type { ReactNode } from 'react';
import { Field, Select } from '../components/fields.tsx';
import { useOperation } from '../core/queries.ts';

/** Chooses among the open studies. While there is only one, the value may stay empty. */
export function StudyField({ value, onChange }: { value: string; onChange(study: string): void }): ReactNode {
  const studies = useOperation('studies.list', {}).data?.studies ?? [];
  const options = studies.flatMap(({ id, name, design, closed }) =>
    design && !closed ? { value: id, label: name } : [],
  );
  const unchosen = { value: '', label: options.length ? 'Choose…' : 'No study is open' };
  return (
    <Field label="Study">
      <Select
        label="Study"
        value={options.length === 1 ? options[0].value : value}
        onChange={onChange}
        options={options.length === 1 ? options : [unchosen, ...options]}
      />
    </Field>
  );
}
