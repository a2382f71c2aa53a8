import { Flag, SkipForward } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { UNKNOWN_MODEL } from '../../main/model/origin.ts';
import { PASTE_NOTICES } from '../../main/model/pasting.ts';
import { unitPositions } from '../../main/model/units.ts';
import { type CheckResult, type Finding, isBlocked } from '../../main/stages/checks/model.ts';
import type { WritingTask } from '../../main/stages/write/task.ts';
import { Findings } from '../checks/Findings.tsx';
import { Button } from '../components/Button.tsx';
import { deciding, useCase } from '../components/cases.ts';
import { ask } from '../components/questions.tsx';
import { InputView, roomyHeight } from '../components/tree/InputView.tsx';
import { languageName } from '../core/language-name.ts';
import { type MeaningState, withDoubts } from '../meaning/use-meaning.ts';
import { CheckedEditor, expressedAside, expressedMarks } from './CheckedEditor.tsx';
import { flagInput } from './FlagDialog.tsx';
import type { DraftHandle } from './use-draft.ts';
import { usePasting } from './use-pasting.ts';

const PAUSE_MS = 1200;

function instruction({ kind, language, offer }: WritingTask): string {
  if (offer && kind !== 'translate') return 'Check this draft against the triples, and finish it';
  return {
    single: 'Say this triple in one sentence',
    merge: 'Merge these sentences into one natural text',
    translate: `Translate into ${languageName(language)}`,
    fix: 'Mend your text',
  }[kind];
}

/** The triples of a fact with qualifiers share one sentence. */
const isFirstOfUnit = ({ triples }: WritingTask, index: number): boolean =>
  unitPositions(triples).some(([first]) => first === index);

/** Whether typing has paused. Half a sentence fails most checks, so findings wait for that. */
function usePaused(text: string): boolean {
  const [rested, setRested] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setRested(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return rested === text;
}

function Note({ task: { triples, notes }, index }: { task: WritingTask; index: number }): ReactNode {
  const found = notes.find(({ property }) => property === triples[index][1]);
  return (
    found && (
      <p className="writing-note" dir="auto">
        {found.note} {found.example && <q>{found.example}</q>}
      </p>
    )
  );
}

export interface TaskProps {
  task: WritingTask;
  draft: DraftHandle;
  checked: CheckResult | undefined;
  meaning?: MeaningState;
  /** Undefined where saving failed. */
  submit(
    text: string,
    seconds: number,
    override?: string,
  ): Promise<{ saved: boolean; findings: Finding[] } | undefined>;
  onSkip(): unknown;
  onFlag(note: string, triple: number | null): Promise<unknown>;
  /** For someone who works alone, and so is their own curator. */
  mayOverride?: boolean;
}

/** The writer's desk, for a project and for a packet alike. */
export function Task({
  task,
  draft,
  checked,
  meaning,
  submit,
  onSkip,
  onFlag,
  mayOverride,
}: TaskProps): ReactNode {
  const { language, triples, source, fix } = task;
  const { text } = draft;
  const paused = usePaused(text) || /[.!?。]\s*$/.test(text);
  const [refused, setRefused] = useState<{ text: string; findings: Finding[] } | null>(null);
  const blocks = refused?.text === text ? refused.findings : null;
  const marks = withDoubts(expressedMarks(checked), meaning);
  const busy = useRef(false);
  const [saving, setSaving] = useState(false);
  const pasting = usePasting(task, draft);
  useCase(task.entry);

  const save = async (override?: string): Promise<void> => {
    if (busy.current || !text.trim()) return;
    busy.current = true;
    draft.hold();
    // Keys meant for the next task must not become a draft of this one.
    setSaving(true);
    const result = await deciding(submit(text, draft.seconds(), override));
    busy.current = false;
    setSaving(false);
    if (result?.saved) return;
    draft.type(text);
    if (result) setRefused({ text, findings: result.findings });
  };
  const saveAnyway = async (): Promise<void> => {
    const reason = await ask({
      title: 'Override the block',
      label: 'Reason',
      hint: 'You have no colleague to ask. Your name and reason are recorded with the text.',
    });
    if (reason) await save(reason);
  };

  return (
    <div className="split even" onCopy={pasting.noteCopy} onCut={pasting.noteCopy}>
      <section className="detail writing-input" aria-label="The input">
        <h2 dir="auto">{task.category}</h2>
        <InputView
          triples={triples}
          height={roomyHeight(triples)}
          marks={marks}
          aside={expressedAside(checked, meaning)}
          below={(index) => <Note task={task} index={index} />}
        />
      </section>
      <form
        className="detail"
        onSubmit={(event) => {
          event.preventDefault();
          void save();
        }}
      >
        <h2>{instruction(task)}</h2>
        {task.surplus && (
          <p className="callout warn" role="status">
            Others have written what this input needed since you began. Save your draft as an extra text, or
            skip it.
          </p>
        )}
        {fix && (
          <p className="callout warn" dir="auto">
            {fix.reason}
          </p>
        )}
        {source && (
          <p className="callout prose" dir="auto">
            {source.text}
          </p>
        )}
        {task.sentences.length > 0 && (
          <ol className="sentences prose" aria-label="Sentences to merge">
            {task.sentences.map(
              (sentence, index) =>
                isFirstOfUnit(task, index) && (
                  <li
                    key={triples[index].join()}
                    dir="auto"
                    className={marks?.[index] === 'good' ? 'good' : undefined}
                  >
                    {sentence?.text ?? (
                      <span className="muted">No sentence yet for {triples[index][1]}.</span>
                    )}
                  </li>
                ),
            )}
          </ol>
        )}
        {task.offer && (
          <p className="muted" dir="auto">
            Drafted by {task.offer.model === UNKNOWN_MODEL ? 'a machine' : task.offer.model}. It may add, drop
            or garble facts. Your text is recorded as post-edited.
          </p>
        )}
        <CheckedEditor
          text={text}
          lang={language}
          checked={checked}
          meaning={meaning}
          onChange={draft.type}
          onPaste={pasting.allows}
          readOnly={saving}
          quiet={!paused || blocks !== null}
        />
        {pasting.warning && (
          <p className="callout warn" role="alert">
            {pasting.warning}
          </p>
        )}
        {blocks && isBlocked(blocks) && (
          <div className="stack tight" role="alert">
            <strong>This text cannot be saved as it is.</strong>
            <Findings findings={blocks} text={text} onFix={draft.type} />
          </div>
        )}
        <div className="row wrap">
          <Button type="submit" tone="primary" hotkey="Enter" disabled={!text.trim()}>
            Save
          </Button>
          <Button icon={SkipForward} hotkey="alt+s" onClick={onSkip}>
            Skip
          </Button>
          <Button icon={Flag} hotkey="alt+w" onClick={() => flagInput(triples, onFlag)}>
            Wrong data
          </Button>
          {blocks && mayOverride && (
            <Button tone="quiet" hotkey="alt+o" onClick={saveAnyway}>
              Override
            </Button>
          )}
        </div>
        <small className="muted">{PASTE_NOTICES[pasting.rule]}</small>
      </form>
    </div>
  );
}
