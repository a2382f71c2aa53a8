import { type ReactNode, useState } from 'react';
import { originFindings, originTable } from '../../main/stages/measure/origins/report.ts';
import { Button } from '../components/Button.tsx';
import { Checkbox } from '../components/fields.tsx';
import { Loaded, Panel } from '../components/Page.tsx';
import { useJobResult } from '../core/jobs.ts';
import { goTo } from '../core/route.ts';
import { TablePanel, type View } from './parts.tsx';

export function OriginsView({ scope, text }: View): ReactNode {
  const [sameInputs, setSameInputs] = useState(false);
  const query = useJobResult('measure.origins', {
    scope: { ...scope, origins: [], language: text?.language },
    sameInputs,
  });
  return (
    <div className="page-body stack">
      <Checkbox
        label="Only inputs with texts of several origins"
        value={sameInputs}
        onChange={setSameInputs}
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
