import { type ReactNode, useEffect } from 'react';
import { plural } from '../../main/common/counts.ts';
import {
  money,
  paceInWords,
  STAGE_TITLES,
  WORK_TITLES,
  withdrawnInWords,
} from '../../main/tools/prolific/labels.ts';
import { Button } from '../components/Button.tsx';
import { Field, NumberInput, Select } from '../components/fields.tsx';
import { Empty, Loaded, Stat } from '../components/Page.tsx';
import type { OutputOf } from '../core/client.ts';
import { languageName } from '../core/language-name.ts';
import { act, useAppState, useOperation } from '../core/queries.ts';
import { linkTo, setParams, useRoute } from '../core/route.ts';
import { makeStudy } from './NewStudy.tsx';
import { reviewPayments } from './Payments.tsx';
import './prolific.css';

type Study = OutputOf<'prolific.studies'>['studies'][number];

/** A place expires with no commit to tell of it. */
const LOOK_AGAIN_MS = 30_000;

function Reach(): ReactNode {
  const status = useOperation('share.status', {}).data;
  if (!status || (status.server?.url.startsWith('https:') && !status.server.paused)) return null;
  return (
    <p className="callout warn">
      {status.server?.paused
        ? 'The work is paused, and participants are waiting.'
        : 'The link is of use to participants only while the project is shared at a public HTTPS address.'}{' '}
      <a href={linkTo('share')}>Go to Share</a>
    </p>
  );
}

function StudyView(study: Study): ReactNode {
  const { id, closed, currency, people } = study;
  return (
    <>
      <p className="muted">
        {WORK_TITLES[study.task]} in {languageName(study.language)}: {plural(study.tasks, 'task')} each.{' '}
        {closed && 'Closed to newcomers.'}
      </p>
      <Reach />
      {study.withdrawn > 0 && <p className="callout warn">{withdrawnInWords(study.withdrawn)}</p>}
      <Field label="The study URL for Prolific">
        <input readOnly value={study.link} onFocus={({ target }) => target.select()} />
      </Field>
      <div className="stats">
        <Stat label="places taken" value={`${study.taken} of ${study.places}`} />
        <Stat label="finished" value={study.finished} />
        <Stat label="minutes expected" value={study.minutes} />
        <Stat label="reward" value={money(study.reward, currency)} />
      </div>
      <p>{paceInWords(study.pace, currency)}</p>
      <div className="row wrap">
        <Button onClick={() => reviewPayments(id)}>Approve and pay…</Button>
        <Button onClick={() => act('prolific.change', { study: id, closed: !closed })}>
          {closed ? 'Reopen' : 'Close the study'}
        </Button>
        <span aria-hidden>Places</span>
        <NumberInput
          label="Places"
          value={study.places}
          min={1}
          max={1000}
          onChange={(places) => act('prolific.change', { study: id, places })}
        />
      </div>
      {people.length > 0 && (
        <table className="table">
          <thead>
            <tr>
              <th>Alias</th>
              <th>Prolific id, as claimed</th>
              <th>State</th>
              <th className="numeric">Tasks</th>
              <th className="numeric">Minutes</th>
            </tr>
          </thead>
          <tbody>
            {people.map(({ person, participant, stage, done, seconds }) => (
              <tr key={person}>
                <td>{person}</td>
                <td>{participant}</td>
                <td>{STAGE_TITLES[stage]}</td>
                <td className="numeric">{done}</td>
                <td className="numeric">{(seconds / 60).toFixed(1)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}

export function Studies(): ReactNode {
  const query = useOperation('prolific.studies', {});
  const chosen = useRoute().params.get('study');
  const { refetch } = query;
  useEffect(() => {
    const timer = setInterval(refetch, LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [refetch]);
  const newStudy = useAppState()?.role === 'owner' && (
    <Button hotkey="n" tone="primary" onClick={makeStudy}>
      New study
    </Button>
  );
  return (
    <Loaded query={query}>
      {({ studies }) => {
        const study = studies.find(({ id }) => id === chosen) ?? studies.at(0);
        return study ? (
          <div className="page-body stack">
            <div className="row">
              <Select
                label="Study"
                value={study.id}
                onChange={(id) => setParams({ study: id })}
                options={studies.map(({ id, name }) => ({ value: id, label: name }))}
              />
              <span className="grow" />
              {newStudy}
            </div>
            <StudyView {...study} />
          </div>
        ) : (
          <Empty title="No studies yet" actions={newStudy}>
            A study is an open link for Prolific’s participants, who write or rate in their own browsers while
            you share the project.
          </Empty>
        );
      }}
    </Loaded>
  );
}
