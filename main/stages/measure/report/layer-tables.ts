import { sum } from '../../../common/collections.ts';
import { formatCount, plural } from '../../../common/counts.ts';
import { FORMS, LAYER_ORIGINS } from '../../../model/layers.ts';
import type { LanguageMeasures } from '../statistics.ts';
import type { LayerFigures, Variety } from '../text/layers.ts';
import { languageId } from './summary-tables.ts';
import { type Cell, decimal, share, type Table } from './table.ts';

const shareOf = (part: number, whole: number): Cell => share(whole ? part / whole : null);

function sourceNote({ source, texts, origins }: LayerFigures, all: number): string {
  const among = `${formatCount(texts)} of ${plural(all, 'text')}`;
  if (source === 'suggested')
    return `From a machine’s suggestions for ${among}, as none has confirmed layers.`;
  const makers = LAYER_ORIGINS.flatMap((origin) =>
    origins[origin] ? `${origin} ${formatCount(origins[origin])}` : [],
  );
  return `From the confirmed layers of ${among} (${makers.join(', ')}).`;
}

/** Each says which layers it rests on. */
export function layerTables({ language, texts, layers }: LanguageMeasures): Table[] {
  if (!layers) return [];
  const { firstMentions, laterMentions, sentences, variety } = layers;
  const note = sourceNote(layers, texts);
  const mentions = (name: string, counts: LayerFigures['firstMentions']): Cell[] => {
    const all = sum(Object.values(counts));
    return [name, all, ...FORMS.map((form) => shareOf(counts[form], all))];
  };
  const pairs = (name: string, { pairs: all, different }: Variety): Cell[] => [
    name,
    all,
    shareOf(different, all),
  ];
  return [
    {
      id: `mentions-${languageId(language)}`,
      title: `Forms of reference (${language})`,
      header: ['Mention', 'References', ...FORMS.map((form) => form[0].toUpperCase() + form.slice(1))],
      rows: [mentions('First', firstMentions), mentions('Later', laterMentions)],
      note,
    },
    {
      id: `aggregation-${languageId(language)}`,
      title: `Triples in a sentence (${language})`,
      header: [
        'Layers',
        'Sentences',
        'Mean',
        ...sentences.map((_, size) => `${size}${size + 1 === sentences.length ? ' or more' : ''}`),
      ],
      rows: [
        [
          layers.source,
          sum(sentences),
          decimal(layers.triplesPerSentence),
          ...sentences.map((count) => shareOf(count, sum(sentences))),
        ],
      ],
      note,
    },
    {
      id: `variety-${languageId(language)}`,
      title: `Variety among an entry’s texts (${language})`,
      header: ['Compared by', 'Pairs of texts', 'That differ'],
      rows: [
        pairs('Order of triples', variety.orders),
        pairs('Split into sentences', variety.splits),
        pairs('Template', variety.templates),
      ],
      note: `${plural(layers.distinctTemplates, 'distinct template')}. ${note}`,
    },
  ];
}
