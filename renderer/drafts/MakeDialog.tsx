import { type ReactNode, useState } from 'react';
import { plural } from '../../main/common/counts.ts';
import { resultInWords } from '../../main/tools/drafts/labels.ts';
import { Button } from '../components/Button.tsx';
import { Dialog } from '../components/Dialog.tsx';
import { Field, NumberInput, Select } from '../components/fields.tsx';
import { showDialog } from '../components/questions.tsx';
import { call, type InputOf, type OutputOf } from '../core/client.ts';
import { runJob } from '../core/jobs.ts';
import { keep, kept } from '../core/kept.ts';
import { notify, notifyError } from '../core/notices.ts';
import { act, useOperation } from '../core/queries.ts';
import { Messages } from './Asked.tsx';

type Request = InputOf<'drafts.make'>;

const NUMBERS = [
  { name: 'limit', label: 'Tasks, at most', min: 1 },
  { name: 'each', label: 'Drafts for each', min: 1, max: 10 },
  { name: 'parallel', label: 'Requests at once', min: 1, max: 32 },
  { name: 'maxTokens', label: 'Tokens per answer', min: 1, max: 200_000 },
] as const;
const STANDARD = { limit: 20, each: 1, parallel: 4, maxTokens: 1024, temperature: '' };
const KEPT = 'drafts.make';

function Consent({
  plan,
  answer,
}: {
  plan: OutputOf<'drafts.plan'>;
  answer(agreed: boolean): void;
}): ReactNode {
  return (
    <Dialog
      wide
      title={`Send to ${plan.origin}?`}
      onClose={() => answer(false)}
      submit={{ label: `Send ${plural(plan.requests, 'request')}`, run: () => answer(true) }}
    >
      {plan.notice.map((line) => (
        <p key={line} className="any-break">
          {line}
        </p>
      ))}
      <details open>
        <summary>The first request</summary>
        <div className="stack">
          <Messages messages={plan.first} />
        </div>
      </details>
    </Dialog>
  );
}

interface FormProps {
  language: string;
  categories: string[];
  last: OutputOf<'drafts.endpoints'>['last'];
  answer(request: Request | null): void;
}

function Form({ language, categories, last, answer }: FormProps): ReactNode {
  const [form, setForm] = useState({
    ...STANDARD,
    ...kept<typeof STANDARD>(KEPT),
    endpoint: '',
    model: '',
    ...last,
    category: '',
    key: '',
  });
  const set = (changed: Partial<typeof form>): void => setForm((old) => ({ ...old, ...changed }));
  const { endpoint, key, model, category, ...numbers } = form;
  const origin = URL.canParse(endpoint) ? new URL(endpoint).origin : null;
  const bound = useOperation('drafts.endpoints', {}).data?.keys.find((known) => known.origin === origin);

  const goOn = async (): Promise<void> => {
    keep(KEPT, numbers);
    if (key && !(await act('drafts.setKey', { endpoint, key }))) return;
    set({ key: '' });
    const request = {
      ...numbers,
      endpoint,
      model,
      category,
      language,
      temperature: form.temperature ? Number(form.temperature) : undefined,
    };
    const plan = await runJob('drafts.plan', request);
    if (!plan) return;
    if (!plan.tasks)
      return notify(
        'No open task wants a draft. Each has one, or the project’s settings allow it none.',
        'note',
      );
    if (await showDialog<boolean>((agree) => <Consent plan={plan} answer={agree} />))
      answer({ ...request, seen: plan.fingerprint });
  };

  return (
    <Dialog
      wide
      title="Ask a model for drafts"
      onClose={() => answer(null)}
      submit={{ label: 'See what is sent…', run: goOn, disabled: !endpoint.trim() || !model.trim() }}
      actions={
        bound && (
          <Button tone="quiet" onClick={() => act('drafts.setKey', { endpoint })}>
            Forget the key
          </Button>
        )
      }
    >
      <Field
        label="Address"
        hint="Any OpenAI-compatible server. Ollama is at http://localhost:11434/v1, and llama.cpp at http://localhost:8080/v1."
      >
        <input
          value={endpoint}
          spellCheck={false}
          onChange={(event) => set({ endpoint: event.target.value })}
        />
      </Field>
      <Field label="Model" hint="As the server names it. The name is recorded with each draft.">
        <input value={model} spellCheck={false} onChange={(event) => set({ model: event.target.value })} />
      </Field>
      <Field
        label="Key"
        hint={
          bound
            ? `This address has a key${bound.variable ? `, in ${bound.variable}` : ''}. Type another to replace it.`
            : 'Only if the server asks for one. It is kept in the app’s own folder, never in the project, and goes to this address alone.'
        }
      >
        <input
          type="password"
          autoComplete="off"
          value={key}
          onChange={(event) => set({ key: event.target.value })}
        />
      </Field>
      <div className="draft-fields">
        {categories.length > 1 && (
          <Field label="Category">
            <Select
              label="Category"
              value={category}
              options={[{ value: '', label: 'Any category' }, ...categories]}
              onChange={(chosen) => set({ category: chosen })}
            />
          </Field>
        )}
        {NUMBERS.map(({ name, ...field }) => (
          <Field key={name} label={field.label}>
            <NumberInput {...field} value={form[name]} onChange={(value) => set({ [name]: value })} />
          </Field>
        ))}
        <Field label="Temperature">
          <input
            type="number"
            min={0}
            max={2}
            step="any"
            placeholder="auto"
            value={form.temperature}
            onChange={(event) => set({ temperature: event.target.value })}
          />
        </Field>
      </div>
    </Dialog>
  );
}

/** The address that it offers is this user's last, never one that the project names. */
export async function askForDrafts(language: string, categories: string[]): Promise<void> {
  const known = await call('drafts.endpoints', {}).catch(notifyError);
  const request =
    known &&
    (await showDialog<Request | null>((answer) => (
      <Form {...{ language, categories, answer }} last={known.last} />
    )));
  // Not awaited, so that the screen's keys work while the model does.
  if (request)
    void runJob('drafts.make', request).then(
      (result) => result && notify(resultInWords(result).join(' '), 'note'),
    );
}
