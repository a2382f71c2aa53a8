import type { ReactNode } from 'react';
import { formatCount, plural } from '../../main/common/counts.ts';
import { HUMAN_SYSTEM, type StudyDesign } from '../../main/model/study.ts';
import type { StudySummary } from '../../main/tools/study/operations.ts';
import { scaleInWords } from '../../main/tools/study/presets.ts';
import { Badge } from '../components/Badge.tsx';
import { Button } from '../components/Button.tsx';
import { DataTable } from '../components/DataTable.tsx';
import { Panel, Stat } from '../components/Page.tsx';
import { confirm } from '../components/questions.tsx';
import { runJob } from '../core/jobs.ts';
import { act } from '../core/queries.ts';
import { goTo } from '../core/route.ts';
import { exportDesign } from './files.tsx';
import { Recruit } from './Recruit.tsx';

function factsOf(design: StudyDesign): [string, string][] {
  const { systems, human, against, inputs, strata, seed, raters, perRater, checkEvery } = design;
  return [
    ['Systems', [...systems, ...(human ? [HUMAN_SYSTEM] : [])].join(', ')],
    ['Pairs', against ? `${against} against each of the others` : ''],
    [
      'Sample',
      `${plural(inputs, 'input')}${strata.length ? `, by ${strata.join(' and ')}` : ''}, with seed ${seed}`,
    ],
    [
      'Raters',
      `${raters} for each item${perRater ? `, with at most ${plural(perRater, 'item')} for one person` : ''}`,
    ],
    ['Attention checks', checkEvery ? `One with every ${plural(checkEvery, 'item')}` : 'None'],
  ];
}

async function remove({ id, name, answers }: StudySummary): Promise<void> {
  const message = `It has ${plural(answers, 'answer')}. Undo brings it back.`;
  if (await confirm(`Remove the study ${name}?`, message, 'Remove'))
    await act('studies.remove', { study: id });
}

export function Design({ study }: { study: StudySummary }): ReactNode {
  const { id, design, closed, filled, wanted, testSet, frozen } = study;
  const facts: [string, string][] = [
    ['Test set', testSet?.name ?? 'None, so no metric is compared with these ratings'],
    ...(design ? factsOf(design) : []),
  ];
  return (
    <>
      <Panel
        title={
          design ? (closed ? 'Closed' : filled < wanted ? 'Open' : 'Complete') : 'Ratings made elsewhere'
        }
        actions={
          <>
            <Button onClick={() => goTo('studies', { study: id, view: 'change' })}>Change</Button>
            {design && (
              <Button onClick={() => runJob('studies.change', { study: id, closed: !closed })}>
                {closed ? 'Reopen' : 'Close'}
              </Button>
            )}
            <Button onClick={() => exportDesign(study)}>Export the design…</Button>
            <Button tone="danger" onClick={() => remove(study)}>
              Remove
            </Button>
          </>
        }
      >
        <div className="stats">
          {design && <Stat label="Judgements" value={`${formatCount(filled)} of ${formatCount(wanted)}`} />}
          {design && <Stat label="Items" value={study.items} />}
          <Stat label={design ? 'Answers, with checks' : 'Ratings'} value={study.answers} />
        </div>
        <dl className="study-facts">
          {facts
            .filter(([, value]) => value)
            .map(([term, value]) => (
              <div key={term}>
                <dt className="muted">{term}</dt>
                <dd>{value}</dd>
              </div>
            ))}
        </dl>
      </Panel>
      {design && !closed && <Recruit study={id} />}
      <Panel title="Questions" actions={frozen && <Badge>frozen, because {frozen}</Badge>}>
        {study.instructions && (
          <p className="study-instructions" dir="auto">
            {study.instructions}
          </p>
        )}
        <DataTable
          label="Questions"
          rows={study.questions}
          columns={[
            { title: 'Name', cell: ({ name }) => <bdi>{name}</bdi> },
            { title: 'Wording', cell: ({ prompt }) => <bdi>{prompt}</bdi> },
            { title: 'Answer', cell: scaleInWords },
          ]}
        />
      </Panel>
    </>
  );
}
