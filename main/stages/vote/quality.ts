import type { ReadDb } from '../../../db/connection.ts';
import { bannedPeople } from '../../../db/vote/evidence.ts';
import { decidedHere, type ReviewCounts, reviewCounts } from '../../../db/vote/figures.ts';
import type { Question } from '../../../db/vote/tables.ts';
import { sum } from '../../common/collections.ts';
import { percent, plural } from '../../common/counts.ts';
import type { Report } from '../../common/progress.ts';
import { type Agreement, agreementOf } from './agreement/coefficients.ts';
import { type KappaMatrix, kappaMatrix } from './agreement/cohen.ts';
import { agreementInWords } from './agreement/labels.ts';
import { doubtsOf } from './doubts.ts';
import { type Loss, lossOf } from './funnel.ts';
import { CAUSE_TITLES } from './labels.ts';
import { fitPanel, loadPanel, type Panel } from './panel.ts';
import { type PersonFigures, peopleFigures } from './people.ts';
import { questionWording, votingRule } from './settings.ts';
import { byQuestion, QUESTION_TITLES, QUESTIONS, ruleInWords, type VotingRule } from './voting-rule.ts';

/** How texts were judged, with nobody's name: what a datasheet reports. */
export interface VotingFacts extends ReviewCounts {
  rule: VotingRule;
  raters: number;
  votes: number;
  texts: number;
  votesLeftOut: Panel['leftOut'];
  /** Texts that their own writer rated. */
  selfRated: number;
  bans: number;
  questions: Record<Question, Agreement & { wording: string; yes: number | null }>;
  loss: Loss;
}

export function votingFacts(db: ReadDb, panel: Panel = loadPanel(db)): VotingFacts {
  const wording = questionWording.read(db);
  const votes = panel.ratings.fluency.labels.length;
  return {
    rule: votingRule.read(db),
    raters: panel.raters.length,
    votes,
    texts: panel.texts.length,
    votesLeftOut: panel.leftOut,
    selfRated: panel.selfRated,
    bans: bannedPeople(db).size,
    questions: byQuestion((question) => ({
      wording: wording[question],
      yes: votes ? sum(panel.ratings[question].labels) / votes : null,
      ...agreementOf(panel.ratings[question]),
    })),
    loss: lossOf(decidedHere(db)),
    ...reviewCounts(db),
  };
}

/** One sentence a line. */
export function factsInWords(facts: VotingFacts): string[] {
  const { loss, votesLeftOut: out } = facts;
  const causes = loss.causes.map(({ cause, texts }) => `${CAUSE_TITLES[cause]} (${texts})`).join(', ');
  return [
    `Rule: ${ruleInWords(facts.rule)}${facts.rule.stopEarly ? '; voting stops once the verdict is certain' : ''}.`,
    `Counted: ${plural(facts.votes, 'vote')} by ${plural(facts.raters, 'rater')} on ${plural(facts.texts, 'text')}.`,
    `Votes left out: ${out.banned} by banned raters, ${out.models ? `${out.models} by models, ` : ''}${out.gold} on gold questions, ${out.earlier} on texts since edited or removed.`,
    ...(facts.votes ? QUESTIONS : []).flatMap((question) =>
      agreementInWords(facts.questions[question], 'text').map(
        (line) => `${QUESTION_TITLES[question]}, ${line}.`,
      ),
    ),
    loss.rate === null
      ? 'No text has been accepted or rejected in this project.'
      : `Loss: ${percent(loss.rate, 1)} of ${plural(loss.decided, 'text')} decided in this project${causes && `: ${causes}`}.`,
    `Rulings: ${facts.rulings}, of which ${facts.fixedAndAccepted} came with the curator’s own edit.`,
    `Self-review: ${plural(facts.selfRated, 'text')} rated and ${facts.ownRulings} ruled on by their own writer.`,
  ];
}

export interface Quality extends VotingFacts {
  cohen: Record<Question, KappaMatrix>;
  /** The model's view of the verdicts that votes gave, before any ruling. */
  model: { verdicts: number; meanConfidence: number | null; doubted: number };
  people: PersonFigures[];
}

export function qualityOf(db: ReadDb, report: Report): Quality {
  report({ message: 'Reading votes' });
  const panel = loadPanel(db, { timed: true });
  const model = fitPanel(panel, report);
  const facts = votingFacts(db, panel);
  const doubts = doubtsOf(panel, model, facts.rule);
  return {
    ...facts,
    cohen: byQuestion((question) => kappaMatrix(panel.ratings[question], panel.raters)),
    model: {
      verdicts: doubts.length,
      meanConfidence: doubts.length ? 1 - sum(doubts.map(({ doubt }) => doubt)) / doubts.length : null,
      doubted: doubts.filter(({ doubted }) => doubted).length,
    },
    people: peopleFigures(db, panel, model),
  };
}
