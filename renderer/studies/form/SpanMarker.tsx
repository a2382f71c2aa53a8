import { X } from 'lucide-react';
import { Fragment, type ReactNode, useMemo, useState } from 'react';
import { type ErrorSpan, MOST_SPANS } from '../../../main/model/study.ts';
import { Button } from '../../components/Button.tsx';
import { useKeys } from '../../core/keys.ts';
import type { ControlProps } from './controls.tsx';

type Stretch = Pick<ErrorSpan, 'start' | 'end'>;

const overlap = (a: Stretch, b: Stretch): boolean => a.start < b.end && b.start < a.end;

/** Words and punctuation marks, in any script. */
function wordsOf(text: string): Stretch[] {
  return [...new Intl.Segmenter(undefined, { granularity: 'word' }).segment(text)]
    .filter(({ segment }) => segment.trim())
    .map(({ index, segment }) => ({ start: index, end: index + segment.length }));
}

/** Words are chosen by the arrow keys, or by pressing the first and the last. A label then marks them. */
export function SpanMarker({
  question,
  value,
  isCurrent,
  onChange,
  onSettle,
  onLeave,
  text,
  language,
}: ControlProps<'spans'> & { text: string; language: string }): ReactNode {
  const words = useMemo(() => wordsOf(text), [text]);
  const spans = Array.isArray(value) ? value : [];
  /** `isOpen` where one word was pressed, so that the next press ends the stretch. */
  const [chosen, setChosen] = useState<{ anchor: number; head: number; isOpen?: boolean } | null>(null);
  const stretch = chosen && {
    start: words[Math.min(chosen.anchor, chosen.head)].start,
    end: words[Math.max(chosen.anchor, chosen.head)].end,
  };

  const move = (step: number, widens: boolean): void => {
    const head = Math.max(0, Math.min(words.length - 1, chosen ? chosen.head + step : 0));
    if (words.length) setChosen({ anchor: widens && chosen ? chosen.anchor : head, head });
  };
  const press = (word: number): void =>
    setChosen(
      chosen?.isOpen ? { anchor: chosen.anchor, head: word } : { anchor: word, head: word, isOpen: true },
    );
  const mark = (label: string): void => {
    if (!chosen || !stretch || spans.length >= MOST_SPANS) return;
    const others = spans.filter(({ start, end }) => start !== stretch.start || end !== stretch.end);
    onChange([...others, { ...stretch, label }].sort((a, b) => a.start - b.start || a.end - b.end));
    setChosen({ anchor: chosen.head, head: chosen.head });
    onLeave();
  };
  const unmark = (isGone: (span: ErrorSpan) => boolean): void => {
    if (spans.some(isGone)) onChange(spans.filter((span) => !isGone(span)));
    onLeave();
  };
  useKeys(
    isCurrent
      ? [
          { key: 'ArrowLeft', label: 'Previous word', run: () => move(-1, false) },
          { key: 'ArrowRight', label: 'Next word', run: () => move(1, false) },
          { key: 'shift+ArrowLeft', label: 'Choose words backwards', run: () => move(-1, true) },
          { key: 'shift+ArrowRight', label: 'Choose more words', run: () => move(1, true) },
          {
            key: 'Backspace',
            label: 'Remove the mark here',
            run: () => unmark((span) => !!stretch && overlap(span, stretch)),
          },
          ...question.labels.map((label, at) => ({
            key: `${at + 1}`,
            label: `Mark: ${label}`,
            run: () => mark(label),
          })),
        ]
      : [],
  );

  return (
    <fieldset className="stack tight" aria-label={question.name}>
      <p className="study-words prose" lang={language} dir="auto">
        {words.map((word, at) => (
          <Fragment key={word.start}>
            {text.slice(words[at - 1]?.end ?? 0, word.start)}
            {/* biome-ignore lint/a11y: the arrow keys do the same, and a button for each word would break the line */}
            <span
              className={`${spans.some((span) => overlap(span, word)) ? 'is-error' : ''} ${stretch && overlap(stretch, word) ? 'is-chosen' : ''}`}
              onClick={() => press(at)}
            >
              {text.slice(word.start, word.end)}
            </span>
          </Fragment>
        ))}
      </p>
      <small className="muted" role="status">
        {stretch
          ? `Chosen: ${text.slice(stretch.start, stretch.end)}`
          : 'Press the first and the last word of an error, or use ← → with Shift. Then give its kind.'}
      </small>
      <div className="row wrap">
        {question.labels.map((label, at) => (
          <Button
            key={label}
            disabled={!stretch}
            onClick={() => {
              mark(label);
              setChosen(null);
            }}
          >
            <bdi>{label}</bdi>
            <kbd aria-hidden>{at + 1}</kbd>
          </Button>
        ))}
        {!spans.length && (
          <Button aria-pressed={value !== null} onClick={() => onSettle([])}>
            No errors
          </Button>
        )}
      </div>
      {spans.map((span) => (
        <div key={`${span.start} ${span.end}`} className="row">
          <span className="grow any-break">
            <bdi className="muted">{span.label}:</bdi>{' '}
            <bdi lang={language}>{text.slice(span.start, span.end)}</bdi>
          </span>
          <Button
            tone="quiet"
            icon={X}
            aria-label={`Remove the mark on ${text.slice(span.start, span.end)}`}
            onClick={() => unmark((other) => other === span)}
          />
        </div>
      ))}
    </fieldset>
  );
}
