import type { ReactNode } from 'react';
import { plural } from '../../main/common/counts.ts';
import { afterMechanicalEdit } from '../../main/tools/repair/statuses.ts';
import { Button } from '../components/Button.tsx';
import { Checkbox, Select } from '../components/fields.tsx';
import { Empty } from '../components/Page.tsx';
import { runJob } from '../core/jobs.ts';
import { useKept } from '../core/kept.ts';
import { notify } from '../core/notices.ts';
import { previewJob } from '../core/preview-job.ts';
import { useOperation } from '../core/queries.ts';
import { OriginSelect, originNamed } from '../drafts/OriginSelect.tsx';
import { ChangeList, ticked } from './ChangeList.tsx';
import { usePreview } from './use-preview.ts';

const START = {
  find: '',
  replace: '',
  regex: false,
  ignoreCase: false,
  wholeWords: false,
  category: '',
  lang: '',
  origin: '',
};

export function Replace({ accept }: { accept: boolean }): ReactNode {
  const [form = START, setForm] = useKept<typeof START>('repair.replace');
  const scopes = useOperation('repair.scopes', {}).data;
  const set = (change: Partial<typeof START>): void => setForm({ ...form, ...change });
  const input = { ...form, lang: form.lang || undefined, origin: originNamed(form.origin) };
  const previewed = usePreview('repair.replace.preview', (asked: typeof input) =>
    previewJob('repair.replace', asked),
  );
  const { except, setExcept } = previewed;
  // Only what was previewed can be applied.
  const preview = JSON.stringify(previewed.input) === JSON.stringify(input) ? previewed.plan : undefined;
  const count = preview ? ticked(preview.changes, except).length : 0;
  const apply = async (): Promise<void> => {
    if (await previewed.apply((tied) => runJob('repair.replace', { ...tied, accept })))
      notify(`Changed ${plural(count, 'text')}, as one step that you can undo.`);
  };

  return (
    <>
      <form
        className="repair-form"
        onSubmit={(event) => {
          event.preventDefault();
          void previewed.show(input);
        }}
      >
        <div className="toolbar">
          {(['find', 'replace'] as const).map((name) => {
            const label = name === 'find' ? 'Find' : 'Replace with';
            return (
              <input
                key={name}
                className="grow"
                dir="auto"
                aria-label={label}
                placeholder={label}
                value={form[name]}
                onChange={(event) => set({ [name]: event.target.value })}
              />
            );
          })}
          <Button type="submit" disabled={!form.find}>
            Preview
          </Button>
          <Button tone="primary" hotkey="mod+Enter" disabled={!count} onClick={apply}>
            {count ? `Replace in ${plural(count, 'text')}` : 'Replace'}
          </Button>
        </div>
        <div className="toolbar">
          <Checkbox
            label="Any letter case"
            value={form.ignoreCase}
            onChange={(ignoreCase) => set({ ignoreCase })}
          />
          <Checkbox
            label="Whole words"
            value={form.wholeWords}
            onChange={(wholeWords) => set({ wholeWords })}
          />
          <Checkbox label="Regular expression" value={form.regex} onChange={(regex) => set({ regex })} />
          <Select
            label="Category"
            value={form.category}
            options={[{ value: '', label: 'All categories' }, ...(scopes?.categories ?? [])]}
            onChange={(category) => set({ category })}
          />
          <Select
            label="Language"
            value={form.lang}
            options={[{ value: '', label: 'All languages' }, ...(scopes?.languages ?? [])]}
            onChange={(lang) => set({ lang })}
          />
          <OriginSelect value={input.origin} onChange={(origin) => set({ origin: origin ?? '' })} />
        </div>
      </form>
      {preview?.refused[0] && (
        <p className="callout warn repair-note">
          {plural(preview.refused.length, 'text')} will be left out. {preview.refused[0].message}
        </p>
      )}
      {preview?.changes.length ? (
        <ChangeList
          changes={preview.changes}
          statusAfter={afterMechanicalEdit(accept)}
          except={except}
          onExcept={setExcept}
        />
      ) : (
        <Empty title={preview ? 'No text would change' : 'Find and replace in every text'}>
          Type what to find and press Enter to see each change before it is made. In a regular expression’s
          replacement, $1 stands for the first group.
        </Empty>
      )}
    </>
  );
}
