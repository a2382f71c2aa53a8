import { type ReactNode, useRef, useState } from 'react';
import { doneInWords } from '../../main/tools/lab/labels.ts';
import { Button } from '../components/Button.tsx';
import { Select } from '../components/fields.tsx';
import { Empty, Loaded, Page } from '../components/Page.tsx';
import type { OutputOf } from '../core/client.ts';
import { useKept } from '../core/kept.ts';
import { languageName } from '../core/language-name.ts';
import { GuidelinesButton } from '../write/GuidelinesButton.tsx';
import { trouble, useDeskQuery } from './connection.ts';
import { Errands } from './Errands.tsx';
import { REFUSED, useOutbox } from './outbox.ts';
import { Rating } from './Rating.tsx';
import { Writing } from './Writing.tsx';
import './desk.css';

interface DeskProps {
  role: string;
  name: string;
  project: string;
  /** In place of the person's name and progress. */
  header?: ReactNode;
  /** In place of the message that no task is left. */
  whenEmpty?: ReactNode;
  /** After each answer that the server has taken or refused. */
  onAnswered?(): void;
}

const dayInWords = (day: string): string =>
  new Date(day).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

function Progress({
  role,
  name,
  done,
  due,
}: Pick<DeskProps, 'role' | 'name'> & OutputOf<'desk.state'>): ReactNode {
  return (
    <span className="muted" role="status">
      <bdi>{name}</bdi> · {doneInWords(role, done)}
      {due && ` · due ${dayInWords(due)}`}
    </span>
  );
}

function RefusedText(): ReactNode {
  const [text, setText] = useKept<string>(REFUSED);
  return (
    text && (
      <div className="callout warn row wrap">
        <span className="grow">
          This text of yours was not saved: <q dir="auto">{text}</q>
        </span>
        <Button onClick={() => setText(undefined)}>Discard it</Button>
      </div>
    )
  );
}

/** The whole page of someone whose link gives them tasks. */
export function Desk({ role, name, project, header, whenEmpty, onAnswered }: DeskProps): ReactNode {
  const query = useDeskQuery('desk.state', {}, ({ banned }) => banned);
  const state = query.data;
  const page = useRef<HTMLElement>(null);
  const { give, waiting } = useOutbox(() => {
    // On a phone, the last question lies below the next task's triples.
    if (role !== 'writer') page.current?.scrollTo(0, 0);
    onAnswered?.();
  });
  const problem = trouble.useState();
  const [language, setLanguage] = useState('');

  const work = ({ banned, questions }: OutputOf<'desk.state'>): ReactNode => {
    if (banned)
      return <Empty title="You cannot work in this project">A curator has set your work aside.</Empty>;
    if (role === 'rater') return <Rating {...{ questions, give, whenEmpty }} />;
    if (role !== 'writer') return <Errands {...{ give, whenEmpty }} />;
    return <Writing language={language || undefined} {...{ give, whenEmpty }} />;
  };
  return (
    <main ref={page} className="desk">
      <Page
        fill
        title={project}
        tools={header ?? (state && <Progress {...{ role, name }} {...state} />)}
        actions={
          state && (
            <>
              {role === 'writer' && state.languages.length > 1 && (
                <Select
                  label="Language"
                  value={language}
                  onChange={setLanguage}
                  options={[
                    { value: '', label: 'Any of my languages' },
                    ...state.languages.map((code) => ({ value: code, label: languageName(code) })),
                  ]}
                />
              )}
              {role !== 'evaluator' && <GuidelinesButton guidelines={state.guidelines} />}
            </>
          )
        }
      >
        {problem && (
          <p className="callout warn" role="alert">
            {problem}
          </p>
        )}
        <RefusedText />
        {waiting ? (
          <Empty title="Your answer is kept">
            It is sent as soon as the server takes it, even if you reload this page.{' '}
            {waiting.text && <q dir="auto">{waiting.text}</q>}
          </Empty>
        ) : (
          <Loaded query={query}>{work}</Loaded>
        )}
      </Page>
    </main>
  );
}
