// How well the installed models judge, on the half of each set that the weights were not fitted on. Good texts are
// sampled, which biases no figure. The first run takes about a quarter of an hour, and later ones use the cache.
import { groupBy } from '../../main/common/collections.ts';
import { readSource } from '../../main/corpus/source.ts';
import { installedModels, modelFor } from '../../main/language/entailment/installed.ts';
import { inputsInCorpus } from '../../main/stages/checks/check-corpus.ts';
import { checkText } from '../../main/stages/checks/check-text.ts';
import { withAcceptedInCorpus } from '../../main/stages/checks/meaning/accepted.ts';
import { agreementOf } from '../../main/stages/checks/meaning/agreement.ts';
import { modelForLanguage, Reader } from '../../main/stages/checks/meaning/reader.ts';
import { sharedData } from '../support/files.ts';
import {
  additionCases,
  goodCases,
  omissionCases,
  shuffled,
  spoiledCases,
  studyCases,
} from './meaning-cases.ts';
import { figure } from './measure.ts';
import { OTHER_SPOILERS, RUSSIAN_SPOILERS, SPOILERS } from './spoil.ts';

const HELD_OUT = 1;

const models = installedModels();
if (!models.length) {
  console.log('Skipped: it needs a model, from “espalier model add”.');
  process.exit();
}
console.log(modelFor(models, true).name);
const reader = new Reader(1);

const withSomeGood = (cases, count) => [
  ...cases.filter(({ bad }) => bad),
  ...cases.filter(({ bad }) => !bad).slice(0, count),
];
const percentOf = (items, holds) => (100 * items.filter(holds).length) / items.length;
const percentDoubtful = (cases) => percentOf(cases, ({ meaning }) => meaning.doubtful);

async function judged(cases) {
  const results = [];
  for (const each of cases) {
    const meaning = await reader.read(modelForLanguage(models, each.lang), each);
    results.push({ ...each, meaning, score: meaning.faithfulness });
  }
  return results;
}

function showAuc(name, cases, atLeast) {
  const { auc, bad, texts } = agreementOf(cases);
  figure(`${name}: AUC on ${bad} bad and ${texts - bad} good texts`, auc, '', { atLeast });
  const byRules = cases.map((each) => ({ ...each, score: checkText(each).faithfulness }));
  figure('  by the rules alone', agreementOf(byRules).auc);
  for (const [isBad, some] of groupBy(cases, (each) => each.bad))
    figure(`  doubtful, of the ${isBad ? 'bad' : 'good'}`, percentDoubtful(some), '%');
}

/** Below this score lies at most `share` of the good cases. */
const cutAt = (share, good) =>
  good.map(({ score }) => score).sort((a, b) => a - b)[Math.floor(share * good.length)];

async function study() {
  showAuc('study-2020, Correctness', await judged(withSomeGood(await studyCases(HELD_OUT), 200)), 0.83);
}

async function additions() {
  showAuc('Rel2Text, extra against ok', await judged(withSomeGood(await additionCases(HELD_OUT), 300)), 0.88);
}

async function omissions() {
  const triples = (await judged(await omissionCases(HELD_OUT))).flatMap(({ labels, meaning }) =>
    labels.map((label, at) => ({ label, ...meaning.triples[at] })),
  );
  const [omitted, said] = ['no', 'yes'].map((wanted) => triples.filter(({ label }) => label === wanted));
  const cut = cutAt(0.02, said);
  const isMarked = ({ state }) => state !== 'said';
  const caught = percentOf(omitted, ({ score }) => score < cut);
  figure(`omissions: of ${omitted.length}, caught at 2% false`, caught, '%', { atLeast: 85 });
  figure('  not marked as said', percentOf(omitted, isMarked), '%');
  figure(`  the same of ${said.length} that are said`, percentOf(said, isMarked), '%');
}

async function showSpoiled(good, texts, spoilers, count, atLeast) {
  const cut = cutAt(0.05, good);
  for (const [kind, spoil] of Object.entries(spoilers)) {
    const bad = await judged(spoiledCases(texts, spoil).slice(0, count));
    const caught = percentOf(bad, ({ score }) => score < cut);
    figure(`spoiled, ${kind}: of ${bad.length}, caught at 5% false`, caught, '%', { atLeast });
    figure('  doubtful', percentDoubtful(bad), '%');
  }
}

async function spoiled() {
  const texts = await goodCases(HELD_OUT);
  const good = await judged(texts.slice(0, 300));
  figure(`doubtful, of ${good.length} good texts`, percentDoubtful(good), '%', { atMost: 20 });
  const withAccepted = withAcceptedInCorpus(
    (await readSource(sharedData('webnlg-v2', 'train', '1triples'))).entries,
  );
  figure(
    '  with the accepted sentences of train',
    percentDoubtful(await judged(good.map(withAccepted))),
    '%',
  );
  // The rules settle nearly all of the first three, so fewer are needed.
  const { negation, unit, name, ...subtle } = SPOILERS;
  await showSpoiled(good, texts, subtle, 80, 90);
  await showSpoiled(good, texts, { negation, unit, name }, 40, 90);
  await showSpoiled(good, texts, OTHER_SPOILERS, 30);
}

/** Nothing was fitted on Russian. Names come from the set's links. */
async function russian() {
  const model = modelFor(models, false);
  console.log(model?.name ?? 'Russian is skipped: it needs “espalier model add multilingual”.');
  if (!model) return;
  const { entries } = await readSource(sharedData('webnlg-v3-ru-dev'));
  const inputsOf = inputsInCorpus(entries, []);
  const texts = shuffled(entries).flatMap((entry) => inputsOf(entry).find(({ lang }) => lang === 'ru') ?? []);
  const good = await judged(texts.slice(0, 80));
  figure(`doubtful, of ${good.length} Russian texts`, percentDoubtful(good), '%');
  for (const [kind, spoil] of Object.entries(RUSSIAN_SPOILERS)) {
    const bad = await judged(spoiledCases(texts, spoil).slice(0, 20));
    showAuc(`Russian, ${kind}`, [
      ...good.map((each) => ({ ...each, bad: false })),
      ...bad.map((each) => ({ ...each, bad: true })),
    ]);
  }
}

for (const part of [study, additions, omissions, spoiled, russian])
  if (process.argv.length < 3 || process.argv.includes(part.name)) await part();
await reader.close();
