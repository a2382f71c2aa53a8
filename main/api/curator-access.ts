/**
 * What a curator who came by a link may call, besides what `openTo` opens. Left out are the operations that
 * open or copy projects, list files, fetch addresses, train models or invite people.
 */
import type { PathFields } from '../project/operation.ts';

const WITHOUT_FILES = `
  files.reserveDownload people.names
  history.list history.isLong history.step history.undo history.redo
  kb.changes kb.unfinishedFetches kb.sources kb.credit kb.remove kb.setTyping kb.categories kb.category
  kb.properties kb.entities kb.entity kb.filters kb.switchFilter kb.switchProperty kb.setLanguage kb.doubts
  kb.nameUnit kb.readNewYear kb.nameSources kb.setNameSource
  select.run select.preview select.add select.standing select.models select.facts select.controls select.control
  select.lift select.runs select.suspects select.previewRemoval select.removeFact
  corpus.filters corpus.search corpus.entry corpus.inputs corpus.texts
  text.current text.history text.blocks text.add text.edit text.remove
  clarify.categories clarify.properties clarify.property clarify.decide clarify.mark clarify.renameEntity
  clarify.sessions clarify.saveSession clarify.minutes triple.count triple.preview triple.correct
  glossary.list glossary.notes
  write.next write.counts write.draft write.submit write.skip write.unskip write.flag write.toReview write.review
  write.locked write.unlock write.flags write.settleFlag write.settings write.setLanguages write.setGuidelines
  write.setPerson write.addPerson write.progress
  checks.catchUp checks.context checks.advice checks.learningDue checks.learn checks.run checks.settings
  checks.configure checks.addWord checks.glossary checks.setAlias
  repair.summary repair.findings repair.scopes repair.text repair.edit repair.dismiss repair.restore repair.retire
  repair.fix repair.replace
  vote.next vote.waiting vote.cast vote.takeBack vote.settings vote.configure vote.sample
  adjudicate.list adjudicate.refit adjudicate.case adjudicate.rule adjudicate.fix adjudicate.withdraw
  adjudicate.confirm adjudicate.confirmAll quality.figures quality.funnel ban.preview ban.set
  gold.list gold.proposal gold.add gold.fromRulings gold.remove
  layers.suggest layers.status layers.waiting layers.next layers.text layers.confirm layers.unaligned
  layers.agreement layers.disputes layers.settle layers.prefer layers.concordance layers.settings
  layers.configure layers.define layers.remove
  measure.choices measure.last measure.dashboard measure.entities
  release.list release.datasheet release.choices release.check release.create release.straddlers release.settle
  release.names release.settleNames
  systems.list systems.inputs systems.outputsAt systems.rename systems.remove
  drafts.settings drafts.configure drafts.preview drafts.list drafts.page drafts.counts drafts.summary drafts.show drafts.add
  drafts.send drafts.discard text.origin origin.models origin.markModel
  merge.conflicts merge.resolve merge.prefer packets.list packets.recall
  crowd.batches crowd.choices crowd.waiting crowd.close crowd.refused crowd.admit
  studies.list studies.choices studies.plan studies.create studies.change studies.remove studies.next studies.answer
  studies.takeBack studies.addRatings studies.raters studies.exclude
  prolific.studies prolific.change`;

const TABLES: PathFields = { paths: 'upload', mapping: 'upload' };
const OUT: PathFields = { out: 'download' };

const WITH_FILES: Record<string, PathFields> = {
  'files.preview': { path: 'upload' },
  'kb.import': TABLES,
  'kb.survey': TABLES,
  'kb.mapping': { ...TABLES, ...OUT },
  'corpus.import': { sources: 'upload' },
  'corpus.export': OUT,
  'glossary.import': { file: 'upload' },
  'glossary.export': OUT,
  'clarify.exportMinutes': OUT,
  'drafts.import': { path: 'upload' },
  'drafts.export': OUT,
  'translation.import': { path: 'upload' },
  'translation.export': { path: 'download' },
  'repair.corrections': { path: 'upload' },
  'votes.import': { path: 'upload' },
  'votes.export': { path: 'download' },
  'quality.ofFile': { path: 'upload' },
  'layers.export': OUT,
  'measure.compare': { sources: 'corpus', frequencyList: 'upload', 'out.path': 'download' },
  'measure.origins': { 'out.path': 'download' },
  'measure.wordings': { source: 'corpus' },
  'measure.setFrequencyList': { path: 'upload' },
  'release.export': OUT,
  'release.verify': { path: 'upload' },
  'release.diff': OUT,
  'systems.addSet': { corpus: 'corpus' },
  'systems.add': { corpus: 'corpus' },
  'systems.import': { corpus: 'corpus', paths: 'upload', terms: 'upload' },
  'systems.markSeen': { training: 'corpus' },
  'systems.scores': { 'out.path': 'download' },
  'systems.outputs': OUT,
  'studies.readDesign': { path: 'upload' },
  'studies.import': { path: 'upload' },
  'studies.results': { 'out.path': 'download' },
  'studies.exportRatings': { path: 'download' },
  'studies.exportDesign': { path: 'download' },
  'packets.make': OUT,
  'packets.next': OUT,
  'packets.reassign': OUT,
  'packets.receive': { paths: 'upload' },
  'sheet.export': OUT,
  'sheet.import': { file: 'upload' },
  'crowd.export': OUT,
  'crowd.exportAgain': OUT,
  'crowd.inspect': { file: 'upload' },
  'crowd.import': { file: 'upload' },
  'crowd.problems': { file: 'upload', ...OUT },
  'prolific.review': { file: 'upload', ...OUT },
  'crowd.review': { file: 'upload', ...OUT },
};

export const CURATOR_ACCESS: ReadonlyMap<string, PathFields> = new Map([
  ...WITHOUT_FILES.trim()
    .split(/\s+/)
    .map((name): [string, PathFields] => [name, {}]),
  ...Object.entries(WITH_FILES),
]);
