import { type ReactNode, useState } from 'react';
import {
  type Bounds,
  entitiesOf,
  gapsIn,
  type LayerOrigin,
  labelText,
  layerOf,
  type Mark,
  withoutDoubt,
} from '../../main/model/layers.ts';
import { templateOf } from '../../main/model/template.ts';
import { plainTerm } from '../../main/model/triple.ts';
import type { AnnotationAnswer } from '../../main/stages/annotate/answer.ts';
import {
  label,
  nextForm,
  refer,
  say,
  toggleSentence,
  without,
  word,
} from '../../main/stages/annotate/editing.ts';
import type { AnnotationTask } from '../../main/stages/annotate/tasks.ts';
import { Badge } from '../components/Badge.tsx';
import { Button } from '../components/Button.tsx';
import { useCase } from '../components/cases.ts';
import { keyName, type Shortcut, useKeys } from '../core/keys.ts';
import { Doubts } from './Doubts.tsx';
import { LinkedInput } from './LinkedInput.tsx';
import { tintOf } from './MarkedWording.tsx';
import { Sentences } from './Sentences.tsx';
import { TextPanel } from './TextPanel.tsx';
import { useCursor } from './use-cursor.ts';
import { useMarks } from './use-marks.ts';

export const ORIGIN_NAMES: Record<LayerOrigin, string> = {
  machine: 'Suggested by the machine',
  'post-edited': 'Suggested, and corrected',
  person: 'Made by a person',
  imported: 'Imported',
};

/** A key that waits for a triple's number. */
const PREFIXES = {
  w: 'These words say a property',
  t: 'This sentence says a triple, last',
  'shift+t': 'This sentence says a triple again',
} as const;
type Prefix = keyof typeof PREFIXES;

const DIGITS = [...'1234567890'];
const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

interface ToolProps extends Omit<Shortcut, 'key'> {
  shown?: string | null;
  className?: string;
  children?: ReactNode;
}

/** A click leaves the focus in the text, so that Enter still confirms. */
function Tool({ shown, label: name, run, disabled, className, children }: ToolProps): ReactNode {
  return (
    <Button
      repeats
      className={className}
      disabled={disabled}
      aria-label={children ? name : undefined}
      onMouseDown={(event) => event.preventDefault()}
      onClick={run}
    >
      {shown && <kbd aria-hidden>{keyName(shown)}</kbd>}
      {children ?? <bdi className="clip">{name}</bdi>}
    </Button>
  );
}

export interface LayerEditorProps {
  task: AnnotationTask;
  /** Give `false`, or reject, if it was not saved: the corrections are then kept. */
  onAnswer(answer: AnnotationAnswer): unknown;
  /** Keeps these corrections apart from others of the same text. */
  purpose?: string;
}

