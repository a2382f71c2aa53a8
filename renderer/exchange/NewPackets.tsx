import { type ReactNode, useState } from 'react';
import { plural } from '../../main/common/counts.ts';
import { MOST_PACKET_TASKS } from '../../main/project/packet-name.ts';
import { idleInWords, PACKET_WORK_TITLES } from '../../main/tools/exchange/labels.ts';
import type { Sent } from '../../main/tools/exchange/packet-operations.ts';
import { Dialog } from '../components/Dialog.tsx';
import { choosePath } from '../components/FileChooser.tsx';
import { Field, NumberInput, Select } from '../components/fields.tsx';
import { showDialog } from '../components/questions.tsx';
import { call, type OutputOf } from '../core/client.ts';
import { runJob } from '../core/jobs.ts';
import { useKept } from '../core/kept.ts';
import { languageName } from '../core/language-name.ts';
import { notify } from '../core/notices.ts';
import { StudyField } from '../errands/StudyField.tsx';

/** Asks for a folder, and says what was saved there. */
export async function savePackets(
  make: (where: { out: string; overwrite: boolean }) => Promise<Sent | undefined>,
): Promise<boolean> {
  const out = await choosePath({ kind: 'folder', title: 'Save the packets in', name: 'packets' });
  const sent = out && (await make({ out, overwrite: false }));
  if (sent) notify(`Saved ${plural(sent.packets.length, 'packet')} in ${out}. ${idleInWords(sent)}`);
  return Boolean(sent);
}

function NewPackets({
  settings: { languages, categories, people },
  forStudy,
  onClose,
}: {
  forStudy: string;
  settings: OutputOf<'write.settings'>;
  onClose(): void;
}): ReactNode {
  const [names = people.map(({ id }) => id).join('\n'), setNames] = useKept<string>('packets.people');
  const close = (): void => {
    setNames(undefined);
    onClose();
  };
  const [task, setTask] = useState<keyof typeof PACKET_WORK_TITLES>(forStudy ? 'study' : 'write');
  const [study, setStudy] = useState(forStudy);
  const [language, setLanguage] = useState(languages[0].code);
  const [category, setCategory] = useState('');
  const [size, setSize] = useState(100);
  const chosen = names.split('\n').filter((name) => name.trim());
  const from = languages.find(({ code }) => code === language)?.from;
  const run = async (): Promise<void> => {
    if (
      await savePackets((where) =>
        runJob('packets.make', {
          ...where,
          task,
          study,
          language,
          size,
          category: (task !== 'study' && category) || undefined,
          people: chosen,
        }),
      )
    )
      close();
  };
  return (
    <Dialog
      title="New packets"
      onClose={close}
      submit={{ label: 'Choose a folder…', run, disabled: !chosen.length }}
    >
      <Field
        label="People"
        hint="One name on each line. Each gets a packet, and each task goes to as many as the quota or the voting rule asks for."
      >
        <textarea rows={4} dir="auto" value={names} onChange={(event) => setNames(event.target.value)} />
      </Field>
      <div className="row wrap">
        <Field label="Work">
          <Select
            label="Work"
            value={task}
            onChange={(value) => setTask(value)}
            options={[
              { value: 'write', label: from ? 'Translation' : 'Writing' },
              ...(['vote', 'annotate', 'study'] as const).map((value) => ({
                value,
                label: PACKET_WORK_TITLES[value],
              })),
            ]}
          />
        </Field>
        {task === 'study' ? (
          <StudyField value={study} onChange={setStudy} />
        ) : (
          <>
            <Field label="Language">
              <Select
                label="Language"
                value={language}
                onChange={setLanguage}
                options={languages.map(({ code }) => ({ value: code, label: languageName(code) }))}
              />
            </Field>
            <Field label="Category">
              <Select
                label="Category"
                value={category}
                onChange={setCategory}
                options={[{ value: '', label: 'Any' }, ...categories]}
              />
            </Field>
          </>
        )}
        <Field label="Tasks each, at most">
          <NumberInput
            label="Tasks each, at most"
            min={1}
            max={MOST_PACKET_TASKS}
            value={size}
            onChange={setSize}
          />
        </Field>
      </div>
    </Dialog>
  );
}

export async function newPackets(forStudy: string = ''): Promise<void> {
  const settings = await call('write.settings', {});
  await showDialog<void>((close) => <NewPackets {...{ settings, forStudy }} onClose={() => close()} />);
}
