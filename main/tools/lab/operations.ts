import * as z from 'zod';
import { findRecord } from '../../../db/records.ts';
import { people } from '../../../db/write/tables.ts';
import { UserError } from '../../common/errors.ts';
import { resolveName } from '../../common/names.ts';
import { personName } from '../../common/people.ts';
import { knownNames } from '../../corpus/known-names.ts';
import { releaseLeases } from '../../corpus/leases.ts';
import { knownSpelling, samePerson } from '../../corpus/people.ts';
import { languageCode } from '../../corpus/texts.ts';
import { requireLanguage } from '../../corpus/writing-settings.ts';
import { LINK_ROLES } from '../../project/actor.ts';
import { edit, local } from '../../project/operation.ts';
import { studyToHandOut } from '../errands/evaluators.ts';
import { Links } from './links.ts';

const role = z.enum(LINK_ROLES);
const day = z.iso.date('Give a date as year-month-day, such as 2031-04-02.');

/** A link works through its last day, by this machine's clock. */
function endOf(lastDay: string): string {
  const end = new Date(`${lastDay}T23:59:59.999`);
  if (end.getTime() < Date.now()) throw new UserError(`${lastDay} is past, so the link would never work.`);
  return end.toISOString();
}

export const linkOperations = {
  /** It replaces this person's earlier link for the same role. */
  'share.invite': edit(
    'Invite a person',
    z.object({
      name: personName,
      role,
      languages: z.array(languageCode).default([]),
      categories: z.array(z.string()).default([]),
      /** For an evaluator. It need not be named while only one study is open. */
      study: z.string().optional(),
      due: day.nullable().default(null),
      expires: day.nullable().default(null),
    }),
    ({ db }, input) => {
      const name = knownSpelling(db, input.name);
      const evaluates = input.role === 'evaluator';
      if (evaluates && input.languages.length + input.categories.length)
        throw new UserError(
          'A study chooses its own inputs, so an evaluator’s link has no languages or categories.',
        );
      if (!evaluates && input.study) throw new UserError('Only an evaluator’s link is for a study.');
      const known = [...knownNames(db).categories()];
      const link = {
        name,
        role: input.role,
        languages: input.languages.map((code) => requireLanguage(db, code).code),
        categories: input.categories.map((category) => resolveName('category', category, known)),
        ...(evaluates && { ratingStudy: studyToHandOut(db, input.study).id }),
        due: input.due,
        expires: input.expires && endOf(input.expires),
      };
      db.label = `List ${name}`;
      if (!findRecord(db, people, name)) db.put(people, { id: name, languages: [] });
      const links = new Links(db);
      const replaced = links
        .all()
        .filter((other) => other.role === link.role && samePerson(other.name, name));
      const token = links.add(link);
      for (const old of replaced) links.remove(old);
      return { ...link, token, link: `${links.address()}/#token=${token}`, replaced: replaced.length > 0 };
    },
  ),

  /** Without a role, all of this person's links. Their tasks go back to the queues. */
  'share.revoke': local(z.object({ name: personName, role: role.optional() }), ({ db }, input) => {
    const links = new Links(db);
    const theirs = links
      .all()
      .filter((link) => samePerson(link.name, input.name) && link.role === (input.role ?? link.role));
    if (!theirs.length)
      throw new UserError(
        `${input.name} has no link${input.role ? ` as a ${input.role}` : ''}.`,
        'not-found',
      );
    releaseLeases(db, theirs[0].name);
    for (const link of theirs) links.remove(link);
    return { name: theirs[0].name, revoked: theirs.length };
  }),
};
