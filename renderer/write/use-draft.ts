import { useEffect, useRef, useState } from 'react';
import { standingPastes } from '../../main/model/pasting.ts';
import type { WritingTask } from '../../main/stages/write/task.ts';
import { notifyError } from '../core/notices.ts';

const SAVE_AFTER_MS = 300;
/** A longer pause between keys is a break, and counts only this much as time on task. */
const LONGEST_PAUSE_SECONDS = 120;

export interface DraftHandle {
  text: string;
  type(text: string): void;
  seconds(): number;
  /** Drops the save that is waiting, so that a submitted text does not come back as a draft. */
  hold(): void;
  /** Notes words that came from outside the task. */
  notePaste(lines: readonly string[]): void;
  /** What of them still stands in the text. */
  pastes(text: string): string[];
}

/** The text being typed, stored a moment after each key. */
export function useDraft(
  draft: WritingTask['draft'],
  store: (draft: WritingTask['draft']) => Promise<unknown>,
): DraftHandle {
  const [text, setText] = useState(draft.text);
  const clock = useRef({ seconds: draft.seconds, at: performance.now() });
  const waiting = useRef<{ timer: number; save(): void } | null>(null);

  const pasted = useRef(draft.pastes ?? []);

  const pastes = (typed: string): string[] => standingPastes(typed, pasted.current);
  const notePaste = (lines: readonly string[]): void => {
    pasted.current = [...pasted.current, ...lines];
  };
  const seconds = (): number =>
    clock.current.seconds + Math.min(LONGEST_PAUSE_SECONDS, (performance.now() - clock.current.at) / 1000);
  const hold = (): void => {
    clearTimeout(waiting.current?.timer);
    waiting.current = null;
  };
  const type = (typed: string): void => {
    setText(typed);
    clock.current = { seconds: seconds(), at: performance.now() };
    const save = (): void => {
      hold();
      store({ text: typed, seconds: seconds(), pastes: pastes(typed) }).catch(notifyError);
    };
    // The timer of the first unsaved key stands, so that steady typing is saved too.
    waiting.current = {
      save,
      timer: waiting.current?.timer ?? window.setTimeout(() => waiting.current?.save(), SAVE_AFTER_MS),
    };
  };
  useEffect(() => () => waiting.current?.save(), []);
  return { text, type, seconds, hold, notePaste, pastes };
}
