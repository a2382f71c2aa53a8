import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCount } from '../../main/common/counts.ts';
import { STATUS_FILTERS } from '../../main/model/corpus.ts';
import type { Origin } from '../../main/model/origin.ts';
import { Button } from '../components/Button.tsx';
import { Select } from '../components/fields.tsx';
import type { OutputOf } from '../core/client.ts';
import { languageName } from '../core/language-name.ts';
import { setParams } from '../core/route.ts';
import { OriginSelect, originNamed } from '../drafts/OriginSelect.tsx';

/** These come from links on other screens, and have no list of their own. */
const LINKED = { entity: 'Entity', shapeType: 'Shape type', depth: 'Depth' } as const;
const NAMES = [
  'q',
  'category',
  'size',
  'shape',
  'property',
  'status',
  'lang',
  'entity',
  'shapeType',
  'depth',
] as const;

export type Filter = Partial<Record<(typeof NAMES)[number], string>> & { origin?: Origin };

export function filterOf(params: URLSearchParams): Filter {
  const origin = originNamed(params.get('origin'));
  return {
    ...Object.fromEntries(NAMES.flatMap((name) => (params.get(name) ? [[name, params.get(name)]] : []))),
    ...(origin && { origin }),
  };
}

export function Filters({
  filter,
  options,
}: {
  filter: Filter;
  options: OutputOf<'corpus.filters'>;
}): ReactNode {
  const select = (
    name: keyof Filter,
    label: string,
    values: { value: string; count?: number }[],
    nameOf = (value: string): string => value,
  ): ReactNode => {
    const value = filter[name] ?? '';
    const listed =
      value && !values.some((choice) => choice.value === value) ? [{ value, count: 0 }, ...values] : values;
    const choices = listed.map((choice) => ({
      value: choice.value,
      label: nameOf(choice.value) + (choice.count ? ` (${formatCount(choice.count)})` : ''),
    }));
    return (
      <Select
        label={label}
        value={value}
        options={[{ value: '', label: `Any ${label.toLowerCase()}` }, ...choices]}
        onChange={(chosen) => setParams({ [name]: chosen, entry: null })}
      />
    );
  };
  return (
    <div className="toolbar corpus-filters">
      {select('category', 'Category', options.categories)}
      {select('size', 'Size', options.sizes, (size) => (size === '1' ? '1 triple' : `${size} triples`))}
      {select('shape', 'Shape', options.shapes)}
      {select('property', 'Property', options.properties)}
      {select(
        'status',
        'Status',
        STATUS_FILTERS.map((value) => ({ value })),
        (status) => status.replaceAll('-', ' '),
      )}
      {(options.languages.length > 1 || filter.lang) &&
        select('lang', 'Language', options.languages, languageName)}
      <OriginSelect
        value={filter.origin}
        onChange={(origin) => setParams({ origin: origin ?? null, entry: null })}
      />
      {(Object.keys(LINKED) as (keyof typeof LINKED)[]).map(
        (name) =>
          filter[name] && (
            <Button
              key={name}
              icon={X}
              title="Take this filter off"
              onClick={() => setParams({ [name]: null })}
            >
              {`${LINKED[name]}: ${filter[name]}`}
            </Button>
          ),
      )}
    </div>
  );
}
