import { type ReactNode, useState } from 'react';
import { plural } from '../../main/common/counts.ts';
import { Dialog } from '../components/Dialog.tsx';
import { choosePath } from '../components/FileChooser.tsx';
import { Checkbox, Field, Select } from '../components/fields.tsx';
import { showDialog } from '../components/questions.tsx';
import { runJob } from '../core/jobs.ts';
import { notify } from '../core/notices.ts';

const FORMATS = [
  { value: 'webnlg-xml', label: 'WebNLG XML' },
  { value: 'webnlg-json', label: 'WebNLG JSON' },
  { value: 'webnlg-enriched', label: 'Enriched WebNLG, with confirmed layers' },
  { value: 'dart', label: 'DART' },
] as const;

function ExportDialog({ onClose }: { onClose(): void }): ReactNode {
  const [format, setFormat] = useState<(typeof FORMATS)[number]['value']>('webnlg-xml');
  const [zipped, setZipped] = useState(false);
  const run = async (): Promise<void> => {
    const title = 'Export the corpus to';
    const out = await choosePath(
      zipped
        ? { kind: 'save', title, name: 'corpus.zip', extensions: ['zip'] }
        : { kind: 'folder', title, name: 'corpus' },
    );
    const done = out && (await runJob('corpus.export', { format, out, overwrite: false }));
    if (!done) return;
    onClose();
    notify(`Wrote ${plural(done.entries, 'entry')} and ${plural(done.texts, 'text')} to ${out}.`);
  };
  return (
    <Dialog title="Export the corpus" onClose={onClose} submit={{ label: 'Choose where…', run }}>
      <p className="muted">
        This writes the corpus as it stands, with each text’s status as its comment. For accepted texts in
        train, dev and test, make a release.
      </p>
      <Field label="Format">
        <Select label="Format" value={format} onChange={(chosen) => setFormat(chosen)} options={FORMATS} />
      </Field>
      <Checkbox label="As one zip file" value={zipped} onChange={setZipped} />
    </Dialog>
  );
}

export function exportCorpus(): Promise<void> {
  return showDialog((close) => <ExportDialog onClose={() => close()} />);
}
