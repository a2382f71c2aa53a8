/** Planning, starting and changing a study. What raters see is frozen by the first answer. */
import type { ReadDb } from '../../../db/connection.ts';
import type { Edit } from '../../../db/edit.ts';
import { reservedCount } from '../../../db/study/places.ts';
import { itemKeysOf, listedStudies, ratingCount, textsWorded } from '../../../db/study/studies.ts';
import { questionnaires, ratingItems, ratingStudies, type StudyRow } from '../../../db/study/tables.ts';
import { compareText, countBy } from '../../common/collections.ts';
import { plural } from '../../common/counts.ts';
import { UserError } from '../../common/errors.ts';
import { newId } from '../../common/ids.ts';
import { resolveName } from '../../common/names.ts';
import { type Criterion, HUMAN_SYSTEM, type Stratum, type StudyDesign } from '../../model/study.ts';
import { fingerprintOf } from '../../project/seen.ts';
import { findTestSet, inputsOf, outputsOf, systemsOf } from '../systems/store.ts';
import { type Cost, costOf } from './cost.ts';
import { type Draw, type DrawnItem, drawItems } from './draw.ts';
import { stratumOf } from './sample.ts';
import { itemId, questionnaireId, type Study, sameName, scopeOf } from './study.ts';

export interface Planned {
  testSet: string;
  systems: StudyRow['systems'];
  /** With its systems named. */
  design: StudyDesign;
  draw: Draw;
}

export function planStudy(
  db: ReadDb,
  set: string | undefined,
  asked: StudyDesign,
  criteria: readonly Criterion[],
): Planned {
  const { id: testSet, language, inputs: size } = findTestSet(db, set);
  const all = systemsOf(db, testSet).map(({ name, id }) => ({ name, id }));
  const known = all.map(({ name }) => name);
  const wanted = asked.systems.map((name) => resolveName('system', name, known));
  const systems = all.filter(({ name }) => !wanted.length || wanted.includes(name));
  const names = systems.map(({ name }) => name);
  const against =
    asked.against && resolveName('system', asked.against, asked.human ? [...names, HUMAN_SYSTEM] : names);
  const inputs = Math.min(asked.inputs, size);
  const design = {
    ...asked,
    systems: names,
    against: against || null,
    inputs,
    strata: [...new Set(asked.strata)],
  };
  const outputs = new Map(systems.map(({ name, id }) => [name, outputsOf(db, id)]));
  const draw = drawItems({ language, inputs: inputsOf(db, testSet), outputs }, design, criteria);
  return { testSet, systems, design, draw };
}

export interface Plan {
  systems: string[];
  inputs: number;
  /** The inputs of the test set. */
  of: number;
  strata: { by: Stratum; groups: { name: string; inputs: number; of: number }[] }[];
  cost: Cost;
  /** A single output and a pair, as far as the questions call for them. */
  examples: Pick<DrawnItem, 'language' | 'triples' | 'texts'>[];
  fingerprint: string;
}

export const planFingerprint = ({ testSet, systems }: Planned): string => fingerprintOf([testSet, systems]);

export function describePlan(planned: Planned, criteria: readonly Criterion[], secondsEach?: number): Plan {
  const { design, draw } = planned;
  const strata = design.strata.map((by) => {
    const drawn = countBy(draw.sample, (input) => stratumOf(input, by));
    const groups = [...countBy(draw.inputs, (input) => stratumOf(input, by))]
      .map(([name, of]) => ({ name, inputs: drawn.get(name) ?? 0, of }))
      .sort((a, b) => Number(a.name) - Number(b.name) || compareText(a.name, b.name));
    return { by, groups };
  });
  return {
    systems: draw.systems,
    inputs: draw.sample.length,
    of: draw.inputs.length,
    strata,
    cost: costOf(draw.items, design, criteria, secondsEach),
    examples: [1, 2]
      .flatMap((count) => draw.items.find(({ texts }) => texts.length === count) ?? [])
      .map(({ language, triples, texts }) => ({ language, triples, texts })),
    fingerprint: planFingerprint(planned),
  };
}

export function requireFreeName(db: ReadDb, name: string, id?: string): void {
  if (listedStudies(db).some((other) => other.id !== id && sameName(other.name, name)))
    throw new UserError(`There is a study called “${name}” already.`, 'conflict');
}

function putStudy(db: Edit, row: StudyRow, id: string = questionnaireId(row)): Study {
  db.put(ratingStudies, row);
  db.put(questionnaires, { id, study: row.id, ...row.asked });
  return { ...row, questionnaire: id, ...row.asked };
}

/** A test set names no texts, so the project's own are found by their words. */
function putItems(db: Edit, study: StudyRow, { items, checks }: Draw): void {
  const all = [...items, ...checks];
  const own = textsWorded(db, [...new Set(all.flatMap(({ reference }) => reference ?? []))]);
  for (const { reference, ...item } of all) {
    const humanText = reference === null ? null : (own.get(reference) ?? null);
    db.put(ratingItems, { ...item, id: itemId(study, item), study: study.id, draw: study.secret, humanText });
  }
}

export function addStudy(
  db: Edit,
  name: string,
  asked: StudyRow['asked'],
  { testSet, systems, design, draw }: Pick<StudyRow, 'testSet' | 'systems' | 'design'> & { draw?: Draw },
): Study {
  requireFreeName(db, name);
  const created = new Date().toISOString();
  const row = {
    id: newId(),
    name,
    testSet,
    systems,
    design,
    secret: newId(),
    asked,
    created,
    closed: false,
    removed: false,
  };
  if (draw) putItems(db, row, draw);
  return putStudy(db, row);
}

/** Why its questions and its sample can no longer change, or null while they can. */
export function frozenBecause(db: ReadDb, study: Study): string | null {
  if (ratingCount(db, study.questionnaire)) return 'it has answers';
  const reserved = reservedCount(db, scopeOf(study));
  return reserved ? `it has ${plural(reserved, 'task')} out in packets` : null;
}

export const sampleKey = ({
  systems,
  human,
  against,
  inputs,
  strata,
  seed,
  checkEvery,
}: StudyDesign): string =>
  fingerprintOf([systems.toSorted(), human, against, inputs, strata, seed, checkEvery]);

export function requireUnfrozen(db: ReadDb, study: Study): void {
  const why = frozenBecause(db, study);
  if (why)
    throw new UserError(
      `The questions, instructions and sample of “${study.name}” are frozen, because ${why}. Start another study.`,
      'conflict',
    );
}

/** With `planned`, the items are drawn anew, under new ids. */
export function changeStudy(db: Edit, before: Study, after: Study, planned?: Planned): Study {
  requireFreeName(db, after.name, before.id);
  const asked = { instructions: after.instructions, criteria: after.criteria };
  const redrawn = planned && { systems: planned.systems, design: planned.design, secret: newId() };
  const row = { ...after, asked, ...redrawn };
  const shown = { ...before, asked: { instructions: before.instructions, criteria: before.criteria } };
  if (questionnaireId(row) === questionnaireId(shown)) return putStudy(db, row, before.questionnaire);
  requireUnfrozen(db, before);
  db.remove(questionnaires, before.questionnaire);
  if (planned) {
    for (const { id } of itemKeysOf(db, before.id)) db.remove(ratingItems, id);
    putItems(db, row, planned.draw);
  }
  return putStudy(db, row);
}
