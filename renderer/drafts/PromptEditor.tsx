import { type ReactNode, useState } from 'react';
import {
  PLACEHOLDERS,
  type PromptSettings,
  promptSchema,
  STANDARD_PROMPT,
} from '../../main/tools/drafts/prompt.ts';
import { Button } from '../components/Button.tsx';
import { Field, NumberInput, Select } from '../components/fields.tsx';
import { Panel } from '../components/Page.tsx';
import { useKept } from '../core/kept.ts';
import { languageName } from '../core/language-name.ts';
import { act, useOperation } from '../core/queries.ts';
import { Messages } from './Asked.tsx';

const FIELDS = [
  { name: 'system', label: 'Standing instructions' },
  { name: 'user', label: 'For each task' },
] as const;

const isSame = (a: PromptSettings, b: PromptSettings): boolean =>
  a.system === b.system && a.user === b.user && a.examples === b.examples;

function Preview({ prompt, languages }: { prompt: PromptSettings; languages: string[] }): ReactNode {
  const [at, setAt] = useState(0);
  const [chosen, setLanguage] = useState('');
  const language = languages.find((code) => code === chosen) ?? languages[0];
  const shown = useOperation('drafts.preview', { prompt, language, at }).data;
  return (
    <section className="stack" aria-label="Preview">
      <div className="row">
        <h3 className="grow">As it would be sent</h3>
        {languages.length > 1 && (
          <Select
            label="Language"
            value={language}
            options={languages.map((value) => ({ value, label: languageName(value) }))}
            onChange={setLanguage}
          />
        )}
        <Button repeats disabled={!shown || shown.tasks < 2} onClick={() => setAt(at + 1)}>
          Another input
        </Button>
      </div>
      {shown &&
        (shown.preview ? (
          <Messages messages={shown.preview.messages} />
        ) : (
          <p className="muted">There is no input to fill it with yet.</p>
        ))}
    </section>
  );
}

export function PromptEditor({
  saved,
  seen,
  languages,
}: {
  saved: PromptSettings;
  seen: string;
  languages: string[];
}): ReactNode {
  const [edited, setEdited] = useKept<{ prompt: PromptSettings; seen: string }>('drafts.prompt');
  const prompt = edited?.prompt ?? saved;
  const change = (changed: Partial<PromptSettings>): void =>
    setEdited({ prompt: { ...prompt, ...changed }, seen: edited?.seen ?? seen });
  const fault = promptSchema.safeParse(prompt).error?.issues[0].message;
  const isChanged = !isSame(prompt, saved);
  const hasMoved = isChanged && edited?.seen !== seen;
  const save = async (): Promise<void> => {
    if (await act('drafts.configure', { prompt, seen })) setEdited(undefined);
  };
  return (
    <Panel title="Prompt">
      <div className="draft-prompt">
        <div className="stack">
          {FIELDS.map(({ name, label }) => (
            <Field key={name} label={label}>
              <textarea
                dir="auto"
                rows={name === 'user' ? 13 : 10}
                value={prompt[name]}
                onChange={(event) => change({ [name]: event.target.value })}
              />
            </Field>
          ))}
          <Field
            label="Examples"
            hint="Accepted texts of other inputs in the category, in which no model had a part."
          >
            <NumberInput
              label="Examples"
              min={0}
              max={10}
              value={prompt.examples}
              onChange={(examples) => change({ examples })}
            />
          </Field>
          {hasMoved && (
            <p className="callout warn">The saved prompt has changed since you began. Saving replaces it.</p>
          )}
          <div className="row wrap">
            <Button tone="primary" disabled={!isChanged || !!fault} onClick={save}>
              Save the prompt
            </Button>
            <Button disabled={!isChanged} onClick={() => setEdited(undefined)}>
              Drop the changes
            </Button>
            <Button
              tone="quiet"
              disabled={isSame(prompt, STANDARD_PROMPT)}
              onClick={() => change(STANDARD_PROMPT)}
            >
              Use the standard one
            </Button>
          </div>
        </div>
        <div className="stack">
          {fault ? (
            <p className="callout bad" role="alert">
              {fault}
            </p>
          ) : (
            <Preview prompt={prompt} languages={languages} />
          )}
          <div className="muted">
            {Object.entries(PLACEHOLDERS).map(([name, meaning]) => (
              <div key={name}>
                <small>
                  <code>{`{{${name}}}`}</code> {meaning}
                </small>
              </div>
            ))}
            <small>A paragraph whose placeholders are all empty is left out.</small>
          </div>
        </div>
      </div>
    </Panel>
  );
}
