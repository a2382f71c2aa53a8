/** An answer is kept in the browser from the moment it is given until the server has taken or refused it. */
import { useEffect, useEffectEvent, useState } from 'react';
import type { InputOf, OutputOf } from '../core/client.ts';
import { keep, kept, useKept } from '../core/kept.ts';
import { dismissErrors, notify, notifyError } from '../core/notices.ts';
import { askAgain, callUntilHeard } from './connection.ts';

type AnswerName = 'write.submit' | 'write.skip' | 'write.flag' | 'vote.cast' | 'errand.answer';

interface Unsent<Name extends AnswerName = AnswerName> {
  name: Name;
  input: InputOf<Name>;
}

/** Undefined where the answer was refused. */
export type Give = <Name extends AnswerName>(
  name: Name,
  input: InputOf<Name>,
) => Promise<OutputOf<Name> | undefined>;

const UNSENT = 'desk.unsent';
/** The text being typed, until the server has it. */
export const DRAFT = 'desk.draft';
/** A text that the server would not take, so that its writer can still copy it. */
export const REFUSED = 'desk.refused';

const typedIn = ({ name, input }: Unsent): string | undefined =>
  name === 'write.submit' ? (input as InputOf<'write.submit'>).text : undefined;

export function useOutbox(onAnswered?: () => void): { give: Give; waiting: { text?: string } | undefined } {
  const [unsent] = useKept<Unsent>(UNSENT);
  const [isDelayed, setDelayed] = useState(unsent !== undefined);

  async function deliver<Name extends AnswerName>(
    answer: Unsent<Name>,
    wasDelayed: boolean,
  ): Promise<OutputOf<Name> | undefined> {
    let isLate = wasDelayed;
    const onDelay = (): void => {
      isLate = true;
      setDelayed(true);
    };
    const text = typedIn(answer);
    const reply = await callUntilHeard(answer.name, answer.input, { onDelay }).catch((error) => {
      notifyError(error);
      if (text) keep(REFUSED, text);
      return undefined;
    });
    if (reply && text) {
      const { id, findings } = reply as OutputOf<'write.submit'>;
      if (id) for (const name of [DRAFT, REFUSED]) keep(name, undefined);
      // The editor, which shows the findings, was not on screen.
      else if (isLate) notify(`Your text was not saved. ${findings[0].message}`, 'error');
    }
    await askAgain();
    keep(UNSENT, undefined);
    setDelayed(false);
    onAnswered?.();
    return reply;
  }

  const resume = useEffectEvent(() => {
    if (unsent) void deliver(unsent, true);
  });
  useEffect(() => resume(), []);

  async function give<Name extends AnswerName>(
    name: Name,
    input: InputOf<Name>,
  ): Promise<OutputOf<Name> | undefined> {
    if (kept(UNSENT)) return undefined;
    dismissErrors();
    keep(UNSENT, { name, input });
    return deliver<Name>({ name, input }, false);
  }
  return { give, waiting: isDelayed && unsent ? { text: typedIn(unsent) } : undefined };
}
