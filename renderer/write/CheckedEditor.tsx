import { Check } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Span } from '../../main/language/model.ts';
import { type CheckResult, isContested } from '../../main/stages/checks/model.ts';
import { Findings } from '../checks/Findings.tsx';
import type { Mark } from '../components/tree/Tree.tsx';
import { MeaningRemarks } from '../meaning/MeaningRemarks.tsx';
import type { MeaningState } from '../meaning/use-meaning.ts';
import './write.css';

export function expressedMarks(checked: CheckResult | undefined): Mark[] | undefined {
  return checked?.triples.map(({ state }, at) =>
    state === 'expressed' && !isContested(checked.findings, at) ? 'good' : null,
  );
}

/** Says in words what the colour shows. */
export function expressedAside(
  checked: CheckResult | undefined,
  meaning?: MeaningState,
): (index: number) => ReactNode {
  return (index) => {
    const read = meaning?.reading?.triples[index]?.state;
    if (read === 'missing' || read === 'contradicted') return <small>{read}</small>;
    const state = checked?.triples[index]?.state;
    if (checked && state === 'expressed' && isContested(checked.findings, index))
      return <small className="muted">in doubt</small>;
    if (state === 'expressed')
      return <Check size={15} className="expressed" role="img" aria-label="expressed" />;
    return state === 'not-checked' && <small className="muted">not checked</small>;
  };
}

function marked(
  text: string,
  checked: CheckResult | undefined,
  unsupported: readonly Span[] = [],
): ReactNode[] {
  const matches = checked?.triples.flatMap(({ spans }) => spans) ?? [];
  const faults = [...(checked?.findings.flatMap(({ span }) => span ?? []) ?? []), ...unsupported];
  const cuts = [
    ...new Set([0, text.length, ...[...matches, ...faults].flatMap(({ start, end }) => [start, end])]),
  ].sort((a, b) => a - b);
  return cuts.slice(0, -1).map((at, index) => {
    const covers = ({ start, end }: Span): boolean => start <= at && at < end;
    const piece = text.slice(at, cuts[index + 1]);
    const isFault = faults.some(covers);
    return isFault || matches.some(covers) ? (
      <mark key={at} className={isFault ? 'fault' : undefined}>
        {piece}
      </mark>
    ) : (
      piece
    );
  });
}

interface CheckedEditorProps {
  text: string;
  lang: string;
  checked: CheckResult | undefined;
  meaning?: MeaningState;
  onChange(text: string): void;
  /** Keeps the findings back, for a text that is still being typed. */
  quiet?: boolean;
  readOnly?: boolean;
  /** Is told what is about to be pasted or dropped, and says whether it may be. */
  onPaste?(text: string): boolean;
}

/** A text field in which the words that express a triple, and any faults, are marked. Enter submits its form. */
export function CheckedEditor({
  text,
  lang,
  checked,
  meaning,
  onChange,
  quiet,
  readOnly,
  onPaste,
}: CheckedEditorProps): ReactNode {
  const field = useRef<HTMLTextAreaElement>(null);
  // A draft goes on where it stopped.
  useLayoutEffect(() => {
    const end = field.current?.value.length ?? 0;
    field.current?.setSelectionRange(end, end);
  }, []);
  return (
    <>
      <div className="marked-editor prose" dir="auto" lang={lang}>
        <div aria-hidden>{marked(text, checked, meaning?.reading?.unsupported)} </div>
        <textarea
          // biome-ignore lint/a11y/noAutofocus: the writer came here to type
          autoFocus
          ref={field}
          readOnly={readOnly}
          aria-label="Your text"
          spellCheck={false}
          value={text}
          onChange={(event) => onChange(event.target.value)}
          onPaste={(event) =>
            onPaste?.(event.clipboardData.getData('text/plain')) === false && event.preventDefault()
          }
          onDrop={(event) =>
            onPaste?.(event.dataTransfer.getData('text/plain')) === false && event.preventDefault()
          }
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
            event.preventDefault();
            event.stopPropagation();
            if (!event.repeat) event.currentTarget.form?.requestSubmit();
          }}
        />
      </div>
      {checked && text.trim() && !quiet && (
        <Findings findings={checked.findings} text={text} onFix={onChange} />
      )}
      {meaning && <MeaningRemarks meaning={meaning} />}
    </>
  );
}
