/** A study's design as JSON: what `study export` writes, and what another lab starts the same study from. */
import * as z from 'zod';
import { fileError } from '../../common/errors.ts';
import { parseJson } from '../../formats/json.ts';
import { wholeText } from '../../formats/text-stream.ts';
import { designChoices, studyCriteria, studyInstructions } from '../../model/study.ts';

const MOST_MEGABYTES = 4;

/** Its other fields describe how the study went, and are not read. */
const designFile = z.object({
  instructions: studyInstructions.optional(),
  questions: studyCriteria,
  design: designChoices.nullish().transform((design) => design ?? {}),
});
export type DesignFile = z.output<typeof designFile>;

/** A bare list of questions will do. */
export async function readDesignFile(path: string): Promise<DesignFile> {
  const json = parseJson(await wholeText(path, 'a design', MOST_MEGABYTES), path);
  const { data, error } = designFile.safeParse(Array.isArray(json) ? { questions: json } : json);
  if (data) return data;
  const [{ path: steps, message }] = error.issues;
  const place = steps
    .map((step) => (typeof step === 'number' ? `number ${step + 1}` : String(step)))
    .join(', ');
  throw fileError(path, place || null, message);
}
