import { type ReactNode, useState } from 'react';
import { plural } from '../../main/common/counts.ts';
import type { AnnotationAnswer } from '../../main/stages/annotate/answer.ts';
import { Button } from '../components/Button.tsx';
import { useCase } from '../components/cases.ts';
import { Checkbox, Select } from '../components/fields.tsx';
import { Empty, Loaded } from '../components/Page.tsx';
import { languageName } from '../core/language-name.ts';
import { notify } from '../core/notices.ts';
import { act, useBackgroundOperation, useOperation } from '../core/queries.ts';
import { goTo, setParams, useRoute } from '../core/route.ts';
import { OriginSelect, originNamed } from '../drafts/OriginSelect.tsx';
import { LayerEditor } from './LayerEditor.tsx';

export async function confirmLayers(answer: AnnotationAnswer): Promise<boolean> {
  const result = await act('layers.confirm', answer);
  if (result?.outcome === 'outOfDate')
    notify('Saved. The text has changed since you saw it, so it stays in the queue.', 'note');
  return result !== undefined;
}

export function Queue(): ReactNode {
  const { params } = useRoute();
  const [category, language] = [params.get('category') ?? '', params.get('language') ?? ''];
  const origin = originNamed(params.get('origin'));
  const unread = params.has('unread');
  const [skipped, setSkipped] = useState<string[]>([]);
  const [last, setLast] = useState<string>();
  const asked = {
    categories: category ? [category] : [],
    languages: language ? [language] : [],
    origins: origin ? [origin] : [],
    unread,
  };
  const next = useOperation('layers.next', { ...asked, skipped });
  const status = useBackgroundOperation('layers.status', {});
  const filters = useBackgroundOperation('corpus.filters', {});
  const task = next.data?.tasks[0];
  useCase(undefined, next.isPlaceholderData);
  const answer = async (given: AnnotationAnswer): Promise<boolean> => {
    const isSaved = await confirmLayers(given);
    if (isSaved) setLast(given.text);
    return isSaved;
  };

  const nothing = skipped.length ? (
    <Empty
      title="Only skipped texts are left"
      actions={<Button onClick={() => setSkipped([])}>Show them again</Button>}
    >
      You skipped {plural(skipped.length, 'text')}.
    </Empty>
  ) : status?.texts === 0 ? (
    <Empty title="No texts to annotate yet">
      Write some, or import a corpus. Enriched WebNLG brings its layers.
    </Empty>
  ) : (
    <Empty
      title="Nothing for you to annotate"
      actions={
        status?.unread && !unread ? (
          <Button onClick={() => setParams({ unread: 1 })}>Review them</Button>
        ) : undefined
      }
    >
      {status?.unread && !unread
        ? `Layers were imported, or accepted unread, for ${plural(status.unread, 'text')}.`
        : 'Every text here has its reviews, or has yours. Settings → Layers asks for a second annotator.'}
    </Empty>
  );
  return (
    <>
      <div className="toolbar">
        <Select
          label="Category"
          value={category}
          options={[
            { value: '', label: 'All categories' },
            ...(filters?.categories ?? []).map(({ value }) => value),
          ]}
          onChange={(value) => setParams({ category: value })}
        />
        {filters && filters.languages.length > 1 && (
          <Select
            label="Language"
            value={language}
            options={[
              { value: '', label: 'All languages' },
              ...filters.languages.map(({ value }) => ({ value, label: languageName(value) })),
            ]}
            onChange={(value) => setParams({ language: value })}
          />
        )}
        <OriginSelect value={origin} onChange={(value) => setParams({ origin: value ?? null })} />
        <Checkbox
          label="Also imported and accepted layers"
          value={unread}
          onChange={(value) => setParams({ unread: value ? 1 : null })}
        />
        <span className="grow" />
        <Button
          hotkey="shift+z"
          disabled={!last}
          onClick={() => goTo('annotate', { ...Object.fromEntries(params), text: last })}
        >
          Reopen the last
        </Button>
        <Button hotkey="k" disabled={!task} onClick={() => task && setSkipped([...skipped, task.text])}>
          Skip
        </Button>
      </div>
      <div className="detail grow">
        <Loaded query={next}>{() => (task ? <LayerEditor task={task} onAnswer={answer} /> : nothing)}</Loaded>
      </div>
    </>
  );
}
