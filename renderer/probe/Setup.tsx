import { FolderOpen, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { PACKED_EXTENSIONS } from '../../main/formats/table-format.ts';
import { DELEXICALISATIONS } from '../../main/language/delexicalise.ts';
import { MAX_SEEDS, MAX_SOURCES, MIN_PAIRS } from '../../main/tools/probe/defaults.ts';
import { PRESETS } from '../../main/tools/probe/presets.ts';
import type { ProbeRequest } from '../../main/tools/probe/request.ts';
import { Button } from '../components/Button.tsx';
import { choosePaths } from '../components/FileChooser.tsx';
import { Checkbox, Field, NumberInput, Select } from '../components/fields.tsx';
import { OriginSelect } from '../drafts/OriginSelect.tsx';
import { TEXT_OPTIONS } from '../measure/text-options.ts';
import { sourceName } from './state.ts';

const PRESET_OPTIONS = [
  { value: 'quick', label: 'Quick: 1 layer of 128 units' },
  { value: 'paper', label: 'Paper: 3 layers of 512 units' },
] as const;

const MODE_OPTIONS = [
  { value: 'both', label: 'Full and name-only' },
  { value: 'full', label: 'Full' },
  { value: 'name-only', label: 'Name-only' },
] as const;

const SPLIT_OPTIONS = [
  { value: 'standard', label: 'Standard: test inputs are new' },
  { value: 'unseen', label: 'Unseen: test triples are new too' },
] as const;

interface SetupProps {
  request: ProbeRequest;
  /** The project and its releases. */
  own: string[];
  /** Those of the project. */
  categories: string[];
  onChange(request: ProbeRequest): void;
}

export function Setup({ request, own, categories, onChange }: SetupProps): ReactNode {
  const { sources, scope, modes, preset } = request;
  const change = (changed: Partial<ProbeRequest>): void => onChange({ ...request, ...changed });
  const add = (added: string[]): void =>
    change({ sources: [...new Set([...sources, ...added])].slice(0, MAX_SOURCES) });
  const choose = (chosen: string[]): void => change({ scope: { ...scope, categories: chosen } });
  const offered = own.filter((source) => !sources.includes(source));
  const addFiles = async (): Promise<void> =>
    add(
      await choosePaths({
        kind: 'open',
        title: 'Add a corpus: a file, or a folder of them',
        extensions: ['xml', 'json', 'jsonl', 'csv', 'tsv', 'xlsx', ...PACKED_EXTENSIONS, 'espalier'],
        multiple: true,
        folders: true,
      }),
    );

  return (
    <>
      <h2>Corpora</h2>
      <div className="row wrap">
        {sources.map((source) => (
          <Button
            key={source}
            icon={X}
            title={source}
            aria-label={`Remove ${sourceName(source)}`}
            onClick={() => change({ sources: sources.filter((other) => other !== source) })}
          >
            {sourceName(source)}
          </Button>
        ))}
        <Button icon={FolderOpen} hotkey="a" disabled={sources.length >= MAX_SOURCES} onClick={addFiles}>
          Add a corpus
        </Button>
      </div>
      {offered.length > 0 && (
        <Select
          label="Add from this project"
          value=""
          options={[
            { value: '', label: 'Add from this project…' },
            ...offered.map((value) => ({ value, label: sourceName(value) })),
          ]}
          onChange={(source) => add([source])}
        />
      )}
      {(categories.length > 1 || scope.categories.length > 0) && (
        <details>
          <summary>Categories: {scope.categories.length || 'all'}</summary>
          <div className="stack tight">
            {[...new Set([...categories, ...scope.categories])].map((name) => (
              <Checkbox
                key={name}
                label={name}
                value={scope.categories.includes(name)}
                onChange={(wanted) =>
                  choose(
                    wanted ? [...scope.categories, name] : scope.categories.filter((other) => other !== name),
                  )
                }
              />
            ))}
          </div>
        </details>
      )}
      <div className="probe-texts-choice">
        <Field label="Texts">
          <Select
            label="Texts"
            value={scope.texts}
            options={TEXT_OPTIONS}
            onChange={(texts) => change({ scope: { ...scope, texts } })}
          />
        </Field>
        <Field label="Language">
          <input
            placeholder="main"
            title="A code such as ru. Empty: the commonest in each corpus"
            value={scope.language ?? ''}
            onChange={(event) =>
              change({ scope: { ...scope, language: event.target.value.trim() || undefined } })
            }
          />
        </Field>
      </div>
      <Field label="Origin">
        <OriginSelect
          value={scope.origins?.[0]}
          onChange={(origin) => change({ scope: { ...scope, origins: origin && [origin] } })}
        />
      </Field>
      <Field label="Delexicalisation">
        <Select
          label="Delexicalisation"
          value={modes.length > 1 ? 'both' : modes[0]}
          options={MODE_OPTIONS}
          onChange={(mode) => change({ modes: mode === 'both' ? [...DELEXICALISATIONS] : [mode] })}
        />
      </Field>
      <Checkbox
        label="Also match dates, short names and misspellings"
        value={request.loose}
        onChange={(loose) => change({ loose })}
      />
      <Field label="Split">
        <Select
          label="Split"
          value={request.split}
          options={SPLIT_OPTIONS}
          onChange={(split) => change({ split })}
        />
      </Field>
      <Field label="Model">
        <Select
          label="Model"
          value={preset}
          options={PRESET_OPTIONS}
          onChange={(name) => change({ preset: name, epochs: undefined, rate: undefined })}
        />
      </Field>
      <div className="probe-numbers">
        <Field label="Pairs">
          <NumberInput
            label="Pairs"
            min={MIN_PAIRS}
            value={request.pairs}
            onChange={(pairs) => change({ pairs })}
          />
        </Field>
        <Field label="Epochs">
          <NumberInput
            label="Epochs"
            min={1}
            max={1000}
            value={request.epochs ?? PRESETS[preset].epochs}
            onChange={(epochs) => change({ epochs })}
          />
        </Field>
        <Field label="Seed">
          <NumberInput label="Seed" min={0} value={request.seed} onChange={(seed) => change({ seed })} />
        </Field>
        <Field label="Repeats">
          <NumberInput
            label="Repeats"
            min={1}
            max={MAX_SEEDS}
            value={request.seeds}
            onChange={(seeds) => change({ seeds })}
          />
        </Field>
      </div>
      {request.seeds > 1 && (
        <small className="muted">Each repeat has the next seed. Together they give intervals.</small>
      )}
    </>
  );
}
