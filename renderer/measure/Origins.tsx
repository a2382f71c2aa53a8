import type { ReactNode } from 'react';
import { originFindings, originTable } from '../../main/stages/measure/origins/report.ts';
import { Button } from '../components/Button.tsx';
import { Checkbox } from '../components/fields.tsx';
import { Loaded, Panel } from '../components/Page.tsx';
import type { InputOf } from '../core/client.ts';
import { runJob, useJobResult } from '../core/jobs.ts';
import { goTo, setParams, useRoute } from '../core/route.ts';
import { exportPaper } from './ExportDialog.tsx';
import { TablePanel, type View } from './parts.tsx';

type Shown = Pick<View, 'scope' | 'text'>;

const requestFor = ({ scope, text }: Shown, params: URLSearchParams): InputOf<'measure.origins'> => ({
  scope: { ...scope, origins: [], language: text?.language },
  sameInputs: params.has('same'),
});

export function exportOrigins(shown: Shown, params: URLSearchParams): Promise<void> {
  const contents = { tables: [{ id: 'origins', title: 'Texts by origin' }], plots: [], names: [] };
  return exportPaper(contents, 'origins', (target) =>
    runJob('measure.origins', { ...requestFor(shown, params), ...target }),
  );
}

export function OriginsView(view: View): ReactNode {
  const { params } = useRoute();
  const query = useJobResult('measure.origins', requestFor(view, params));
  return (
    <div className="page-body stack">
      <Checkbox
        label="Only inputs with texts of several origins"
        value={params.has('same')}
        onChange={(same) => setParams({ same: same ? '1' : null })}
      />
      <Loaded query={query}>
        {(comparison) => (
          <>
            {!comparison.origins.some(({ origin }) => origin === 'machine' || origin === 'post-edited') && (
              <div className="callout row">
                <span className="grow">
                  No text here began as a machine’s draft. Once some have, this shows what drafting saves and
                  what it loses.
                </span>
                <Button onClick={() => goTo('write', { tab: 'drafts' })}>Drafts</Button>
              </div>
            )}
            {originFindings(comparison).map(({ title, lines }) => (
              <Panel key={title} title={title}>
                <div className="stack tight">
                  {lines.map((line) => (
                    <p key={line}>{line}</p>
                  ))}
                </div>
              </Panel>
            ))}
            {comparison.origins.length > 0 && <TablePanel table={originTable(comparison)} />}
          </>
        )}
      </Loaded>
    </div>
  );
}
