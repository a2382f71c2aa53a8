import { type ReactNode, useState } from 'react';
import { PARTS } from '../../main/corpus/releases/model.ts';
import type { PlanOptions } from '../../main/corpus/releases/options.ts';
import { ORIGINS } from '../../main/model/origin.ts';
import { capitalised, SPLIT_WORDS } from '../../main/stages/release/labels.ts';
import { Checkbox, Field, NumberInput, Select } from '../components/fields.tsx';
import { Panel } from '../components/Page.tsx';
import type { Choices, Release } from './types.ts';

interface FormProps {
  options: PlanOptions;
  choices: Choices;
  releases: Release[];
  onChange(changed: Partial<PlanOptions>): void;
}

function Ticks<Value extends string | number>(props: {
  label: string;
  /** What it means that nothing is ticked. */
  none: string;
  all: Value[];
  value: Value[];
  onChange(value: Value[]): void;
}): ReactNode {
  const { label, none, all, value, onChange } = props;
  return (
    <details>
      <summary>
        {label}: <span className="muted">{value.join(', ') || none}</span>
      </summary>
      <fieldset className="release-ticks" aria-label={label}>
        {all.map((item) => (
          <Checkbox
            key={item}
            label={String(item)}
            value={value.includes(item)}
            onChange={(on) => onChange(all.filter((other) => (other === item ? on : value.includes(other))))}
          />
        ))}
      </fieldset>
    </details>
  );
}

function HeldOutFields({ options, choices, onChange }: FormProps): ReactNode {
  const [typed, setTyped] = useState(options.heldOutEntities.join('\n'));
  return (
    <>
      <Ticks
        label="Held-out categories"
        none={options.heldOutEntities.length ? 'none' : 'drawn by the seed'}
        all={options.categories.length ? options.categories : choices.categories}
        value={options.heldOutCategories}
        onChange={(heldOutCategories) => onChange({ heldOutCategories })}
      />
      <Field label="Held-out entities" hint="One on each line.">
        <textarea
          dir="auto"
          rows={2}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          onBlur={() => onChange({ heldOutEntities: typed.split('\n').filter((line) => line.trim()) })}
        />
      </Field>
    </>
  );
}

function Ratios({ options: { ratios, seed }, onChange }: FormProps): ReactNode {
  return (
    <div className="release-ratios">
      {PARTS.map((part) => {
        const other = part === 'dev' ? ratios.test : ratios.dev;
        return (
          <Field key={part} label={`${capitalised(part)} %`}>
            <NumberInput
              label={`${capitalised(part)} %`}
              min={0}
              max={part === 'train' ? 100 : 100 - other}
              step={0.5}
              disabled={part === 'train'}
              value={ratios[part]}
              onChange={(share) =>
                onChange({ ratios: { ...ratios, [part]: share, train: 100 - share - other } })
              }
            />
          </Field>
        );
      })}
      <Field label="Seed">
        <NumberInput label="Seed" min={0} value={seed} onChange={(value) => onChange({ seed: value })} />
      </Field>
    </div>
  );
}

export function PlanForm(props: FormProps): ReactNode {
  const { options, choices, releases, onChange } = props;
  const earlier = [
    ...releases.map(({ id, label }) => ({ value: id, label })),
    ...(choices.importedSplit ? [{ value: 'import', label: 'The imported files' }] : []),
  ];
  const splits = (Object.keys(SPLIT_WORDS) as PlanOptions['split'][]).filter(
    (split) => split !== 'keep' || earlier.length,
  );
  return (
    <div className="stack">
      <Panel title="Split">
        <Field label="Method" hint={SPLIT_WORDS[options.split]}>
          <Select
            label="Method"
            value={options.split}
            options={splits.map((value) => ({ value, label: capitalised(value) }))}
            onChange={(split) =>
              onChange({ split, keepFrom: undefined, heldOutCategories: [], heldOutEntities: [] })
            }
          />
        </Field>
        {options.split === 'unseen' && <HeldOutFields {...props} />}
        {options.split === 'keep' && earlier.length > 1 && (
          <Field label="Keep the split of">
            <Select
              label="Keep the split of"
              value={options.keepFrom ?? ''}
              options={[{ value: '', label: 'Wherever each input last stood' }, ...earlier]}
              onChange={(from) => onChange({ keepFrom: from || undefined })}
            />
          </Field>
        )}
        <Ratios {...props} />
      </Panel>
      <Panel title="Contents">
        <Ticks
          label="Categories"
          none="all"
          all={choices.categories}
          value={options.categories}
          onChange={(categories) => onChange({ categories })}
        />
        <Ticks
          label="Sizes"
          none="all"
          all={choices.sizes}
          value={options.sizes}
          onChange={(sizes) => onChange({ sizes })}
        />
        <Ticks
          label="Languages"
          none="all"
          all={choices.languages}
          value={options.languages}
          onChange={(languages) => onChange({ languages })}
        />
        <Ticks
          label="Origins"
          none="all"
          all={[...ORIGINS]}
          value={options.origins ?? []}
          onChange={(origins) => onChange({ origins })}
        />
        <Ticks
          label="Origins in test"
          none="the same"
          all={[...ORIGINS]}
          value={options.testOrigins ?? []}
          onChange={(testOrigins) => onChange({ testOrigins })}
        />
      </Panel>
    </div>
  );
}
