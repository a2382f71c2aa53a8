import { type ReactNode, useMemo, useState } from 'react';
import { plural } from '../../main/common/counts.ts';
import { otherQuestionsInWords } from '../../main/tools/study/labels.ts';
import type { StudySummary } from '../../main/tools/study/operations.ts';
import { resultPlots } from '../../main/tools/study/plots.ts';
import type { StudyResults } from '../../main/tools/study/results.ts';
import { allTables, countsInWords, resultTables, systemsNamed } from '../../main/tools/study/tables.ts';
import { Button } from '../components/Button.tsx';
import { SearchBox, Select } from '../components/fields.tsx';
import { Empty, Loaded } from '../components/Page.tsx';
import { VirtualList } from '../components/VirtualList.tsx';
import { runJob, useJobResult } from '../core/jobs.ts';
import { setParams, useRoute } from '../core/route.ts';
import { exportPaper } from '../measure/ExportDialog.tsx';
import { PlotPanel, TablePanel } from '../measure/parts.tsx';
import { exportRatings } from './files.tsx';

/** More pairs than this are shown for one system at a time. */
const MOST_TESTS_SHOWN = 30;

function Tests({
  table,
  systems,
}: {
  table: ReturnType<typeof allTables>[number];
  systems: string[];
}): ReactNode {
  const [chosen, setChosen] = useState(systems[0]);
  if (table.rows.length <= MOST_TESTS_SHOWN) return table.rows.length > 0 && <TablePanel table={table} />;
  return (
    <div className="stack">
      <div className="row">
        Tests of{' '}
        <Select label="System whose tests are shown" value={chosen} options={systems} onChange={setChosen} />
      </div>
      <TablePanel table={{ ...table, rows: table.rows.filter((row) => row.slice(0, 2).includes(chosen)) }} />
    </div>
  );
}

function Figures({ study, results }: { study: StudySummary; results: StudyResults }): ReactNode {
  const tables = useMemo(() => resultTables(results), [results]);
  const plots = useMemo(() => resultPlots(results), [results]);
  const asked = useRoute().params.get('question');
  const question = tables.questions.find(({ name }) => name === asked);
  const plot = question && plots.get(question.name);
  const names = systemsNamed(results);
  const toPaper = (): Promise<void> =>
    exportPaper({ tables: allTables(tables), plots: [...plots.values()], names }, 'study', (target) =>
      runJob('studies.results', { study: study.id, ...target }),
    );
  return (
    <>
      <div className="row wrap">
        <Select
          label="Question"
          value={question?.name ?? ''}
          options={[{ value: '', label: 'All questions' }, ...tables.questions.map(({ name }) => name)]}
          onChange={(name) => setParams({ question: name })}
        />
        <span className="grow muted">{countsInWords(results)}</span>
        <Button hotkey="e" onClick={toPaper}>
          Export for a paper…
        </Button>
        <Button onClick={() => exportRatings(study)}>Export the ratings…</Button>
      </div>
      {results.toOtherQuestions > 0 && (
        <p className="callout warn">{otherQuestionsInWords(results.toOtherQuestions)}</p>
      )}
      {study.filled < study.wanted && (
        <p className="callout">
          These are early results: {plural(study.wanted - study.filled, 'judgement')} to come.
        </p>
      )}
      {question ? (
        <div key={question.name} className="cards study-cards">
          {question.tables.map((table) => (
            <TablePanel key={table.id} table={table} />
          ))}
          {plot && <PlotPanel plot={plot} />}
          <Tests table={question.tests} systems={names} />
        </div>
      ) : (
        tables.summary.map((table) => <TablePanel key={table.id} table={table} />)
      )}
    </>
  );
}

export function Results({ study }: { study: StudySummary }): ReactNode {
  return (
    <Loaded query={useJobResult('studies.results', { study: study.id })}>
      {(results) =>
        results.counts.ratings ? (
          <Figures study={study} results={results} />
        ) : (
          <Empty title="No ratings that count">
            {results.excluded.length
              ? 'Every rater is excluded. Readmit some under Raters.'
              : 'Results appear with the first answers. Press Answer to give some.'}
          </Empty>
        )
      }
    </Loaded>
  );
}

export function Comments({ study }: { study: StudySummary }): ReactNode {
  const [search, setSearch] = useState('');
  return (
    <Loaded query={useJobResult('studies.results', { study: study.id })}>
      {({ comments }) => {
        const found = comments.filter((each) =>
          Object.values(each).join('\n').toLowerCase().includes(search.toLowerCase()),
        );
        if (!comments.length) return <Empty title="No comments yet">What raters write is listed here.</Empty>;
        return (
          <>
            <div className="toolbar">
              <SearchBox label="Search comments" value={search} onChange={setSearch} />
              <span className="muted">{plural(found.length, 'comment')}</span>
            </div>
            <VirtualList
              label="Comments"
              count={found.length}
              rowHeight={50}
              renderRow={(at) => {
                const { comment, system, versus, input, rater, question } = found[at];
                return (
                  <>
                    <p className="any-break" dir="auto">
                      {comment}
                    </p>
                    <small className="muted">
                      {[versus ? `${system} and ${versus}` : system, input, rater, question].join(' · ')}
                    </small>
                  </>
                );
              }}
            />
          </>
        );
      }}
    </Loaded>
  );
}
