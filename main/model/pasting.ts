/** How much of a text was pasted. It says nothing of who or what wrote the pasted words. */
import { plainWords, roundedShare } from './origin.ts';

export const PASTE_RULES = ['record', 'warn', 'forbid'] as const;
export type PasteRule = (typeof PASTE_RULES)[number];

/** What writers are told. */
export const PASTE_NOTICES: Record<PasteRule, string> = {
  record: 'How much of your text is pasted from outside this task is recorded. Your keystrokes are not.',
  warn: 'Please write in your own words. How much of your text is pasted from outside this task is recorded. Your keystrokes are not.',
  forbid: 'Pasting from outside this task is switched off. Your keystrokes are not recorded.',
};

/** Fewer words in a row than this may agree with a longer paste by chance. */
const RUN = 3;

/** The text's words, with null for each that stands in no paste. Going by words survives cutting, moving and undoing. */
function pastedWords(text: string, pastes: readonly string[]): (string | null)[] {
  const runs = new Set<string>();
  for (const words of pastes.map(plainWords)) {
    const length = Math.min(RUN, words.length);
    for (let at = 0; length && at + length <= words.length; at++)
      runs.add(words.slice(at, at + length).join(' '));
  }
  const words = plainWords(text);
  const pasted = words.map((): string | null => null);
  for (let at = 0; runs.size && at < words.length; at++)
    for (let end = at + 1; end <= Math.min(at + RUN, words.length); end++) {
      const run = words.slice(at, end);
      if (runs.has(run.join(' '))) pasted.splice(at, run.length, ...run);
    }
  return pasted;
}

/** From 0 to 1: the share of the text's words that come from these pastes. */
export function pastedShare(text: string, pastes: readonly string[]): number {
  const words = pastedWords(text, pastes);
  return roundedShare(words.filter(Boolean).length, words.length);
}

/** What of the pastes still stands in the text. Only this leaves the page, since a clipboard may hold anything. */
export function standingPastes(text: string, pastes: readonly string[]): string[] {
  return pastedWords(text, pastes)
    .map((word) => word ?? '\n')
    .join(' ')
    .split('\n')
    .map((run) => run.trim())
    .filter(Boolean);
}

/** The lines of a paste that stand nowhere in the task's own material. */
export function fromOutside(paste: string, material: readonly string[]): string[] {
  const spaced = (text: string): string => ` ${plainWords(text).join(' ')} `;
  const own = material.map(spaced);
  return paste.split('\n').filter((line) => {
    const words = spaced(line);
    return words.trim() && !own.some((part) => part.includes(words));
  });
}
