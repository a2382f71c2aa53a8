import type { RecordEntry } from '../../../formats/corpus-records.ts';
import { type AnyEntry, actEntry } from '../model.ts';

/** E2E is measured as dialogue acts, like RNNLG, so its name counts as a slot. Every act informs. */
export function asAct(entry: RecordEntry): AnyEntry {
  const { slots, category, file, split, texts } = entry;
  return slots ? { ...actEntry({ type: 'inform', slots }, { category, file, split }), texts } : entry;
}
