import { type ReactNode, useState } from 'react';
import { Empty, Loaded } from '../components/Page.tsx';
import { VirtualList } from '../components/VirtualList.tsx';
import { useOperation } from '../core/queries.ts';
import { goTo } from '../core/route.ts';

export function Unaligned(): ReactNode {
  const [selected, setSelected] = useState(0);
  return (
    <Loaded query={useOperation('layers.unaligned', {})}>
      {({ unaligned }) =>
        unaligned.length ? (
          <>
            <p className="toolbar muted">
              Imported files say this of a text, and it found no place there. Exports keep it until the layers
              are corrected. Enter opens the text.
            </p>
            <VirtualList
              label="Unaligned references and triples"
              count={unaligned.length}
              rowHeight={52}
              selected={selected}
              onSelect={setSelected}
              onActivate={(at) => goTo('annotate', { tab: 'unaligned', text: unaligned[at].text })}
              renderRow={(at) => {
                const { kind, term, words, wording } = unaligned[at];
                return (
                  <>
                    <div className="clip">
                      {kind} <bdi>{term}</bdi> <bdi>{words && `“${words}”`}</bdi>
                    </div>
                    <div className="clip muted" dir="auto">
                      {wording}
                    </div>
                  </>
                );
              }}
            />
          </>
        ) : (
          <Empty title="Nothing is unaligned">
            What an import of enriched WebNLG cannot place is listed here.
          </Empty>
        )
      }
    </Loaded>
  );
}
