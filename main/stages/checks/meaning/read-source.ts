import { noteForUser } from '../../../common/job-files.ts';
import { type MeaningInput, type Reading, type Remark, remarksOn } from './model.ts';
import { modelForLanguage, Reader, requireModels, unreadLanguageNote } from './reader.ts';

/** What a model adds to a text's report. Where none reads the language, `faithfulness` stays that of the rules. */
export interface ReportedMeaning {
  faithfulness?: number;
  meaning?: (Omit<Reading, 'faithfulness'> & { remarks: Remark[] }) | null;
}

export type ReadMeaning = (input: MeaningInput, tick: () => void) => Promise<ReportedMeaning>;

/** Fails at once if no model is installed. */
export async function withMeaning<Result>(
  threads: number | undefined,
  work: (read: ReadMeaning) => Promise<Result>,
): Promise<Result> {
  const models = requireModels();
  const reader = new Reader(threads);
  const read: ReadMeaning = async (input, tick) => {
    const model = modelForLanguage(models, input.lang);
    if (!model) {
      noteForUser(unreadLanguageNote(input.lang ?? ''));
      return { meaning: null };
    }
    const reading = await reader.read(model, input, tick);
    const { faithfulness, ...meaning } = reading;
    return { faithfulness, meaning: { ...meaning, remarks: remarksOn(reading, input.text, input.triples) } };
  };
  return work(read).finally(() => reader.close());
}
