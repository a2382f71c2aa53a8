import type { ReactNode } from 'react';
import { formatCount, plural } from '../../main/common/counts.ts';
import { Button } from '../components/Button.tsx';
import { choosePath } from '../components/FileChooser.tsx';
import { Page } from '../components/Page.tsx';
import { confirm } from '../components/questions.tsx';
import { Tabs } from '../components/Tabs.tsx';
import { runJob } from '../core/jobs.ts';
import { notify } from '../core/notices.ts';
import { useAppState, useBackgroundOperation } from '../core/queries.ts';
import { setParams, useRoute } from '../core/route.ts';
import { Agreement } from './Agreement.tsx';
import { Concordance } from './Concordance.tsx';
import { OneText } from './OneText.tsx';
import { Queue } from './Queue.tsx';
import { Settle } from './Settle.tsx';
import { Unaligned } from './Unaligned.tsx';

const VIEWS = {
  queue: Queue,
  settle: Settle,
  agreement: Agreement,
  concordance: Concordance,
  unaligned: Unaligned,
};
type View = keyof typeof VIEWS;

async function suggest(accept: boolean): Promise<void> {
  const warning =
    'Every text without layers gets the machine’s, confirmed as yours. Exports say that a machine made them.';
  if (accept && !(await confirm('Accept all suggestions unread?', warning, 'Accept all'))) return;
  const result = await runJob('layers.suggest', { accept });
  if (result)
    notify(
      `${accept ? 'Accepted' : 'Suggested'} layers for ${plural(result.texts, 'text')}, with doubts in ${formatCount(result.doubtful)}.`,
    );
}

async function exportLayers(): Promise<void> {
  const out = await choosePath({
    title: 'Export the layers',
    kind: 'save',
    name: 'layers.jsonl',
    extensions: ['jsonl'],
  });
  const result = out && (await runJob('layers.export', { out, overwrite: false }));
  if (result) notify(`Wrote the layers of ${plural(result.rows, 'text')}.`);
}

export function AnnotateScreen(): ReactNode {
  const { params } = useRoute();
  const asked = params.get('tab') ?? '';
  const tab = Object.hasOwn(VIEWS, asked) ? (asked as View) : 'queue';
  const text = params.get('text');
  const status = useBackgroundOperation('layers.status', {});
  const open = status ? status.without + status.suggested + status.edited : 0;
  const author = useAppState()?.author;
  const Shown = VIEWS[tab];
  const tabs: { id: View; title: string; count?: number }[] = [
    { id: 'queue', title: 'Queue', count: open },
    { id: 'settle', title: 'Settle', count: status?.disputed },
    { id: 'agreement', title: 'Agreement' },
    { id: 'concordance', title: 'Concordance' },
    { id: 'unaligned', title: 'Unaligned' },
  ];
  return (
    <Page
      fill
      title="Annotate"
      tools={
        <Tabs label="Views" tabs={tabs} value={tab} onChange={(id) => setParams({ tab: id, text: null })} />
      }
      actions={
        <>
          <Button
            disabled={!open}
            title="Then the queue puts the doubtful first"
            onClick={() => suggest(false)}
          >
            Suggest for all
          </Button>
          <Button disabled={!open} onClick={() => suggest(true)}>
            Accept all…
          </Button>
          <Button onClick={exportLayers}>Export…</Button>
        </>
      }
    >
      {text ? <OneText key={`${author} ${text}`} text={text} /> : <Shown key={author} />}
    </Page>
  );
}
