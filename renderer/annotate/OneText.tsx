import type { ReactNode } from 'react';
import type { AnnotationAnswer } from '../../main/stages/annotate/answer.ts';
import { Button } from '../components/Button.tsx';
import { DataTable } from '../components/DataTable.tsx';
import { Loaded, Panel } from '../components/Page.tsx';
import { When } from '../components/When.tsx';
import { act, useOperation } from '../core/queries.ts';
import { linkTo, setParams } from '../core/route.ts';
import { LayerEditor } from './LayerEditor.tsx';
import { confirmLayers } from './Queue.tsx';

const BASES = { review: 'reviewed', bulk: 'accepted unread', import: 'imported', settlement: 'settled' };

/** Any one text, outside the queue, with who has annotated it. */
export function OneText({ text }: { text: string }): ReactNode {
  const shown = useOperation('layers.text', { text });
  const seen = shown.data?.corrects;
  const close = (): void => setParams({ text: null });
  const answer = async (given: AnnotationAnswer): Promise<boolean> => {
    const isSaved = await (seen
      ? act('layers.settle', { text, marks: given.marks, seen }).then(Boolean)
      : confirmLayers(given));
    if (isSaved) close();
    return isSaved;
  };
  return (
    <>
      <div className="toolbar">
        <Button hotkey="k" onClick={close}>
          Back
        </Button>
        {shown.data && <a href={linkTo('corpus', { entry: shown.data.entry })}>Open the entry</a>}
        <span className="grow muted">
          {shown.data?.annotations
            .map(({ annotator, basis, stands }) => `${annotator}: ${BASES[basis]}${stands ? ', stands' : ''}`)
            .join(' · ')}
          {shown.data?.state === 'disputed' && ' · The reviews differ, and wait under Settle.'}
        </span>
      </div>
      <div className="detail grow">
        <Loaded query={shown}>
          {({ task, history }) => (
            <>
              <LayerEditor task={task} onAnswer={answer} />
              {history.length > 0 && (
                <Panel title="History">
                  <DataTable
                    label="History of these layers"
                    rows={history}
                    columns={[
                      { title: 'When', cell: ({ at }) => <When at={at} /> },
                      { title: 'Who', cell: ({ author }) => author },
                      { title: 'What', cell: ({ label }) => label },
                    ]}
                  />
                </Panel>
              )}
            </>
          )}
        </Loaded>
      </div>
    </>
  );
}
