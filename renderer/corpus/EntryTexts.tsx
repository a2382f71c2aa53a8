import { Highlighter, History, Pencil, Plus, RotateCcw, Sparkles, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, StatusBadge } from '../components/Badge.tsx';
import { Button } from '../components/Button.tsx';
import { act } from '../core/queries.ts';
import { goTo } from '../core/route.ts';
import { showOrigin } from '../drafts/OriginDialog.tsx';
import { showTextDialog } from './TextDialog.tsx';
import { showTextHistory } from './TextHistory.tsx';
import type { Entry, EntryText } from './types.ts';

function TextItem({ entry, own, number }: { entry: Entry; own: EntryText; number: number }): ReactNode {
  const { id, text, lang, author, status, outOfDate, source, revision } = own;
  return (
    <li>
      <p className="prose" dir="auto" lang={lang}>
        {status ? text : <s className="muted">{text}</s>}
      </p>
      <div className="row">
        {status ? <StatusBadge status={status} outOfDate={outOfDate} /> : <Badge>removed</Badge>}
        {source && (
          <Badge tone={source.changed ? 'warn' : 'plain'} title={source.text}>
            {source.removed
              ? 'its source was removed'
              : source.changed
                ? 'its source has changed'
                : 'translation'}
          </Badge>
        )}
        {own.model && <Badge title={own.model}>{own.origin}</Badge>}
        <small className="muted grow clip">
          <bdi>{author}</bdi> · {lang}
        </small>
        {own.model && (
          <Button
            tone="quiet"
            icon={Sparkles}
            aria-label={`Origin of text ${number}`}
            onClick={() => showOrigin(id)}
          />
        )}
        {status && (
          <Button
            tone="quiet"
            icon={Pencil}
            hotkey={number < 10 ? String(number) : undefined}
            aria-label={`Edit text ${number}`}
            onClick={() => showTextDialog(entry, own)}
          />
        )}
        {status && (
          <Button
            tone="quiet"
            icon={Highlighter}
            aria-label={`Layers of text ${number}`}
            onClick={() => goTo('annotate', { text: id })}
          />
        )}
        <Button
          tone="quiet"
          icon={History}
          aria-label={`History of text ${number}`}
          onClick={() => showTextHistory(entry.id, own)}
        />
        <Button
          tone="quiet"
          icon={status ? Trash2 : RotateCcw}
          aria-label={`${status ? 'Remove' : 'Restore'} text ${number}`}
          onClick={() => act('text.remove', { id, revision, removed: status !== null })}
        />
      </div>
    </li>
  );
}

export function EntryTexts({ entry }: { entry: Entry }): ReactNode {
  return (
    <>
      <div className="row">
        <h2 className="grow">Texts</h2>
        <Button icon={Plus} hotkey="a" onClick={() => showTextDialog(entry, null)}>
          Add a text
        </Button>
      </div>
      {entry.texts.length ? (
        <ol className="entry-texts" aria-label="Texts">
          {entry.texts.map((text, index) => (
            <TextItem key={text.id} entry={entry} own={text} number={index + 1} />
          ))}
        </ol>
      ) : (
        <p className="muted">
          No text yet. Add one here, or let the Write queue serve this input to a writer.
        </p>
      )}
    </>
  );
}
