import type { ReactNode } from 'react';
import { ORIGIN_TITLES, ORIGINS, type Origin } from '../../main/model/origin.ts';
import { Select } from '../components/fields.tsx';

export const originNamed = (name: string | null | undefined): Origin | undefined =>
  ORIGINS.find((origin) => origin === name);

const OPTIONS = [
  { value: '', label: 'Any origin' },
  ...ORIGINS.map((value) => ({ value, label: ORIGIN_TITLES[value] })),
];

export function OriginSelect({
  value,
  onChange,
}: {
  value: Origin | undefined;
  onChange(origin: Origin | undefined): void;
}): ReactNode {
  return (
    <Select
      label="Origin"
      value={value ?? ''}
      options={OPTIONS}
      onChange={(chosen) => onChange(originNamed(chosen))}
    />
  );
}
