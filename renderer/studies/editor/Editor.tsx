import type { ReactNode } from 'react';
import { plural } from '../../../main/common/counts.ts';
import { DEFAULT_DESIGN, studyQuestions, withChoices } from '../../../main/model/study.ts';
import type { StudySummary } from '../../../main/tools/study/operations.ts';
import { PRESET_NAMES, PRESETS } from '../../../main/tools/study/presets.ts';
import { Button } from '../../components/Button.tsx';
import { choosePath } from '../../components/FileChooser.tsx';
import { Field, Select } from '../../components/fields.tsx';
import { Empty, Loaded, Page, Panel } from '../../components/Page.tsx';
import { runJob } from '../../core/jobs.ts';
import { useKept } from '../../core/kept.ts';
import { useOperation } from '../../core/queries.ts';
import { goTo } from '../../core/route.ts';
import { Cost } from './Cost.tsx';
import { type Draft, draftOf, fitted, tidied } from './draft.ts';
import { asKind, QuestionList } from './QuestionList.tsx';
import { SampleFields, type TestSetChoice } from './SampleFields.tsx';

async function fromFile(): Promise<Partial<Draft>> {
  const path = await choosePath({ kind: 'open', title: 'Start from a design', extensions: ['json'] });
  const read = path && (await runJob('studies.readDesign', { path }));
  if (!read) return {};
  return {
    instructions: read.instructions ?? '',
    questions: read.questions.map((each) => (each.kind === 'score' ? asKind(each, 'slider') : each)),
    design: withChoices(DEFAULT_DESIGN, read.design),
  };
}

function Fields({ study, testSets }: { study?: StudySummary; testSets: TestSetChoice[] }): ReactNode {
  const [kept, keep] = useKept<Draft>(`studies.draft ${study?.id ?? ''}`);
  const draft = kept ?? draftOf(study);
  const change = (changed: Partial<Draft>): void => keep((now = draft) => ({ ...now, ...changed }));
  const isFrozen = Boolean(study?.frozen);
  const testSet = testSets.find(({ id }) => id === draft.testSet) ?? (study ? undefined : testSets[0]);
  const isDrawn = !study || study.design !== null;
  const design = testSet && !isFrozen ? fitted(draft.design, testSet.systems) : draft.design;
  const { name, instructions, secondsEach } = draft;
  const checked = studyQuestions.safeParse(tidied(draft.questions));
  const questions = isDrawn ? checked.data : undefined;
  // Wordings do not change the plan, and so do not ask for it again.
  const kinds = questions?.map(({ kind }, at) => asKind({ name: `${at}`, prompt: '' }, kind));
  const plan = useOperation(
    'studies.plan',
    kinds && testSet && !isFrozen ? { testSet: testSet.id, questions: kinds, design, secondsEach } : null,
  );

  const leave = (id: string | undefined): void => {
    keep(undefined);
    goTo('studies', { study: id });
  };
  const save = async (): Promise<void> => {
    const common = { name, instructions, design: isDrawn ? design : {} };
    const saved = study
      ? await runJob('studies.change', {
          ...common,
          study: study.id,
          questions: tidied(draft.questions),
          seen: draft.seen,
        })
      : await runJob('studies.create', {
          ...common,
          testSet: testSet?.id,
          questions: questions ?? [],
          seen: plan.data?.fingerprint,
        });
    if (saved) leave(saved.id);
  };

  return (
    <Page
      title={study ? 'Change the study' : 'New study'}
      actions={
        <>
          {!isFrozen && <Button onClick={async () => change(await fromFile())}>Start from a design…</Button>}
          <Button onClick={() => leave(study?.id)}>{kept ? 'Discard' : 'Cancel'}</Button>
          <Button tone="primary" hotkey="mod+Enter" onClick={save}>
            {study ? 'Save' : 'Start the study'}
          </Button>
        </>
      }
    >
      {study && draft.seen !== study.fingerprint && (
        <p className="callout warn row">
          <span className="grow">The study has been changed since you began.</span>
          <Button onClick={() => keep(undefined)}>Start again from its present state</Button>
        </p>
      )}
      {isFrozen && (
        <p className="callout">Its questions and its sample are frozen, because {study?.frozen}.</p>
      )}
      <div className="cards study-editor">
        <Panel
          title="Questions"
          actions={
            !isFrozen && (
              <Select
                label="Preset"
                value=""
                options={[
                  { value: '', label: 'Use a preset…' },
                  ...PRESET_NAMES.map((value) => ({ value, label: PRESETS[value].title })),
                ]}
                onChange={(preset) => preset && change({ questions: PRESETS[preset].questions })}
              />
            )
          }
        >
          <Field label="Instructions for raters">
            <textarea
              dir="auto"
              rows={2}
              disabled={isFrozen}
              value={instructions}
              onChange={({ target }) => change({ instructions: target.value })}
            />
          </Field>
          <QuestionList
            questions={draft.questions}
            isFrozen={isFrozen}
            onChange={(all) => change({ questions: all })}
          />
        </Panel>
        <div className="stack">
          <Panel title={isDrawn ? 'Sample' : 'Study'}>
            <div className="row study-row">
              <Field label="Name of the study" hint="Raters do not see it.">
                <input
                  dir="auto"
                  maxLength={200}
                  value={name}
                  onChange={({ target }) => change({ name: target.value })}
                />
              </Field>
              {!study && testSet && (
                <Field label="Test set" hint={plural(testSet.inputs, 'input')}>
                  <Select
                    label="Test set"
                    value={testSet.id}
                    options={testSets.map((set) => ({ value: set.id, label: set.name }))}
                    onChange={(id) => change({ testSet: id })}
                  />
                </Field>
              )}
            </div>
            {isDrawn && (
              <SampleFields
                testSet={testSet && !isFrozen ? testSet : { systems: design.systems, knowsSeen: false }}
                design={design}
                hasPairs={draft.questions.some(({ kind }) => kind === 'preference')}
                isFrozen={isFrozen}
                onChange={(changed) => change({ design: { ...design, ...changed } })}
              />
            )}
          </Panel>
          {testSet && isDrawn && !isFrozen && (
            <Panel title="Cost">
              {questions ? (
                <Loaded query={plan}>
                  {(planned) => (
                    <Cost
                      plan={planned}
                      {...{ questions, instructions }}
                      onSeconds={(seconds) => change({ secondsEach: seconds })}
                    />
                  )}
                </Loaded>
              ) : (
                <p className="callout warn">{checked.error?.issues[0].message}</p>
              )}
            </Panel>
          )}
        </div>
      </div>
    </Page>
  );
}

/** Of a new study, or of one that exists. What is typed outlives a reload. */
export function Editor({ study }: { study?: StudySummary }): ReactNode {
  const choices = useOperation('studies.choices', {});
  if (choices.data && (study || choices.data.testSets.length))
    return <Fields study={study} testSets={choices.data.testSets} />;
  return (
    <Page title={study ? 'Change the study' : 'New study'}>
      <Loaded query={choices}>
        {() => (
          <Empty
            title="No outputs to rate yet"
            actions={
              <Button tone="primary" onClick={() => goTo('systems')}>
                Go to Systems
              </Button>
            }
          >
            A study draws its items from systems’ outputs for a test set. Add some first.
          </Empty>
        )}
      </Loaded>
    </Page>
  );
}
