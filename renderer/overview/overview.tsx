import type { ReactNode } from 'react';
import { Button } from '../components/Button.tsx';
import { Panel } from '../components/Page.tsx';
import { useOperation } from '../core/queries.ts';
import { goTo, linkTo } from '../core/route.ts';
import type { Section } from '../core/screens.ts';
import { importCorpus } from '../corpus/ImportDialog.tsx';
import { importKb } from '../kb/ImportDialog.tsx';
import './overview.css';

const STAGES = [
  ['kb', 'Knowledge base', 'Load RDF or a table of triples.'],
  ['select', 'Select', 'Get a varied set of triple trees, within a budget.'],
  ['clarify', 'Clarify', 'Give unclear properties better names.'],
  ['write', 'Write', 'Say single triples, then merge the sentences.'],
  ['vote', 'Vote', 'Rate each text blind, on three questions.'],
  ['adjudicate', 'Adjudicate', 'Rule on the texts in doubt.'],
  ['measure', 'Measure', 'See how varied the corpus is.'],
  ['release', 'Release', 'Freeze, split and export it.'],
];

function FirstSteps(): ReactNode {
  const isEmpty = useOperation('corpus.filters', {}).data?.categories.length === 0;
  const hasKb = Boolean(useOperation('kb.categories', isEmpty ? {} : null).data?.categories.length);
  if (!isEmpty) return null;
  return (
    <Panel title={hasKb ? 'Next: select inputs' : 'Start here'}>
      <div className="row wrap">
        {hasKb ? (
          <Button tone="primary" onClick={() => goTo('select')}>
            Select inputs
          </Button>
        ) : (
          <Button tone="primary" onClick={() => importKb().then(() => goTo('kb'))}>
            Load a knowledge base…
          </Button>
        )}
        <Button onClick={() => importCorpus()}>Import a corpus to repair or extend…</Button>
      </div>
      <ol className="first-steps">
        {STAGES.map(([screen, title, what]) => (
          <li key={screen}>
            <a href={linkTo(screen)}>{title}</a> <span className="muted">{what}</span>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

export const sections: Section[] = [{ title: 'First steps', order: 0, component: FirstSteps }];
