import type { ReactNode } from 'react';
import { Button } from '../components/Button.tsx';
import { Panel } from '../components/Page.tsx';
import { showDialog } from '../components/questions.tsx';
import { call } from '../core/client.ts';
import { useIsOwner } from '../core/queries.ts';
import { newPackets } from '../exchange/NewPackets.tsx';
import { recruitFor } from '../prolific/NewStudy.tsx';
import { Invite } from '../share/Invite.tsx';
import { StartSharing } from '../share/StartSharing.tsx';
import '../prolific/prolific.css';

const isShared = async (): Promise<boolean> => Boolean((await call('share.status', {})).server);

/** A link needs the lab server, so that is started first. */
async function invite(study: string): Promise<void> {
  if (!(await isShared())) await showDialog<void>((close) => <StartSharing close={close} />);
  if (await isShared()) await showDialog<void>((close) => <Invite study={study} close={close} />);
}

export function Recruit({ study }: { study: string }): ReactNode {
  const isOwner = useIsOwner();
  return (
    <Panel title="Who answers">
      <div className="row wrap">
        <span className="grow muted">
          People answer here, by a link in their own browser, or offline in a packet.
        </span>
        {isOwner && <Button onClick={() => invite(study)}>Invite an evaluator…</Button>}
        {isOwner && <Button onClick={() => recruitFor(study)}>Recruit on Prolific…</Button>}
        <Button onClick={() => newPackets(study)}>Make packets…</Button>
      </div>
    </Panel>
  );
}
