import type { Edit } from '../../../db/edit.ts';
import { findRecord } from '../../../db/records.ts';
import { systemRows } from '../../../db/systems/queries.ts';
import { systemOutputs, systems } from '../../../db/systems/tables.ts';
import { formatCount, plural } from '../../common/counts.ts';
import { fileError, UserError } from '../../common/errors.ts';
import { contentId, newId } from '../../common/ids.ts';
import { noteForUser } from '../../common/job-files.ts';
import { holdsFiles, sourceFiles } from '../../corpus/source-files.ts';
import { fileStem, isReadMe } from '../../formats/file-names.ts';
import type { JobContext } from '../../project/operation.ts';
import { linePerEntry, readOutput } from '../probe/scores/output-file.ts';
import { LONGEST_NAME, MOST_CHARACTERS, MOST_SYSTEMS } from './limits.ts';
import { nameKey } from './store.ts';
import { keepTestSet, type ReadTestSet } from './test-set.ts';

/** The files of a folder or a zip that are taken for outputs. */
const OUTPUT_FILE = /\.(txt|out|hyp)$/i;

export interface Submission {
  name: string;
  /** For messages. */
  origin: string;
  unit: 'line' | 'output';
  lines: string[];
}

export interface Added {
  set: { id: string; name: string; inputs: number };
  systems: { id: string; name: string; empty: number; change: 'added' | 'replaced' | 'unchanged' }[];
}

/** A system is named after its file, or after its folder where all files have one name. */
export async function readSubmissions(
  paths: readonly string[],
  { name, terms }: { name?: string; terms?: string },
): Promise<Submission[]> {
  const files = [];
  for (const path of paths) {
    const found = (await sourceFiles(path, OUTPUT_FILE)).filter(
      (file) => !holdsFiles(path) || !isReadMe(file.name),
    );
    if (!found.length) throw fileError(path, null, 'this holds no .txt, .out or .hyp file.');
    files.push(...found);
  }
  if (files.length > MOST_SYSTEMS) throw tooMany();
  if (name && files.length > 1) throw new UserError(`--name is for one file, and there are ${files.length}.`);
  const byFolder = files.length > 1 && new Set(files.map((file) => fileStem(file.name))).size === 1;
  const submissions: Submission[] = [];
  for (const file of files) {
    const own = (byFolder && file.path.split(/[\\/]/).at(-2)) || fileStem(file.name);
    const lines = await readOutput(file.path, terms);
    submissions.push({
      name: name ?? own.normalize().slice(0, LONGEST_NAME),
      origin: file.label,
      unit: 'line',
      lines,
    });
  }
  return submissions;
}

const tooMany = (): UserError =>
  new UserError(`A test set may have at most ${MOST_SYSTEMS} systems.`, 'limit');

function outputsIn({ origin, unit, lines }: Submission, { set, content }: ReadTestSet): string[] {
  const long = lines.findIndex((line) => line.length > MOST_CHARACTERS);
  if (long >= 0)
    throw fileError(
      origin,
      `${unit} ${long + 1}`,
      `an output may have at most ${formatCount(MOST_CHARACTERS)} characters.`,
      'limit',
    );
  const outputs = linePerEntry(lines, content.layout)?.map((line) => line.trim());
  if (!outputs)
    throw fileError(
      origin,
      null,
      `this has ${plural(lines.length, unit)}, and ${set.name} has ${plural(set.inputs, 'input')}. Give one ${unit} for each input, in their order.`,
    );
  if (!outputs.some(Boolean)) throw fileError(origin, null, `every ${unit} is empty.`);
  return outputs;
}

function keepSystem(
  db: Edit,
  testSet: string,
  name: string,
  outputs: string[],
  replace: boolean,
): Added['systems'][number] {
  const empty = outputs.filter((output) => !output).length;
  const namesakes = systemRows(db, testSet).filter((system) => nameKey(system.name) === nameKey(name));
  const same = namesakes.find(
    ({ id }) => JSON.stringify(findRecord(db, systemOutputs, id)?.outputs) === JSON.stringify(outputs),
  );
  if (!same && namesakes.length && !replace)
    throw new UserError(
      `There is a system “${name}” already, with other outputs. Give another name, or replace it (--replace).`,
      'exists',
    );
  if (replace)
    for (const other of namesakes) if (other !== same) db.put(systems, { ...other, removed: true });
  if (same) return { id: same.id, name: same.name, empty, change: 'unchanged' };
  // Two copies of the project that add one file agree on its id, unless a renamed system holds it.
  const shared = contentId('system', testSet, nameKey(name), outputs);
  const id = findRecord(db, systems, shared)?.removed === false ? newId() : shared;
  db.put(systems, { id, testSet, name, removed: false });
  db.put(systemOutputs, { id, outputs });
  return { id, name, empty, change: namesakes.length ? 'replaced' : 'added' };
}

/** All or none, as one undo step. */
export function addSystems(
  context: JobContext,
  target: ReadTestSet,
  submissions: readonly Submission[],
  replace: boolean,
): Added {
  for (const submission of submissions) {
    const first = submissions.find(({ name }) => nameKey(name) === nameKey(submission.name));
    if (first !== submission)
      throw fileError(
        submission.origin,
        null,
        `this and ${first?.origin} would both be called “${submission.name}”. Add them one by one, with --name.`,
      );
  }
  const outputs = submissions.map((submission) => outputsIn(submission, target));
  const label =
    submissions.length > 1 ? `Add ${submissions.length} systems` : `Add the system ${submissions[0].name}`;
  const added = context.edit(label, (db): Added => {
    const { id, name, inputs } = keepTestSet(db, target);
    const kept = submissions.map((submission, at) =>
      keepSystem(db, id, submission.name, outputs[at], replace),
    );
    if (systemRows(db, id).length > MOST_SYSTEMS) throw tooMany();
    return { set: { id, name, inputs }, systems: kept };
  });
  for (const { name, empty } of added.systems)
    if (empty) noteForUser(`${name} has ${plural(empty, 'empty output')}. They are scored as they are.`);
  return added;
}
