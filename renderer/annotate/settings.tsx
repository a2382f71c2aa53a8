import { type ReactNode, useState } from 'react';
import { EDITOR_KEYS, labelLine, parseLabel, type SpanLayer } from '../../main/model/layers.ts';
import { Button } from '../components/Button.tsx';
import { Dialog } from '../components/Dialog.tsx';
import { Field, NumberInput } from '../components/fields.tsx';
import { Loaded, Panel } from '../components/Page.tsx';
import { showDialog } from '../components/questions.tsx';
import { act, useOperation } from '../core/queries.ts';
import type { Section } from '../core/screens.ts';

function LayerDialog({ layer, close }: { layer?: SpanLayer; close(): void }): ReactNode {
  const [name, setName] = useState(layer?.name ?? '');
  const [lines, setLines] = useState(layer?.labels.map(labelLine).join('\n') ?? '');
  const save = async (): Promise<void> => {
    const labels = lines
      .split('\n')
      .filter((line) => line.trim())
      .map(parseLabel);
    if (await act('layers.define', { name, labels, seenLabels: layer?.labels ?? [] })) close();
  };
  return (
    <Dialog
      title={layer ? `Labels of ${layer.name}` : 'New layer'}
      onClose={close}
      submit={{ label: 'Save', run: save }}
    >
      {!layer && (
        <Field label="Name">
          <input
            dir="auto"
            value={name}
            placeholder="errors"
            onChange={(event) => setName(event.target.value)}
          />
        </Field>
      )}
      <Field
        label="Labels"
        hint={`One on each line. “omission=o” gives it the key O. The editor keeps ${[...EDITOR_KEYS.toUpperCase()].join(', ')}.`}
      >
        <textarea dir="auto" rows={6} value={lines} onChange={(event) => setLines(event.target.value)} />
      </Field>
    </Dialog>
  );
}

const editLayer = (layer?: SpanLayer): Promise<void> =>
  showDialog((close) => <LayerDialog layer={layer} close={() => close()} />);

function LayerSettings(): ReactNode {
  return (
    <Loaded query={useOperation('layers.settings', {})}>
      {({ annotators, layers }) => (
        <div className="cards">
          <Panel title="Your own layers" actions={<Button onClick={() => editLayer()}>New layer…</Button>}>
            <p className="muted">
              Every text has references, sentences and wordings. Add layers for other spans, such as errors or
              connectives. Removing a layer or a label leaves its spans in the texts.
            </p>
            {layers.map((layer) => (
              <div key={layer.name} className="row">
                <span className="grow">
                  <strong>{layer.name}</strong> {layer.labels.map(labelLine).join(', ')}
                </span>
                <Button aria-label={`Edit ${layer.name}`} onClick={() => editLayer(layer)}>
                  Edit…
                </Button>
                <Button
                  aria-label={`Remove ${layer.name}`}
                  onClick={() => act('layers.remove', { name: layer.name })}
                >
                  Remove
                </Button>
              </div>
            ))}
          </Panel>
          <Panel title="Annotators">
            <Field
              label="Annotators for each text"
              hint="With two, neither sees the other’s work in the queue. Where they differ, a curator settles."
            >
              <NumberInput
                label="Annotators for each text"
                min={1}
                max={5}
                value={annotators}
                onChange={(value) => act('layers.configure', { annotators: value })}
              />
            </Field>
          </Panel>
        </div>
      )}
    </Loaded>
  );
}

export const sections: Section[] = [{ title: 'Layers', order: 60, component: LayerSettings }];
