import { type ReactNode, useState } from 'react';
import { formatCount, plural } from '../../main/common/counts.ts';
import { BUILT_IN_LAYERS, FORMS } from '../../main/model/layers.ts';
import { Checkbox, SearchBox, Select } from '../components/fields.tsx';
import { Empty, Loaded } from '../components/Page.tsx';
import { VirtualList } from '../components/VirtualList.tsx';
import { useJobResult } from '../core/jobs.ts';
import { useOperation } from '../core/queries.ts';
import { goTo, setParams, useRoute } from '../core/route.ts';

const MOST_LINES = 5000;
const FORMS_SHOWN = 8;

export function Concordance(): ReactNode {
  const { params } = useRoute();
  const [entity, property, label] = ['entity', 'property', 'label'].map((name) => params.get(name) ?? '');
  const suggested = params.has('suggested');
  const isAsked = Boolean(entity.trim() || property.trim() || label);
  const found = useJobResult(
    'layers.concordance',
    isAsked ? { entity, property, label, suggested, limit: MOST_LINES } : null,
  );
  const own = useOperation('layers.settings', {}).data?.layers ?? [];
  const labels = [
    ...FORMS,
    ...Object.values(BUILT_IN_LAYERS),
    ...own.flatMap((layer) => [layer.name, ...layer.labels.map(({ name }) => name)]),
  ];
  const [selected, setSelected] = useState(-1);
  return (
    <>
      <div className="toolbar">
        <SearchBox label="Property" value={property} onChange={(value) => setParams({ property: value })} />
        <SearchBox label="Entity" value={entity} onChange={(value) => setParams({ entity: value })} />
        <Select
          label="Label"
          value={label}
          options={[{ value: '', label: 'Any label' }, ...new Set(labels)]}
          onChange={(value) => setParams({ label: value })}
        />
        <Checkbox
          label="Also unconfirmed suggestions"
          value={suggested}
          onChange={(value) => setParams({ suggested: value ? 1 : null })}
        />
      </div>
      {isAsked ? (
        <Loaded query={found}>
          {({ total, lines, forms }) =>
            total ? (
              <>
                <p className="toolbar" role="status">
                  <strong>
                    {total > lines.length && `${formatCount(lines.length)} of `}
                    {plural(total, 'hit')}
                  </strong>
                  {forms.slice(0, FORMS_SHOWN).map(({ words, count }) => (
                    <span key={words} className="badge plain">
                      <bdi>{words}</bdi> × {formatCount(count)}
                    </span>
                  ))}
                </p>
                <VirtualList
                  label="Hits"
                  count={lines.length}
                  selected={selected}
                  onSelect={setSelected}
                  onActivate={(at) =>
                    goTo('annotate', { ...Object.fromEntries(params), text: lines[at].text })
                  }
                  renderRow={(at) => {
                    const line = lines[at];
                    return (
                      <div className="concordance-line" lang={line.language} dir="auto">
                        <span className="before">{line.before}</span>
                        <span className="clip">
                          <mark>{line.words}</mark>
                          {line.after}
                        </span>
                        <span className="clip muted" title={line.label}>
                          {line.confirmed ? '' : 'suggested: '}
                          {line.label}
                        </span>
                      </div>
                    );
                  }}
                />
              </>
            ) : (
              <Empty title="No hits">
                {suggested ? 'Try a part of the name.' : 'Only confirmed layers were searched.'}
              </Empty>
            )
          }
        </Loaded>
      ) : (
        <Empty title="Search the layers">
          Give an entity to see how texts refer to it, a property to see how they word it, or a label.
        </Empty>
      )}
    </>
  );
}
