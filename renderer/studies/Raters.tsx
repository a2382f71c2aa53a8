import { type ReactNode, useState } from 'react';
import { formatCount, plural } from '../../main/common/counts.ts';
import { FAILED_CHECKS } from '../../main/tools/study/labels.ts';
import type { StudySummary } from '../../main/tools/study/operations.ts';
import type { RaterRecord } from '../../main/tools/study/raters.ts';
import { Badge } from '../components/Badge.tsx';
import { Button } from '../components/Button.tsx';
import { SearchBox } from '../components/fields.tsx';
import { Empty, Loaded } from '../components/Page.tsx';
import { ask } from '../components/questions.tsx';
import { VirtualList } from '../components/VirtualList.tsx';
import { useJobResult } from '../core/jobs.ts';
import { act } from '../core/queries.ts';

async function exclude(study: string, records: RaterRecord[]): Promise<void> {
  const reason = await ask({
    title: `Exclude ${records.length === 1 ? records[0].rater : plural(records.length, 'rater')}`,
    label: 'Reason',
    hint: 'Their ratings are kept but do not count, and their places go to others. Results say how many were left out.',
    initial: records.every(({ checksFailed }) => checksFailed) ? FAILED_CHECKS : '',
    submit: 'Exclude',
  });
  if (reason) await act('studies.exclude', { study, raters: records.map(({ rater }) => rater), reason });
}

function Row({
  rater,
  ratings,
  checks,
  checksFailed,
  medianSeconds,
  neverVaries,
  excluded,
}: RaterRecord): ReactNode {
  return (
    <div className="study-rater">
      <bdi className="clip">{rater}</bdi>
      <span className="numeric">{formatCount(ratings)}</span>
      <span className="numeric">{checks ? `${checksFailed} of ${checks}` : '–'}</span>
      <span className="numeric">{medianSeconds === null ? '–' : `${medianSeconds.toFixed(0)} s`}</span>
      <span className="row">
        {neverVaries && <Badge tone="warn">never varies</Badge>}
        {excluded !== null && <Badge tone="bad">excluded</Badge>}
        <bdi className="clip muted">{excluded}</bdi>
      </span>
    </div>
  );
}

function RaterList({ study, raters }: { study: string; raters: RaterRecord[] }): ReactNode {
  const [search, setSearch] = useState('');
  const [name, setName] = useState<string>();
  const found = raters.filter(({ rater }) => rater.toLowerCase().includes(search.toLowerCase()));
  const at = Math.max(
    0,
    found.findIndex(({ rater }) => rater === name),
  );
  const chosen = found.at(at);
  const failing = raters.filter(({ checksFailed, excluded }) => checksFailed && excluded === null);
  return (
    <>
      <div className="toolbar">
        <SearchBox label="Search raters" value={search} onChange={setSearch} />
        <span className="grow muted">{plural(found.length, 'rater')}</span>
        {failing.length > 0 && (
          <Button onClick={() => exclude(study, failing)}>
            Exclude all who failed a check ({failing.length})…
          </Button>
        )}
        {chosen && chosen.excluded !== null ? (
          <Button
            hotkey="x"
            onClick={() => act('studies.exclude', { study, raters: [chosen.rater], reason: null })}
          >
            Readmit
          </Button>
        ) : (
          <Button hotkey="x" disabled={!chosen} onClick={() => chosen && exclude(study, [chosen])}>
            Exclude…
          </Button>
        )}
      </div>
      <div className="study-rater heading">
        <span>Rater</span>
        <span className="numeric">Ratings</span>
        <span className="numeric">Checks failed</span>
        <span className="numeric">Median time</span>
      </div>
      <VirtualList
        label="Raters"
        stepThrough="rater"
        count={found.length}
        selected={at}
        onSelect={(index) => setName(found[index].rater)}
        renderRow={(index) => <Row {...found[index]} />}
      />
    </>
  );
}

export function Raters({ study }: { study: StudySummary }): ReactNode {
  return (
    <Loaded query={useJobResult('studies.raters', { study: study.id })}>
      {({ raters }) =>
        raters.length ? (
          <RaterList study={study.id} raters={raters} />
        ) : (
          <Empty title="Nobody has answered yet">
            Raters are listed here, with their attention checks and times.
          </Empty>
        )
      }
    </Loaded>
  );
}
