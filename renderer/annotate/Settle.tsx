import { type ReactNode, useState } from 'react';
import { plural } from '../../main/common/counts.ts';
import { inOrder, labelText, type Mark } from '../../main/model/layers.ts';
import type { DisputedText } from '../../main/stages/annotate/settle.ts';
import { Button } from '../components/Button.tsx';
import { useCase } from '../components/cases.ts';
import { Empty, Loaded } from '../components/Page.tsx';
import { useKeys } from '../core/keys.ts';
import { act, useOperation } from '../core/queries.ts';
import { LayerEditor } from './LayerEditor.tsx';
import { LinkedInput } from './LinkedInput.tsx';
import { Sentences } from './Sentences.tsx';
import { TextPanel } from './TextPanel.tsx';

/** A reading's place among the annotators, or this for none of theirs. */
const NEITHER = -1;

function Settling({ disputed }: { disputed: DisputedText }): ReactNode {
  const { text, wording, triples, language, annotators, shared, disputes, fingerprint } = disputed;
  const [choices, setChoices] = useState<(number | undefined)[]>(disputes.map(() => undefined));
  const [current, setCurrent] = useState(0);
  const [isEditing, setEditing] = useState(false);
  const own = useOperation('layers.text', isEditing ? { text } : null).data?.task;
  useCase(fingerprint);
  const marks = inOrder([
    ...shared,
    ...disputes.flatMap(({ readings }, at) => readings[choices[at] ?? NEITHER] ?? []),
  ]);
  const choose = (dispute: number, reading: number): void => {
    setChoices(choices.with(dispute, reading));
    setCurrent(Math.min(dispute + 1, disputes.length - 1));
  };
  const settle = async (settled: Mark[]): Promise<boolean> =>
    (await act('layers.settle', { text, marks: settled, seen: fingerprint })) !== undefined;
  const move = (by: number): void => setCurrent((current + by + disputes.length) % disputes.length);
  useKeys(
    own
      ? []
      : [
          ...annotators.map((name, at) => ({
            key: `${at + 1}`,
            label: `As ${name} has it`,
            run: () => choose(current, at),
          })),
          { key: '0', label: 'Neither', run: () => choose(current, NEITHER) },
          { key: 'ArrowDown', label: 'Next difference', run: () => move(1) },
          { key: 'ArrowUp', label: 'Previous difference', run: () => move(-1) },
        ],
  );
  if (own)
    return (
      <LayerEditor
        purpose={`settling ${fingerprint}`}
        task={{ ...own, wording, triples, marks, origin: 'person', outOfDate: false, unaligned: [] }}
        onAnswer={(answer) => settle(answer.marks)}
      />
    );

  const inWords = (reading: Mark[]): string =>
    reading
      .map((mark) => `“${wording.slice(mark.start, mark.end)}” ${labelText(mark, triples)}`)
      .join('; ') || 'nothing';
  const option = (dispute: number, reading: number, words: string): ReactNode => (
    <Button
      key={reading}
      repeats
      aria-pressed={choices[dispute] === reading}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => choose(dispute, reading)}
    >
      <kbd aria-hidden>{reading + 1}</kbd>
      <bdi>{words}</bdi>
    </Button>
  );
  return (
    <div className="layer-editor">
      <div className="stack">
        <div className="row">
          <span className="grow muted">
            {plural(disputes.length, 'difference')}. They agree on {plural(shared.length, 'span')}.
          </span>
          <Button hotkey="e" onClick={() => setEditing(true)}>
            Edit
          </Button>
          <Button
            tone="primary"
            hotkey="Enter"
            disabled={choices.includes(undefined)}
            onClick={() => settle(marks)}
          >
            Settle
          </Button>
        </div>
        <TextPanel>
          <Sentences
            wording={wording}
            triples={triples}
            marks={marks}
            language={language}
            selection={disputes[current]}
          />
        </TextPanel>
        {disputes.map(({ layer, start, readings }, at) => (
          <div key={`${layer} ${start}`} className="dispute stack tight" aria-current={at === current}>
            <span className="muted">{layer}</span>
            <div className="row wrap">
              {readings.map((reading, by) => option(at, by, `${annotators[by]}: ${inWords(reading)}`))}
              {option(at, NEITHER, 'Neither')}
            </div>
          </div>
        ))}
      </div>
      <LinkedInput triples={triples} />
    </div>
  );
}

export function Settle(): ReactNode {
  const [skipped, setSkipped] = useState<string[]>([]);
  const next = useOperation('layers.disputes', { skipped, limit: 1 });
  const disputed = next.data?.texts[0];
  useCase(undefined, next.isPlaceholderData);
  return (
    <div className="detail grow">
      <Loaded query={next}>
        {({ total }) =>
          disputed ? (
            <>
              <Settling key={`${disputed.text} ${disputed.fingerprint}`} disputed={disputed} />
              <div className="row">
                <Button hotkey="k" onClick={() => setSkipped([...skipped, disputed.text])}>
                  Skip
                </Button>
              </div>
            </>
          ) : total ? (
            <Empty
              title="Only skipped texts are left"
              actions={<Button onClick={() => setSkipped([])}>Show them again</Button>}
            />
          ) : (
            <Empty title="Nothing to settle">
              A text comes here when two people have reviewed it and differ. Settings → Layers asks for a
              second annotator.
            </Empty>
          )
        }
      </Loaded>
    </div>
  );
}
