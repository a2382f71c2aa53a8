import * as z from 'zod';
import { spanLayers } from '../../../db/annotate/tables.ts';
import type { ReadDb } from '../../../db/connection.ts';
import type { Edit } from '../../../db/edit.ts';
import { allRecords, findRecord } from '../../../db/records.ts';
import { compareText } from '../../common/collections.ts';
import { UserError } from '../../common/errors.ts';
import { contentId } from '../../common/ids.ts';
import { resolveName } from '../../common/names.ts';
import { BUILT_IN_LAYERS, EDITOR_KEYS, type SpanLayer } from '../../model/layers.ts';
import { setting } from '../../project/settings.ts';

/** How many people review each text. */
export const annotatorsWanted = setting('layers.annotators', z.int().min(1).max(5), 1);

const MOST_LABELS = 50;
const named = (what: string) =>
  z
    .string()
    .trim()
    .normalize()
    .min(1, `Give the ${what} a name.`)
    .max(60)
    .regex(/^\P{Cc}*$/u, `The name of a ${what} must be one line.`);

export const layerDefinition = z.object({
  name: named('layer'),
  labels: z
    .array(
      z.object({
        name: named('label'),
        key: z
          .string()
          .trim()
          .toLowerCase()
          .regex(/^[a-z]$/, 'A key is one letter from A to Z.')
          .nullable()
          .default(null),
      }),
    )
    .min(1, 'Give the layer at least one label.')
    .max(MOST_LABELS),
});

const layerId = (name: string): string => contentId('span layer', name.toLowerCase());

export function ownLayers(db: ReadDb): SpanLayer[] {
  return allRecords(db, spanLayers)
    .filter(({ removed }) => !removed)
    .map(({ name, labels }) => ({ name, labels }))
    .sort((a, b) => compareText(a.name, b.name));
}

/** Creates a layer, or replaces its labels. Spans that have a label which is dropped keep it. */
export function defineLayer(db: Edit, { name, labels }: SpanLayer): SpanLayer {
  const id = layerId(name);
  if (Object.values<string>(BUILT_IN_LAYERS).includes(name.toLowerCase()))
    throw new UserError(`Every project has the layer “${name.toLowerCase()}”. Choose another name.`);
  const uses = new Map(
    ownLayers(db)
      .filter((other) => layerId(other.name) !== id)
      .flatMap((other) => other.labels.map((label) => [label.key, `${other.name}: ${label.name}`] as const)),
  );
  const names = new Set<string>();
  for (const label of labels) {
    if (names.has(label.name.toLowerCase())) throw new UserError(`The label “${label.name}” is there twice.`);
    names.add(label.name.toLowerCase());
    if (!label.key) continue;
    const key = label.key.toUpperCase();
    if (EDITOR_KEYS.includes(label.key))
      throw new UserError(
        `The editor needs the key ${key}. It keeps ${[...EDITOR_KEYS.toUpperCase()].join(', ')}.`,
      );
    if (uses.has(label.key)) throw new UserError(`The key ${key} is taken by “${uses.get(label.key)}”.`);
    uses.set(label.key, `${name}: ${label.name}`);
  }
  // Spans name their layer, so its first spelling stays.
  const layer = { name: findRecord(db, spanLayers, id)?.name ?? name, labels };
  db.put(spanLayers, { id, ...layer, removed: false });
  return layer;
}

/** Its spans stay in the texts that have them. */
export function removeLayer(db: Edit, asked: string): string {
  const layers = ownLayers(db);
  const name = resolveName(
    'layer',
    asked,
    layers.map((layer) => layer.name),
  );
  const labels = layers.find((layer) => layer.name === name)?.labels ?? [];
  db.put(spanLayers, { id: layerId(name), name, labels, removed: true });
  return name;
}

/** Defines what imported spans use, without keys. A layer that was removed stays so. */
export function addLabels(db: Edit, name: string, used: Iterable<string>): void {
  const row = findRecord(db, spanLayers, layerId(name)) ?? {
    id: layerId(name),
    name,
    labels: [],
    removed: false,
  };
  const added = [...new Set(used)].filter((label) => !row.labels.some((known) => known.name === label));
  const labels = [...row.labels, ...added.map((label) => ({ name: label, key: null }))];
  db.put(spanLayers, { ...row, labels: labels.slice(0, MOST_LABELS) });
}
