import { lazy, type ReactNode } from 'react';
import { Select } from '../components/fields.tsx';
import { Loaded, Page } from '../components/Page.tsx';
import { Tabs } from '../components/Tabs.tsx';
import { languageName } from '../core/language-name.ts';
import { useBackgroundOperation, useOperation } from '../core/queries.ts';
import { setParams, useRoute } from '../core/route.ts';
import { Flags } from './Flags.tsx';
import { GuidelinesButton } from './GuidelinesButton.tsx';
import { Locked } from './Locked.tsx';
import { Queue } from './Queue.tsx';
import { Review } from './Review.tsx';

const Drafts = lazy(() => import('../drafts/Drafts.tsx'));

export function WriteScreen(): ReactNode {
  const { params } = useRoute();
  const [tab, named] = [params.get('tab') ?? 'write', params.get('category')];
  const settings = useBackgroundOperation('write.settings', {});
  // The address may name a category that has since gone.
  const category = settings?.categories.find((name) => name === named) ?? null;
  const next = useOperation(
    'write.next',
    named && !settings ? null : { language: params.get('lang'), category },
  );
  const language = next.data?.language;
  const counts = useBackgroundOperation('write.counts', { language: language?.code });
  // Not in the background, so that a decision on a flag ends only once the next is shown.
  const flags = useOperation('write.flags', {}).data?.flags;
  const tabs = [
    { id: 'write', title: language?.from ? 'Translate' : 'Write', count: counts?.ready },
    { id: 'review', title: 'Review', count: counts?.review },
    ...(counts?.toMend || tab === 'fix' ? [{ id: 'fix', title: 'To be mended', count: counts?.toMend }] : []),
    { id: 'locked', title: 'Locked', count: counts?.locked },
    { id: 'flags', title: 'Flags', count: flags?.length },
    ...(language?.from || counts?.sourceChanged || tab === 'source-changed'
      ? [{ id: 'source-changed', title: 'Changed sources', count: counts?.sourceChanged }]
      : []),
    { id: 'drafts', title: 'Drafts' },
  ];
  return (
    <Page
      fill
      title="Write"
      tools={
        <Tabs label="Writing" tabs={tabs} value={tab} onChange={(chosen) => setParams({ tab: chosen })} />
      }
      actions={
        settings && (
          <>
            {settings.languages.length > 1 && (
              <Select
                label="Language"
                value={language?.code ?? ''}
                onChange={(lang) => setParams({ lang })}
                options={settings.languages.map(({ code }) => ({ value: code, label: languageName(code) }))}
              />
            )}
            {tab === 'write' && settings.categories.length > 1 && (
              <Select
                label="Category"
                value={category ?? ''}
                onChange={(chosen) => setParams({ category: chosen })}
                options={[{ value: '', label: 'Any category' }, ...settings.categories]}
              />
            )}
            <GuidelinesButton guidelines={settings.guidelines} />
          </>
        )
      }
    >
      <Loaded query={next}>
        {(data) => {
          if (tab === 'review' || tab === 'fix' || tab === 'source-changed')
            return <Review key={tab} language={data.language.code} reason={tab} />;
          if (tab === 'drafts')
            return (
              <Drafts
                key={data.language.code}
                language={data.language.code}
                categories={settings?.categories ?? []}
              />
            );
          if (tab === 'locked') return <Locked language={data.language} />;
          return tab === 'flags' ? flags && <Flags flags={flags} /> : <Queue next={data} counts={counts} />;
        }}
      </Loaded>
    </Page>
  );
}
