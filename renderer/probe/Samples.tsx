import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Triple } from '../../main/model/triple.ts';
import type { PlannedRun } from '../../main/tools/probe/results.ts';
import { runName, seedGroups } from '../../main/tools/probe/tables.ts';
import { Button } from '../components/Button.tsx';
import { Select } from '../components/fields.tsx';
import { Panel } from '../components/Page.tsx';
import { InputView } from '../components/tree/InputView.tsx';

/** In what the model reads and writes, only placeholders have capitals; a property ends in "=". */
function Tokens({ text }: { text: string }): ReactNode {
  return (
    <bdi>
      {text.split(/( )/).map((token, index) =>
        // biome-ignore lint/suspicious/noArrayIndexKey: a token is known only by its place
        /\p{Lu}/u.test(token) && !/[=(]$/.test(token) ? <mark key={index}>{token}</mark> : token,
      )}
    </bdi>
  );
}

/** Test inputs one at a time, with their references and what was made of them. */
export function Samples({ runs }: { runs: readonly PlannedRun[] }): ReactNode {
  const [name, setName] = useState(runName(runs[0]));
  const [wanted, setWanted] = useState(0);
  const run = runs.find((each) => runName(each) === name) ?? runs[0];
  const place = Math.min(wanted, run.samples.length - 1);
  const { triples, references, source, target, baseline, output } = run.samples[place];
  return (
    <Panel
      title="Samples from the test part"
      actions={
        <>
          <Select
            label="Corpus and delexicalisation"
            value={runName(run)}
            options={seedGroups(runs).map(([first]) => runName(first))}
            onChange={setName}
          />
          <Button
            icon={ChevronLeft}
            hotkey="k"
            aria-label="Previous sample"
            disabled={place === 0}
            repeats
            onClick={() => setWanted(place - 1)}
          />
          <span role="status">
            {place + 1} of {run.samples.length}
          </span>
          <Button
            icon={ChevronRight}
            hotkey="j"
            aria-label="Next sample"
            disabled={place === run.samples.length - 1}
            repeats
            onClick={() => setWanted(place + 1)}
          />
        </>
      }
    >
      <InputView
        height={180}
        triples={triples.map(([subject, property, object]): Triple => [subject, property, object || '–'])}
      />
      <dl className="probe-texts">
        {output !== undefined && (
          <>
            <dt>Model</dt>
            <dd>
              <Tokens text={output} />
            </dd>
          </>
        )}
        <dt>References</dt>
        <dd>
          {references.map((text) => (
            <p key={text} dir="auto">
              {text}
            </p>
          ))}
        </dd>
        <dt>Nearest training text</dt>
        <dd>
          <Tokens text={baseline} />
        </dd>
        <dt>Delexicalised input</dt>
        <dd>
          <Tokens text={source} />
        </dd>
        <dt>Delexicalised text</dt>
        <dd>
          <Tokens text={target} />
        </dd>
      </dl>
    </Panel>
  );
}
