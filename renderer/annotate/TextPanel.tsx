import { type MouseEventHandler, type ReactNode, useEffect, useRef } from 'react';

/** It takes the focus, so that Enter decides the text, unless the user is stepping through the tabs. */
export function TextPanel({
  onMouseUp,
  children,
}: {
  onMouseUp?: MouseEventHandler;
  children: ReactNode;
}): ReactNode {
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!document.activeElement?.matches('[role=tab]:focus-visible'))
      panel.current?.focus({ preventScroll: true });
  }, []);
  return (
    <section
      ref={panel}
      className="panel layer-text"
      aria-label="The text"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys act on this text
      tabIndex={0}
      onMouseUp={onMouseUp}
    >
      {children}
    </section>
  );
}
