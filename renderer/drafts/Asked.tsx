import type { ReactNode } from 'react';
import type { Message } from '../../main/tools/drafts/prompt.ts';
import type { OutputOf } from '../core/client.ts';
import './drafts.css';

const ROLE_TITLES = { system: 'Standing instructions', user: 'For this task' };

export function Messages({ messages }: { messages: Message[] }): ReactNode {
  return messages.map(({ role, content }) => (
    <div key={role} className="stack tight">
      <small className="muted">{ROLE_TITLES[role]}</small>
      <pre className="draft-message" dir="auto">
        {content}
      </pre>
    </div>
  ));
}

/** How a draft was asked for. */
export function Asked({ prompt, settings }: Pick<OutputOf<'text.origin'>, 'prompt' | 'settings'>): ReactNode {
  if (!prompt || !settings)
    return <p className="muted">It was made elsewhere, so its prompt and settings are not known.</p>;
  const { endpoint, temperature, maxTokens, seed } = settings;
  return (
    <details>
      <summary>Prompt and settings</summary>
      <div className="stack">
        <small className="muted any-break">
          {endpoint} · temperature {temperature ?? 'as the server has it'} · at most {maxTokens} tokens
          {seed !== undefined && ` · seed ${seed}`}
        </small>
        <Messages messages={prompt} />
      </div>
    </details>
  );
}
