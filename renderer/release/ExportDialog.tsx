import { type ReactNode, useState } from 'react';
import { plural } from '../../main/common/counts.ts';
import { fileNameOf } from '../../main/corpus/numbering.ts';
import { EXPORT_FORMATS, type ExportFormat } from '../../main/corpus/releases/model.ts';
import { Dialog } from '../components/Dialog.tsx';
import { choosePath } from '../components/FileChooser.tsx';
import { Checkbox, Field, Select } from '../components/fields.tsx';
import { runJob } from '../core/jobs.ts';
import { useKept } from '../core/kept.ts';
import { notify } from '../core/notices.ts';
import { CitationFields, citationInput, type TypedCitation, typedCitation } from './CitationFields.tsx';
import type { Release } from './types.ts';

const FORMATS: Record<ExportFormat, [title: string, hint: string]> = {
  'webnlg-xml': ['WebNLG XML', 'The official layout: a file for each part, size and category.'],
  'webnlg-json': ['WebNLG JSON', 'As the official reader writes it: a file for each part.'],
  'webnlg-enriched': ['Enriched WebNLG', 'XML with each text’s references, sentences and template.'],
  jsonl: ['Hugging Face', 'JSON Lines with the fields of web_nlg, and a dataset card.'],
  publish: [
    'Ready to publish',
    'A folder for Hugging Face or Zenodo: the data, a dataset card, Croissant metadata and a citation. Nothing is uploaded.',
  ],
  gem: ['GEM', 'JSON Lines with input, target and references, and a dataset card.'],
  dart: ['DART', 'JSON with a tripleset and its annotations for each entry.'],
  references: [
    'References for the official scorer',
    'reference0, reference1 and so on, a line for each entry.',
  ],
  parallel: ['Parallel text', 'Source and target files, a line for each text.'],
  csv: ['CSV', 'One table, a row for each text.'],
  xlsx: ['Excel', 'One sheet, a row for each text.'],
};

export function ExportDialog({ release, close }: { release: Release; close(): void }): ReactNode {
  const [format, setFormat] = useState<ExportFormat>('webnlg-xml');
  const [delexicalise, setDelexicalise] = useState<'' | 'full' | 'name-only'>('');
  const [useLayers, setUseLayers] = useState(false);
  const [votes, setVotes] = useState(false);
  const [zip, setZip] = useState(false);
  const [typed, setCitation] = useKept<TypedCitation>(`citation of ${release.id}`);
  const citation = typed ?? typedCitation(release, release.licence);

  const run = async (): Promise<void> => {
    const name = `${fileNameOf(release.name)}-${format}`;
    const title = `Export ${release.name}`;
    const out = await choosePath(
      zip
        ? { kind: 'save', title, name: `${name}.zip`, extensions: ['zip'] }
        : { kind: 'folder', title, name },
    );
    if (!out) return;
    const written = await runJob('release.export', {
      name: release.id,
      format,
      out,
      votes,
      delexicalise: (format === 'parallel' && delexicalise) || undefined,
      useLayers: format === 'parallel' && delexicalise !== '' && useLayers,
      ...(format === 'publish' && typed && citationInput(typed)),
      overwrite: false,
    });
    if (!written) return;
    close();
    notify(`Wrote ${plural(written.files, 'file')} to ${out}.`);
  };

  return (
    <Dialog title={`Export ${release.name}`} onClose={close} submit={{ label: 'Export…', run }}>
      <Field label="Format" hint={FORMATS[format][1]}>
        <Select<ExportFormat>
          label="Format"
          value={format}
          onChange={setFormat}
          options={EXPORT_FORMATS.map((value) => ({ value, label: FORMATS[value][0] }))}
        />
      </Field>
      {format === 'publish' && <CitationFields value={citation} onChange={setCitation} />}
      {format === 'parallel' && (
        <Field label="Delexicalise">
          <Select<typeof delexicalise>
            label="Delexicalise"
            value={delexicalise}
            onChange={setDelexicalise}
            options={[
              { value: '', label: 'Nothing' },
              { value: 'name-only', label: 'The root’s name' },
              { value: 'full', label: 'Every term' },
            ]}
          />
        </Field>
      )}
      {format === 'parallel' && delexicalise && release.layers && (
        <Checkbox
          label="By the annotated references, in texts that have them"
          value={useLayers}
          onChange={setUseLayers}
        />
      )}
      <Checkbox
        label={`Include ${plural(release.votes, 'raw vote')}, under pseudonyms`}
        value={votes}
        onChange={setVotes}
        disabled={!release.votes}
      />
      <Checkbox label="As one zip file" value={zip} onChange={setZip} />
      <p className="muted">Every export has a manifest, the datasheet and the glossary.</p>
    </Dialog>
  );
}
