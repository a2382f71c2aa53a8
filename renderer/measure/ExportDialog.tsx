import { type ReactNode, useState } from 'react';
import type { PaperTarget } from '../../main/stages/measure/paper/target.ts';
import { reportParts } from '../../main/stages/measure/report/contents.ts';
import { ONE_FILE_EXTENSIONS, type ReportFormat } from '../../main/stages/measure/report/formats.ts';
import type { Measured } from '../../main/stages/measure/report/summary-tables.ts';
import { Dialog } from '../components/Dialog.tsx';
import { choosePath } from '../components/FileChooser.tsx';
import { Field, Select } from '../components/fields.tsx';
import { showDialog } from '../components/questions.tsx';
import type { InputOf } from '../core/client.ts';
import { runJob } from '../core/jobs.ts';
import { notify } from '../core/notices.ts';
import { createStore } from '../core/store.ts';

type Item = { id: string; title: string };
type Choice = Omit<PaperTarget, 'path'>;

/** What an export may hold, and the corpora or systems that it names. */
export interface PaperContents {
  tables: readonly Item[];
  plots: readonly Item[];
  names: readonly string[];
}

const FORMATS: Record<'all' | 'table' | 'plot', { value: ReportFormat; label: string }[]> = {
  all: [
    { value: 'html', label: 'The whole report, as one HTML file' },
    { value: 'csv', label: 'Tables as CSV, in a folder' },
    { value: 'markdown', label: 'Tables as Markdown' },
    { value: 'latex', label: 'Tables as LaTeX' },
    { value: 'latex-files', label: 'Tables and plots as LaTeX, a file each' },
    { value: 'svg', label: 'Plots as SVG, in a folder' },
  ],
  table: [
    { value: 'latex', label: 'LaTeX' },
    { value: 'csv', label: 'CSV' },
    { value: 'markdown', label: 'Markdown' },
    { value: 'html', label: 'HTML' },
  ],
  plot: [
    { value: 'latex', label: 'LaTeX (TikZ)' },
    { value: 'svg', label: 'SVG' },
  ],
};

/** A paper's tables are exported one after another, under the same names. */
const paperNames = createStore<ReadonlyMap<string, string>>(new Map());

function ChooseExport({
  tables,
  plots,
  names,
  answer,
}: PaperContents & { answer(choice: Choice | null): void }): ReactNode {
  const [only, setOnly] = useState('');
  const [wanted, setWanted] = useState<ReportFormat>('html');
  const typed = paperNames.useState();
  const kindOf = (id: string) => (!id ? 'all' : tables.some((table) => table.id === id) ? 'table' : 'plot');
  const formatsFor = (id: string) =>
    FORMATS[kindOf(id)].filter(({ value }) => value !== 'svg' || plots.length > 0);
  const rename = names.flatMap((name): [string, string][] => {
    const other = typed.get(name)?.trim();
    return other ? [[name, other]] : [];
  });
  return (
    <Dialog
      title="Export the figures"
      onClose={() => answer(null)}
      submit={{
        label: 'Choose where',
        run: () => answer({ format: wanted, only: only ? [only] : [], rename }),
      }}
    >
      <Field label="Contents">
        <Select
          label="Contents"
          value={only}
          options={[
            { value: '', label: 'Everything' },
            ...tables.map(({ id, title }) => ({ value: id, label: `Table: ${title}` })),
            ...plots.map(({ id, title }) => ({ value: `plot-${id}`, label: `Plot: ${title}` })),
          ]}
          onChange={(id) => {
            if (kindOf(id) !== kindOf(only)) setWanted(formatsFor(id)[0].value);
            setOnly(id);
          }}
        />
      </Field>
      <Field label="Format" hint={wanted.startsWith('latex') && 'It fits a two-column article.'}>
        <Select
          label="Format"
          value={wanted}
          options={formatsFor(only)}
          onChange={(value) => setWanted(value)}
        />
      </Field>
      {names.length > 0 && (
        <details open={rename.length > 0 || undefined}>
          <summary>Other names for this export</summary>
          <div className="stack tight">
            {names.map((name) => (
              <Field key={name} label={name}>
                <input
                  maxLength={200}
                  placeholder={name}
                  value={typed.get(name) ?? ''}
                  onChange={({ target }) => paperNames.set((all) => new Map(all).set(name, target.value))}
                />
              </Field>
            ))}
          </div>
        </details>
      )}
    </Dialog>
  );
}

/** Asks what to export, under which names, and where. `write` runs the job, and gives its result if it was done. */
export async function exportPaper(
  contents: PaperContents,
  stem: string,
  write: (target: { out: PaperTarget; overwrite: false }) => Promise<unknown>,
): Promise<void> {
  const choice = await showDialog<Choice | null>((answer) => <ChooseExport {...contents} answer={answer} />);
  if (!choice) return;
  const { format, only: [only] = [] } = choice;
  const extension = ONE_FILE_EXTENSIONS[format] ?? (only && format);
  const path = await choosePath(
    extension
      ? { kind: 'save', title: 'Export to', extensions: [extension], name: `${only ?? stem}.${extension}` }
      : { kind: 'folder', title: 'Export to a folder', name: `${stem}-${format}` },
  );
  if (path && (await write({ out: { ...choice, path }, overwrite: false }))) notify(`Exported to ${path}.`);
}

export function exportReport(
  request: InputOf<'measure.compare'>,
  stem: string,
  corpora: readonly Measured[] = [],
): Promise<void> {
  const parts = reportParts(corpora, []);
  const contents = {
    tables: parts.flatMap((part) => [...part.tables, ...part.longTables]),
    plots: parts.flatMap((part) => part.plots),
    names: corpora.map(({ name }) => name),
  };
  return exportPaper(contents, stem, (target) => runJob('measure.compare', { ...request, ...target }));
}
