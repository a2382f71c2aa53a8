import type { ReadDb } from '../../../db/connection.ts';
import { modelsNamed } from '../../../db/origin/origins.ts';
import { formatCount } from '../../common/counts.ts';
import { UserError } from '../../common/errors.ts';
import type { Report } from '../../common/progress.ts';
import { citationOf } from '../../corpus/releases/citation.ts';
import type { Release } from '../../corpus/releases/list.ts';
import { listReleases, requireFreeName } from '../../corpus/releases/list.ts';
import type { CreateOptions, PlanOptions } from '../../corpus/releases/options.ts';
import type { ChecklistLine, Summary } from '../../corpus/releases/snapshot.ts';
import { ReleaseWriter } from '../../corpus/releases/store.ts';
import type { JobContext } from '../../project/operation.ts';
import { requireAsSeen } from '../../project/seen.ts';
import { Measurer } from '../measure/statistics.ts';
import { loadPanel } from '../vote/panel.ts';
import {
  aboutSection,
  checklistSection,
  overlapSection,
  sourcesSection,
  splitSection,
  statisticsSection,
} from './datasheet/contents.ts';
import { layersSections } from './datasheet/layers.ts';
import {
  agreementSection,
  lossSection,
  selectionSection,
  settingsOf,
  validatorsSection,
  votingSection,
  writingSection,
} from './datasheet/method.ts';
import { OriginTally } from './datasheet/origins.ts';
import { TextTally } from './datasheet/text-tally.ts';
import { freezeGlossary } from './frozen-glossary.ts';
import { VoteFreezer } from './frozen-votes.ts';
import { sourcesOf, standardTerms } from './sources.ts';
import { surveyFingerprint, surveyRelease } from './survey.ts';

function requireClean(checklist: readonly ChecklistLine[]): void {
  const open = checklist
    .filter(({ count }) => count)
    .map(({ title, count }) => `${title}: ${formatCount(count)}`);
  if (open.length)
    throw new UserError(`Nothing was released, as the checklist is not clear.\n${open.join('\n')}`);
}

/** Surveys the release, and packs and measures its entries and votes as they pass. */
function freeze(db: ReadDb, options: PlanOptions, freezer: VoteFreezer, report: Report) {
  const tally = new TextTally(modelsNamed(db));
  const origins = new OriginTally(db);
  const measurer = new Measurer({ countsOnly: true });
  const writer = new ReleaseWriter(db);
  let votes = 0;
  const survey = surveyRelease(db, options, report, {
    scope(entries) {
      for (const entry of entries) tally.add(entry);
    },
    released(entries) {
      for (const entry of entries) {
        writer.addEntry(entry);
        measurer.add(entry);
        origins.add(entry);
      }
      for (const frozen of freezer.on(entries)) {
        writer.addVotes(frozen);
        votes += frozen[1].length;
      }
    },
  });
  return { survey, tally, origins, measurer, writer, votes };
}

/** Everything is read from one state of the project, even if someone edits meanwhile. */
function gather(db: ReadDb, input: CreateOptions, report: Report) {
  const { name, notes, authors, title, doi, licence, attribution, strict, seen, ...options } = input;
  requireFreeName(db, name);
  // First, so that the votes that it reads are out of memory again before the corpus is in.
  report({ message: 'Measuring agreement' });
  const freezer = new VoteFreezer(db);
  const agreement = agreementSection(db, loadPanel(db, { also: (vote) => freezer.add(vote) }));

  const { survey, tally, origins, measurer, writer, votes } = freeze(db, options, freezer, report);
  if (!survey.composition.entries)
    throw new UserError('There is no accepted text to release. Accept some, or widen the filters.');
  const checklist = survey.checklist.map(({ id, title, count }) => ({ id, title, count }));
  requireAsSeen(seen, surveyFingerprint(survey), 'What this release would hold');
  if (strict) requireClean(checklist);

  report({ message: 'Writing the datasheet' });
  const terms = standardTerms(db);
  const summary: Summary = {
    notes,
    ...citationOf({ authors, title, doi }),
    licence: licence ?? terms.licence,
    attribution: attribution ?? terms.attribution,
    ...survey.composition,
    options: survey.options,
    guarantee: survey.guarantee,
    checklist,
    votes,
    follows: listReleases(db).map(({ id }) => id),
  };
  const categories = summary.categories.map((category) => category.name);
  const settings = settingsOf(db, categories);
  const createdAt = new Date().toISOString();
  const datasheet = [
    aboutSection(summary, createdAt),
    sourcesSection(sourcesOf(db)),
    splitSection(summary, survey.keptFrom),
    overlapSection(summary),
    selectionSection(settings),
    writingSection(tally, settings),
    origins.section(summary),
    validatorsSection(settings),
    votingSection(settings),
    agreement,
    lossSection(tally),
    ...layersSections(db, summary),
    checklistSection(summary),
  ];
  const glossary = freezeGlossary(db, categories);
  return { writer, measurer, release: { name, createdAt, summary, glossary, settings, datasheet } };
}

export async function createRelease(
  { db, report, edit }: JobContext,
  input: CreateOptions,
): Promise<Release> {
  const { writer, measurer, release } = db.snapshot(() => gather(db, input, report));
  release.datasheet.push(statisticsSection(await measurer.statistics()));
  report({ message: 'Freezing' });
  return edit(`Release ${input.name}`, writer.finish(release));
}