function Editor({ task, onAnswer, purpose = 'layers' }: LayerEditorProps): ReactNode {
  const { text, revision, wording, triples, language } = task;
  const { marks, isChanged, change, undo, forget } = useMarks(task, purpose);
  const { selection, mark, select, onMouseUp } = useCursor(wording, marks, RIGHT_TO_LEFT.test(wording));
  const [prefix, setPrefix] = useState<Prefix | null>(null);
  const [shownAt] = useState(Date.now);
  useCase(`${text} ${revision}`);

  const annotated = { wording, triples, marks };
  const entities = entitiesOf(triples);
  const isEmpty = !selection || selection.start === selection.end;
  const apply = (step: (at: Bounds) => Mark[]): void => {
    setPrefix(null);
    if (!selection) return;
    const changed = step(selection);
    change(changed);
    select(changed.find((made) => made.kind !== 'sentence' && !marks.includes(made)) ?? selection);
  };
  const onTriple = (how: Prefix, triple: number): void =>
    apply((at) =>
      how === 'w' ? word(annotated, at, triple) : say(annotated, at.start, triple, how !== 't'),
    );
  const remove = (): void => change(without(marks, mark ? [mark] : []));
  const confirm = async (): Promise<void> => {
    const seconds = Math.round((Date.now() - shownAt) / 100) / 10;
    const answer = { text, revision, triples, marks: marks.map(withoutDoubt), seconds };
    if ((await onAnswer(answer)) !== false) forget();
  };

  const entityTools = entities.map((entity, at) => ({
    key: DIGITS[at],
    label: plainTerm(entity),
    run: () => apply((bounds) => refer(annotated, bounds, entity, language)),
    disabled: isEmpty,
  }));
  const labelTools = task.layers.map(({ name: layer, labels }) =>
    labels.map(({ name, key }) => ({
      key: key ?? '',
      label: name,
      run: () => apply((bounds) => label(annotated, bounds, layer, name)),
      disabled: isEmpty,
    })),
  );
  const tools: Shortcut[] = [
    {
      key: 'f',
      label: 'Change the form',
      disabled: mark?.kind !== 'reference',
      run: () =>
        apply(() =>
          marks.map((one) =>
            one === mark && one.kind === 'reference'
              ? withoutDoubt({ ...one, form: nextForm(one.form) })
              : one,
          ),
        ),
    },
    {
      key: 's',
      label: 'Split or join sentences',
      disabled: isEmpty,
      run: () => apply(({ start }) => toggleSentence(annotated, start)),
    },
    { key: 'Backspace', label: 'Remove', disabled: !mark, run: remove },
    { key: 'z', label: 'Step back', disabled: !isChanged, run: undo },
  ];
  const tripleKeys = (how: Prefix): Shortcut[] =>
    triples.map(([, property], at) => ({ key: DIGITS[at], label: property, run: () => onTriple(how, at) }));
  useKeys(
    [
      ...(prefix ? tripleKeys(prefix) : entityTools),
      ...Object.entries(PREFIXES).map(([key, name]) => ({
        key,
        label: `${name} (then its number)`,
        disabled: isEmpty,
        run: () => setPrefix(key as Prefix),
      })),
      ...tools,
      ...labelTools.flat(),
      { key: 'Delete', label: 'Remove', disabled: !mark, run: remove },
      { key: 'Escape', label: 'Select nothing', run: () => (prefix ? setPrefix(null) : select(null)) },
    ].filter(({ key }) => key),
  );

  const unsaid = gapsIn(annotated).triples;
  const chosenWords = selection && `“${wording.slice(selection.start, selection.end)}”`;
  return (
    <div className="layer-editor">
      <div className="stack">
        <div className="row wrap">
          <Badge>{ORIGIN_NAMES[task.origin]}</Badge>
          {task.outOfDate && <Badge tone="warn">The text or its input has changed since</Badge>}
          {isChanged && <Badge tone="warn">Corrections not saved yet</Badge>}
          <span className="grow" />
          <Button tone="primary" hotkey="Enter" onClick={confirm}>
            Confirm
          </Button>
        </div>
        <TextPanel onMouseUp={onMouseUp}>
          <Sentences {...annotated} language={language} selection={selection} />
        </TextPanel>
        <p className="layer-status" role="status">
          {prefix
            ? `${PREFIXES[prefix]}: press its number, or Esc.`
            : mark
              ? `${chosenWords} in ${layerOf(mark)}: ${labelText(mark, triples)}`
              : (chosenWords ?? 'Select words with the arrows or the mouse, then press an entity’s number.')}
        </p>
        <div className="row wrap">
          {entityTools.map(({ key, ...tool }, at) => (
            <Tool key={entities[at]} {...tool} shown={key} className={`entity ${tintOf(at)}`} />
          ))}
        </div>
        <div className="row wrap">
          {tools.map(({ key, ...tool }) => (
            <Tool key={key} {...tool} shown={key} />
          ))}
        </div>
        {task.layers.map(({ name }, at) => (
          <div key={name} className="row wrap">
            <span className="muted">{name}</span>
            {labelTools[at].map(({ key, ...tool }) => (
              <Tool key={tool.label} {...tool} shown={key} />
            ))}
          </div>
        ))}
        <Doubts task={task} marks={marks} onSelect={select} />
        <p className="muted any-break">
          Template: <bdi className="template">{templateOf(annotated)}</bdi>
        </p>
      </div>
      <LinkedInput
        triples={triples}
        marks={triples.map((_, at) => (unsaid.includes(at) ? 'warn' : null))}
        aside={(at) =>
          (['w', 't'] as const).map((how) => (
            <Tool
              key={how}
              label={`${keyName(how)} ${at + 1}. ${PREFIXES[how]}: ${triples[at][1]}`}
              disabled={isEmpty}
              run={() => onTriple(how, at)}
            >
              <kbd aria-hidden>
                {keyName(how)} {at + 1}
              </kbd>
            </Tool>
          ))
        }
      />
    </div>
  );
}

/** Shows one text's layers for confirming or correcting. It calls no operation, so links and packets use it too. */
export function LayerEditor(props: LayerEditorProps): ReactNode {
  return <Editor key={`${props.task.text} ${props.task.revision}`} {...props} />;
}
