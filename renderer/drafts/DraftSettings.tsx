import type { ReactNode } from 'react';
import { plural } from '../../main/common/counts.ts';
import { PASTE_NOTICES, type PasteRule } from '../../main/model/pasting.ts';
import { Button } from '../components/Button.tsx';
import { Checkbox, Field, Select } from '../components/fields.tsx';
import { Loaded, Panel } from '../components/Page.tsx';
import { ask } from '../components/questions.tsx';
import type { OutputOf } from '../core/client.ts';
import { act, useOperation } from '../core/queries.ts';
import { markModel } from './mark-model.ts';
import { PromptEditor } from './PromptEditor.tsx';

type Policy = OutputOf<'drafts.settings'>['policy'];

const KIND_TITLES: Record<Policy['kinds'][number], string> = {
  single: 'Single triples',
  merge: 'Merges',
  translate: 'Translations',
};
const PASTE_OPTIONS: { value: PasteRule; label: string }[] = [
  { value: 'record', label: 'Allow it, and record the share' },
  { value: 'warn', label: 'Warn the writer, and record the share' },
  { value: 'forbid', label: 'Forbid it' },
];

const toggled = <Value,>(list: Value[], value: Value, on: boolean): Value[] =>
  on ? [...list, value] : list.filter((other) => other !== value);

function PolicyPanel({
  policy,
  categories,
  quota,
}: {
  policy: Policy;
  categories: string[];
  quota: number;
}): ReactNode {
  const change = (changed: Partial<Policy>): unknown => act('drafts.configure', { policy: changed });
  const counts = Array.from({ length: Math.max(quota, policy.textsPerInput ?? 0) + 1 }, (_, count) => count);
  return (
    <Panel title="Which tasks get drafts">
      <Field
        label="Texts of each input"
        hint="The others are written unprompted, which lets Measure compare the two."
      >
        <Select
          label="Texts of each input"
          value={String(policy.textsPerInput ?? '')}
          options={[
            { value: '', label: 'Any' },
            ...counts.map((count) => ({
              value: String(count),
              label: count ? `At most ${plural(count, 'text')}` : 'None',
            })),
          ]}
          onChange={(count) => change({ textsPerInput: count ? Number(count) : null })}
        />
      </Field>
      <div className="row wrap">
        {(Object.keys(KIND_TITLES) as Policy['kinds']).map((kind) => (
          <Checkbox
            key={kind}
            label={KIND_TITLES[kind]}
            value={policy.kinds.includes(kind)}
            onChange={(on) => change({ kinds: toggled(policy.kinds, kind, on) })}
          />
        ))}
      </div>
      {(categories.length > 1 || policy.categories.length > 0) && (
        <details>
          <summary>
            Categories: <span className="muted">{policy.categories.join(', ') || 'all'}</span>
          </summary>
          <div className="row wrap">
            {[...new Set([...categories, ...policy.categories])].map((name) => (
              <Checkbox
                key={name}
                label={name}
                value={policy.categories.includes(name)}
                onChange={(on) =>
                  change({
                    categories: toggled(policy.categories, name, on).filter((one) =>
                      categories.includes(one),
                    ),
                  })
                }
              />
            ))}
          </div>
        </details>
      )}
    </Panel>
  );
}

function ModelNames(): ReactNode {
  const models = useOperation('origin.models', {}).data?.models ?? [];
  const add = async (): Promise<void> => {
    const name = await ask({
      title: 'Mark a name as a model',
      label: 'Name',
      submit: 'Mark',
      hint: 'Its texts become the machine’s, and its votes no longer count.',
    });
    if (name) await markModel(name, true);
  };
  return (
    <Panel title="Names that stand for models" actions={<Button onClick={add}>Mark a name…</Button>}>
      {models.map(({ name, texts, votes }) => (
        <div key={name} className="row">
          <bdi>{name}</bdi>
          <small className="muted grow">
            {plural(texts, 'text')}, {plural(votes, 'vote')}
          </small>
          <Button
            tone="quiet"
            aria-label={`Count as a person: ${name}`}
            onClick={() => markModel(name, false)}
          >
            Count as a person
          </Button>
        </div>
      ))}
      <p className="muted">
        If a model’s texts or votes were added under a name, mark it. A model is never counted as a writer or
        rater.
      </p>
    </Panel>
  );
}

export default function DraftSettings(): ReactNode {
  const { languages = [], categories = [] } = useOperation('write.settings', {}).data ?? {};
  return (
    <Loaded query={useOperation('drafts.settings', {})}>
      {({ policy, pasting, prompt, seenPrompt }) => (
        <>
          <PolicyPanel
            policy={policy}
            categories={categories}
            quota={Math.max(1, ...languages.map(({ quota }) => quota))}
          />
          <PromptEditor saved={prompt} seen={seenPrompt} languages={languages.map(({ code }) => code)} />
          <Panel title="Pasting">
            <Field label="Pasting from outside the task" hint={`Writers read: “${PASTE_NOTICES[pasting]}”`}>
              <Select
                label="Pasting from outside the task"
                value={pasting}
                options={PASTE_OPTIONS}
                onChange={(rule) => act('drafts.configure', { pasting: rule })}
              />
            </Field>
            <p className="muted">
              People shows each writer’s share. It does not tell who or what wrote the pasted words, and a
              text that was retyped shows none.
            </p>
          </Panel>
          <ModelNames />
        </>
      )}
    </Loaded>
  );
}
