import type { ReadDb } from '../../../../db/connection.ts';
import { formatCount, plural } from '../../../common/counts.ts';
import type { Section, Summary } from '../../../corpus/releases/snapshot.ts';
import { LAYER_ORIGINS, type LayerOrigin } from '../../../model/layers.ts';
import { layerAgreement } from '../../annotate/agreement.ts';
import { ownLayers } from '../../annotate/definitions.ts';

const MAKERS: Record<LayerOrigin, string> = {
  person: 'Made or corrected by a person',
  'post-edited': 'Suggested by a machine, and corrected by a person',
  machine: 'Made by a machine, and accepted unchanged',
  imported: 'Imported',
};

/** None for a release without layers. Annotators are not named. */
export function layersSections(db: ReadDb, { layers, texts }: Summary): Section[] {
  if (!layers) return [];
  const own = ownLayers(db).map(
    ({ name, labels }) => `${name} (${labels.map((label) => label.name).join(', ')})`,
  );
  const agreement = layerAgreement(db).flatMap((pair, at) =>
    pair.layers.map(({ layer, f1 }) => [String(at + 1), formatCount(pair.texts), layer, f1.toFixed(2)]),
  );
  return [
    {
      title: 'Layers',
      paragraphs: [
        'Layers mark references, sentences and wordings. The enriched and JSON Lines exports hold them, with offsets in code points.',
        ...(own.length ? [`The project’s own layers: ${own.join('; ')}.`] : []),
        ...(agreement.length ? ['Agreement is over all the project’s texts that two people reviewed.'] : []),
      ],
      tables: [
        [
          ['Layers', `Of ${plural(texts, 'text')}`],
          ...LAYER_ORIGINS.map((origin) => [MAKERS[origin], formatCount(layers[origin] ?? 0)]),
        ],
        ...(agreement.length
          ? [[['Pair of annotators', 'Texts', 'Layer', 'F1 on spans'], ...agreement]]
          : []),
      ],
    },
  ];
}
