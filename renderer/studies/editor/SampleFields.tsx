import type { ReactNode } from 'react';
import { HUMAN_SYSTEM, STRATA, type Stratum, type StudyDesign } from '../../../main/model/study.ts';
import { Checkbox, Field, NumberInput, Select } from '../../components/fields.tsx';
import type { OutputOf } from '../../core/client.ts';

export type TestSetChoice = OutputOf<'studies.choices'>['testSets'][number];

const STRATUM_NAMES: Record<Stratum, string> = { size: 'Size', category: 'Category', seen: 'Seen or unseen' };

interface SampleFieldsProps {
  testSet: Pick<TestSetChoice, 'systems' | 'knowsSeen'>;
  design: StudyDesign;
  hasPairs: boolean;
  isFrozen: boolean;
  onChange(changed: Partial<StudyDesign>): void;
}

export function SampleFields({
  testSet,
  design,
  hasPairs,
  isFrozen,
  onChange,
}: SampleFieldsProps): ReactNode {
  const { systems, strata } = design;
  const number = (
    field: 'inputs' | 'seed' | 'raters' | 'checkEvery',
    label: string,
    min: number,
  ): ReactNode => (
    <Field label={label}>
      <NumberInput
        label={label}
        min={min}
        disabled={isFrozen && field !== 'raters'}
        value={design[field]}
        onChange={(value) => onChange({ [field]: value })}
      />
    </Field>
  );
  return (
    <>
      <fieldset className="study-options" disabled={isFrozen}>
        <legend>Systems</legend>
        {testSet.systems.map((name) => (
          <Checkbox
            key={name}
            label={name}
            value={systems.includes(name)}
            disabled={systems.length === 1 && systems[0] === name}
            onChange={(isIn) =>
              onChange({ systems: isIn ? [...systems, name] : systems.filter((each) => each !== name) })
            }
          />
        ))}
        <Checkbox label="The human texts" value={design.human} onChange={(human) => onChange({ human })} />
      </fieldset>
      {hasPairs && (
        <Field label="Pairs">
          <Select
            label="Pairs"
            disabled={isFrozen}
            value={design.against ?? ''}
            options={[
              { value: '', label: 'Every two systems' },
              ...[...systems, ...(design.human ? [HUMAN_SYSTEM] : [])].map((name) => ({
                value: name,
                label: `${name} against each of the others`,
              })),
            ]}
            onChange={(against) => onChange({ against: against || null })}
          />
        </Field>
      )}
      <fieldset className="study-options" disabled={isFrozen}>
        <legend>Keep the test set’s proportions of</legend>
        {STRATA.filter((by) => by !== 'seen' || testSet.knowsSeen || strata.includes(by)).map((by) => (
          <Checkbox
            key={by}
            label={STRATUM_NAMES[by]}
            value={strata.includes(by)}
            onChange={(isIn) =>
              onChange({ strata: STRATA.filter((each) => (each === by ? isIn : strata.includes(each))) })
            }
          />
        ))}
      </fieldset>
      <div className="study-options">
        {number('inputs', 'Inputs', 1)}
        {number('seed', 'Seed', 0)}
        {number('raters', 'Raters for each item', 1)}
        <Field label="Most items for one person" hint="0 for no limit">
          <NumberInput
            label="Most items for one person"
            min={0}
            value={design.perRater ?? 0}
            onChange={(most) => onChange({ perRater: most || null })}
          />
        </Field>
        {number('checkEvery', 'Items for each attention check', 0)}
      </div>
    </>
  );
}
