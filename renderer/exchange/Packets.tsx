import type { ReactNode } from 'react';
import { PACKET_WORK_TITLES } from '../../main/tools/exchange/labels.ts';
import { Badge } from '../components/Badge.tsx';
import { Button } from '../components/Button.tsx';
import { Empty } from '../components/Page.tsx';
import { ask } from '../components/questions.tsx';
import { VirtualList } from '../components/VirtualList.tsx';
import { When } from '../components/When.tsx';
import type { OutputOf } from '../core/client.ts';
import { runJob } from '../core/jobs.ts';
import { languageName } from '../core/language-name.ts';
import { newPackets, savePackets } from './NewPackets.tsx';

type Listed = OutputOf<'packets.list'>;

async function reassign(packet: string): Promise<void> {
  const person = await ask({
    title: 'Reassign the rest',
    label: 'To whom?',
    hint: 'Tasks that they may not do return to the queue.',
    submit: 'Choose a folder…',
  });
  if (person) await savePackets((where) => runJob('packets.reassign', { ...where, packet, person }));
}

function PacketRow({
  id,
  person,
  number,
  task,
  language,
  category,
  madeAt,
  out,
  done,
  skipped,
  recalled,
}: Listed['packets'][number]): ReactNode {
  const total = out + done + skipped + recalled;
  const rest = [skipped && `${skipped} skipped`, recalled && `${recalled} recalled`].filter(Boolean);
  return (
    <div className="packet-row">
      <div>
        <strong className="clip" dir="auto">
          {person}
        </strong>
        <small className="muted clip">
          Packet {number} · {PACKET_WORK_TITLES[task].toLowerCase()}
          {task !== 'study' && ` in ${languageName(language)}`}
          {category && ` · ${category}`}
        </small>
      </div>
      <When at={madeAt} />
      <div>
        <progress value={done} max={total} aria-label={`Back from ${person}`} />
        <small className="muted">{[`${done} of ${total} back`, ...rest].join(', ')}</small>
      </div>
      <span className="row">
        {out ? (
          <>
            <Badge tone="warn">{out} out</Badge>
            <Button
              aria-label={`Recall packet ${number} of ${person}`}
              onClick={() => runJob('packets.recall', { packet: id })}
            >
              Recall
            </Button>
            <Button aria-label={`Reassign packet ${number} of ${person}`} onClick={() => reassign(id)}>
              Reassign…
            </Button>
          </>
        ) : (
          <Badge tone="good">closed</Badge>
        )}
      </span>
    </div>
  );
}

export function Packets({ packets }: Listed): ReactNode {
  if (packets.length)
    return (
      <VirtualList
        label="Packets"
        count={packets.length}
        rowHeight={54}
        renderRow={(index) => <PacketRow {...packets[index]} />}
      />
    );
  return (
    <Empty
      title="No packets yet"
      actions={
        <Button tone="primary" onClick={() => newPackets()}>
          Make the first packets…
        </Button>
      }
    >
      A packet is a small file with one colleague’s tasks. They open it in Espalier, work offline, and send it
      back.
    </Empty>
  );
}
