import { useMemo, useState } from 'react';
import { carried } from '../../main/model/carry-layers.ts';
import type { Annotated, Mark } from '../../main/model/layers.ts';
import type { AnnotationTask } from '../../main/stages/annotate/tasks.ts';
import { useKept } from '../core/kept.ts';

export interface Draft {
  marks: Mark[];
  isChanged: boolean;
  change(marks: Mark[]): void;
  /** One step back or, after a reload, back to where the task began. */
  undo(): void;
  forget(): void;
}

/** Corrections that are not confirmed yet. They outlive a reload, and follow an edit of the text. */
export function useMarks(task: AnnotationTask, name: string): Draft {
  const { wording, triples } = task;
  const [kept, keep] = useKept<Annotated>(`${name} ${task.text}`);
  const [earlier, setEarlier] = useState<(Annotated | undefined)[]>([]);
  const marks = useMemo(() => (kept ? carried(kept, task).marks : task.marks), [kept, task]);
  return {
    marks,
    isChanged: kept !== undefined,
    change(changed) {
      setEarlier([...earlier, kept]);
      keep({ wording, triples, marks: changed });
    },
    undo() {
      keep(earlier.at(-1));
      setEarlier(earlier.slice(0, -1));
    },
    forget: () => keep(undefined),
  };
}
