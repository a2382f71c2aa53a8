import type { ReactNode } from 'react';
import { formatCount } from '../../main/common/counts.ts';
import {
  CURRENCIES,
  type Currency,
  HOURLY,
  money,
  WORK_TITLES,
  WORKS,
} from '../../main/tools/prolific/labels.ts';
import { Dialog } from '../components/Dialog.tsx';
import { Field, NumberInput, Select } from '../components/fields.tsx';
import { Loaded, Stat } from '../components/Page.tsx';
import { showDialog } from '../components/questions.tsx';
import type { OutputOf } from '../core/client.ts';
import { keep, kept, useKept } from '../core/kept.ts';
import { languageName } from '../core/language-name.ts';
import { act, useOperation } from '../core/queries.ts';
import { goTo } from '../core/route.ts';
import { StudyField } from '../errands/StudyField.tsx';

const BLANK = {
  task: WORKS[0],
  ratingStudy: '',
  category: '',
  lang: undefined as string | undefined,
  places: 10,
  tasks: 30,
  practice: 2,
  screening: 0,
  currency: 'GBP' as Currency,
  hourly: HOURLY.GBP.advised,
  name: '',
  code: '',
  screenOutCode: '',
  consent: '',
  instructions: '',
};

const KEPT_AS = 'new study';

const COUNTS = [
  { field: 'places', label: 'Places', min: 1, max: 1000 },
  { field: 'tasks', label: 'Tasks for each', min: 1, max: 200 },
  { field: 'practice', label: 'Practice tasks', min: 0, max: 10 },
  { field: 'screening', label: 'Test questions', min: 0, max: 20 },
  { field: 'hourly', label: 'Pay an hour', min: 1, max: 1000, step: 0.01 },
] as const;

function Estimate({ terms, total, timed, warnings }: OutputOf<'prolific.estimate'>): ReactNode {
  return (
    <>
      <div className="stats">
        <Stat
          label="minutes each"
          value={terms.minutes}
          hint={timed ? `from ${formatCount(timed)} timed answers` : 'a guess'}
        />
        <Stat label="reward each" value={money(terms.reward, terms.currency)} />
        <Stat label="in all" value={money(total, terms.currency)} hint="before Prolific’s fees" />
      </div>
      {warnings.map((warning) => (
        <p key={warning} className="callout warn">
          {warning}
        </p>
      ))}
    </>
  );
}

function NewStudy({ close }: { close(): void }): ReactNode {
  const [form = BLANK, setForm] = useKept<typeof BLANK>(KEPT_AS);
  const set = (change: Partial<typeof BLANK>): void => setForm((now = BLANK) => ({ ...now, ...change }));
  const { name, code, screenOutCode, consent, instructions, ...choice } = form;
  const { categories = [], languages = [] } = useOperation('crowd.choices', {}).data ?? {};
  const judges = form.task === 'study';
  const estimate = useOperation('prolific.estimate', choice);
  const typed = (field: 'name' | 'code' | 'screenOutCode' | 'consent' | 'instructions') => ({
    dir: 'auto',
    value: form[field],
    onChange: ({ target }: { target: { value: string } }) => set({ [field]: target.value }),
  });
  const run = async (): Promise<void> => {
    const study = await act('prolific.open', {
      ...form,
      screenOutCode: (form.screening && screenOutCode) || null,
    });
    if (!study) return;
    // The next study needs its own name and codes, and likely the same texts.
    set({ name: '', code: '', screenOutCode: '' });
    close();
    goTo('crowd', { tab: 'prolific', study: study.id });
  };
  return (
    <Dialog
      wide
      title="New Prolific study"
      onClose={close}
      submit={{ label: 'Open the study', run, disabled: !estimate.isSuccess }}
    >
      <div className="study-fields">
        <Field label="Name">
          <input required {...typed('name')} />
        </Field>
        <Field label="Work">
          <Select
            label="Work"
            value={form.task}
            onChange={(task: typeof form.task) => set({ task })}
            options={WORKS.map((value) => ({ value, label: WORK_TITLES[value] }))}
          />
        </Field>
        {judges ? (
          <StudyField value={form.ratingStudy} onChange={(ratingStudy) => set({ ratingStudy })} />
        ) : (
          <Field label="Category">
            <Select
              label="Category"
              value={form.category}
              onChange={(category) => set({ category })}
              options={[{ value: '', label: 'All' }, ...categories]}
            />
          </Field>
        )}
        {!judges && languages.length > 1 && (
          <Field label="Language">
            <Select
              label="Language"
              value={form.lang ?? languages[0]}
              onChange={(lang) => set({ lang })}
              options={languages.map((value) => ({ value, label: languageName(value) }))}
            />
          </Field>
        )}
        {COUNTS.filter(({ field }) => !judges || field !== 'practice').map(({ field, ...limits }) => (
          <Field key={field} label={limits.label}>
            <NumberInput {...limits} value={form[field]} onChange={(value) => set({ [field]: value })} />
          </Field>
        ))}
        <Field label="Currency">
          <Select
            label="Currency"
            value={form.currency}
            onChange={(currency: Currency) => set({ currency, hourly: HOURLY[currency].advised })}
            options={CURRENCIES}
          />
        </Field>
        <Field label="Completion code">
          <input required {...typed('code')} />
        </Field>
        {form.screening > 0 && (
          <Field label="Screen-out code">
            <input placeholder="Optional" {...typed('screenOutCode')} />
          </Field>
        )}
      </div>
      <Loaded query={estimate}>{(data) => <Estimate {...data} />}</Loaded>
      <Field label="Your lab’s consent text">
        <textarea required rows={3} {...typed('consent')} />
      </Field>
      <Field label="Instructions" hint="The project’s guidelines follow them.">
        <textarea rows={2} placeholder="Optional" {...typed('instructions')} />
      </Field>
    </Dialog>
  );
}

export const makeStudy = (): Promise<void> => showDialog((close) => <NewStudy close={close} />);

/** Participants then judge the outputs of this study of systems. */
export function recruitFor(ratingStudy: string): Promise<void> {
  keep(KEPT_AS, { ...(kept<typeof BLANK>(KEPT_AS) ?? BLANK), task: 'study', ratingStudy });
  return makeStudy();
}
