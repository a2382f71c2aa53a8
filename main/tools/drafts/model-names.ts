import * as z from 'zod';
import { modelsNamed } from '../../../db/origin/origins.ts';
import { modelNames } from '../../../db/origin/tables.ts';
import { statusesOf, textsInvolving } from '../../../db/vote/evidence.ts';
import { workCounts } from '../../../db/write/people.ts';
import { compareText, sum } from '../../common/collections.ts';
import { UserError } from '../../common/errors.ts';
import { unknownName } from '../../common/names.ts';
import { personName } from '../../common/people.ts';
import { isModel, markModel } from '../../corpus/origin.ts';
import { knownPeople, otherSpellings } from '../../corpus/people.ts';
import { job, query } from '../../project/operation.ts';

export const modelNameOperations = {
  'origin.models': query(z.object({}), ({ db }) => ({
    models: [...modelsNamed(db)].sort(compareText).map((name) => ({ name, ...workCounts(db, name) })),
  })),

  /** Says that a name stands for a model, in all its spellings, or takes that back. `verdicts` counts the statuses that change. */
  'origin.markModel': job(
    'Marking a model',
    z.object({ name: personName, model: z.boolean().default(true) }),
    (context, { name, model }) =>
      context.edit(`Mark ${name} as a ${model ? 'model' : 'person'}`, (db) => {
        const known = model ? [...knownPeople(db), ...modelsNamed(db)] : [...modelsNamed(db)];
        const names = [name, ...otherSpellings(db, name)].filter((one) => known.includes(one));
        if (!names.length && model) throw unknownName('name', name, known);
        if (!names.length) throw new UserError(`${name} is not marked as a model.`, 'not-found');
        const involved = names.flatMap((one) => textsInvolving(db, one));
        const before = statusesOf(db, involved);
        for (const one of names) {
          if (model) markModel(db, one);
          else db.remove(modelNames, one);
        }
        db.derive();
        const counts = names.map((one) => workCounts(db, one));
        return {
          name: names[0],
          model: isModel(db, names[0]),
          texts: sum(counts.map(({ texts }) => texts)),
          votes: sum(counts.map(({ votes }) => votes)),
          verdicts: [...statusesOf(db, involved)].filter(([id, status]) => before.get(id) !== status).length,
        };
      }),
  ),
};
