import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { Edit } from '../../../db/edit.ts';
import { newId } from '../../common/ids.ts';
import { SAMPLE_AUTHOR } from '../../common/people.ts';
import { entryId } from '../../corpus/entries.ts';
import { markModel } from '../../corpus/origin.ts';
import { giveRuling } from '../../corpus/rulings.ts';
import { addText } from '../../corpus/texts.ts';
import { languages } from '../../corpus/writing-settings.ts';
import type { Triple } from '../../model/triple.ts';
import { createProject, openProject } from '../../project/open.ts';
import { type JobContext, job } from '../../project/operation.ts';
import { homeFolder } from '../../project/preferences.ts';
import { addGivenTrees, runSelection } from '../../stages/select/run.ts';
import { selectionSettings } from '../../stages/select/settings.ts';
import { votingRule } from '../../stages/vote/settings.ts';
import { addVotes } from '../../stages/vote/votes.ts';
import { addSampleDraft } from './drafts.ts';
import { importSampleKb } from './knowledge-base.ts';
import { addSampleLayers } from './layers.ts';
import { addSampleStudy } from './study.ts';
import { SENTENCES, TREES, UNREVIEWED } from './texts.ts';

const RESOURCE = 'https://example.org/espalier/resource/';
const WRITER = 'Sample writer (model-written)';
const FACTS = Object.keys(SENTENCES).map((fact) => fact.split(' ') as Triple);
/** The tutorial renames `crew1Up`, which a plan may well leave out. */
const TO_CLARIFY: Triple[] = [
  ['Alan_Bean', 'mission', 'Apollo_12'],
  ['Apollo_12', 'crew1Up', 'Pete_Conrad'],
  ['Apollo_12', 'operator', 'NASA'],
];

function addTrees(context: JobContext, category: string, trees: Triple[][]): void {
  const given = trees.map((facts) => ({
    triples: facts.map(
      ([subject, property, object]): Triple => [RESOURCE + subject, property, RESOURCE + object],
    ),
    model: 'M' as const,
    optimal: false,
  }));
  addGivenTrees(context, { ...selectionSettings.parse({ category }), byHand: true }, given);
}

function addTexts(db: Edit): void {
  markModel(db, WRITER);
  const write = (triples: Triple[], text: string): string =>
    addText(db, { entry: entryId('Novel', triples), text, lang: 'en', author: WRITER }).id;
  for (const fact of FACTS) {
    const id = write([fact], SENTENCES[fact.join(' ')]);
    if (!UNREVIEWED.test(fact[0])) giveRuling(db, id, 'accepted', 'Accepted for the sample');
  }
  for (const { facts, text, votes = [] } of TREES) {
    if (!text) continue;
    const id = write(
      facts.map((index) => FACTS[index]),
      text,
    );
    const cast = votes.map((answers, index) => {
      const [fluency, adequacy, grammar] = [...answers].map((answer) => answer === 'y');
      return { text: id, rater: `Sample rater ${index + 1} (model-labelled)`, fluency, adequacy, grammar };
    });
    addVotes(db, cast);
  }
  addSampleDraft(db);
}

/** Building is left to select from, Astronaut to clarify and write for, and Novel to merge, rate and release. */
async function fill(context: JobContext): Promise<void> {
  await importSampleKb(context);
  context.edit('Set up a small lab', (db) => {
    languages.write(db, [{ code: 'en', quota: 1, from: null }]);
    votingRule.write(db, { ...votingRule.read(db), raters: 3, noes: 2 });
  });
  addTrees(
    context,
    'Novel',
    TREES.map(({ facts }) => facts.map((index) => FACTS[index])),
  );
  addTrees(context, 'Astronaut', [TO_CLARIFY]);
  await runSelection(context, selectionSettings.parse({ category: 'Astronaut', budget: 40 }));
  addSampleStudy(context);
  context.edit('Add model-written texts and votes', addTexts);
  addSampleLayers(context);
}

async function createSample(path: string, { report, derivers }: JobContext): Promise<void> {
  const draft = `${path}.${newId()}.partial`;
  try {
    createProject(draft);
    const db = openProject(draft);
    const author = SAMPLE_AUTHOR;
    try {
      await fill({
        db,
        author,
        role: 'owner',
        report,
        derivers,
        publish() {},
        edit: (label, write) => Edit.commit(db, { author, label, derivers }, write),
      });
    } finally {
      db.close();
    }
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

export const sampleOperations = {
  /** A sample that is there already is left as it is, with any work done in it. */
  'sample.create': job(
    'Making the sample project',
    z.object({ path: z.string().min(1).optional() }),
    async (context, input) => {
      const path = input.path ?? join(homeFolder(), 'Sample.espalier');
      const created = !existsSync(path);
      if (created) await createSample(path, context);
      return { path, created };
    },
  ),
};
