import { type ClipboardEvent, useRef, useState } from 'react';
import { percent } from '../../main/common/counts.ts';
import { fromOutside, type PasteRule, pastedShare } from '../../main/model/pasting.ts';
import { tripleText } from '../../main/model/triple.ts';
import type { WritingTask } from '../../main/stages/write/task.ts';
import type { DraftHandle } from './use-draft.ts';

function materialOf({ category, triples, notes, sentences, source, offer }: WritingTask): string[] {
  return [
    category,
    ...triples.map(tripleText),
    ...notes.map(({ note, example }) => `${note} ${example}`),
    sentences.map((sentence) => sentence?.text ?? '').join(' '),
    source?.text ?? '',
    offer?.text ?? '',
  ];
}

interface Pasting {
  rule: PasteRule;
  /** Whatever is copied within the task, its editor included, is the task's own. */
  noteCopy(event: ClipboardEvent): void;
  allows(paste: string): boolean;
  warning: string | null;
}

export function usePasting(task: WritingTask, draft: DraftHandle): Pasting {
  const rule = task.pasting ?? 'record';
  const copied = useRef<string[]>([]);
  const [refusedAt, setRefusedAt] = useState<string | null>(null);
  const share = rule === 'record' ? 0 : pastedShare(draft.text, draft.pastes(draft.text));
  return {
    rule,
    noteCopy({ target }) {
      copied.current.push(target instanceof HTMLTextAreaElement ? target.value : String(getSelection()));
    },
    allows(paste) {
      const outside = fromOutside(paste, [...materialOf(task), ...copied.current, draft.text]);
      if (!outside.length) return true;
      if (rule === 'forbid') setRefusedAt(draft.text);
      else draft.notePaste(outside);
      return rule !== 'forbid';
    },
    warning:
      refusedAt === draft.text
        ? 'Nothing was pasted: this project asks for your own words. You may copy from the task itself.'
        : share > 0
          ? `${percent(share)} of this text was pasted from outside the task. This project asks for your own words.`
          : null,
  };
}
