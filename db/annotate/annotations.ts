import type { Pairing } from '../../main/model/layers.ts';
import type { ReadDb } from '../connection.ts';
import { layoutOf } from '../records.ts';
import { type AnnotationRow, annotations, type LayerState } from './tables.ts';

/** Without those of people who are banned. */
export function annotationsOf(db: ReadDb, texts: readonly string[]): AnnotationRow[] {
  return db.all(
    `SELECT id, ${layoutOf(db, annotations.name).list} FROM annotations
     WHERE text IN (SELECT value FROM json_each(?)) AND annotator NOT IN (SELECT id FROM bans)
     ORDER BY text, annotator, id`,
    [texts],
  );
}

export const textsAnnotatedBy = (db: ReadDb, person: string): string[] =>
  db.column('SELECT DISTINCT text FROM annotations WHERE annotator = ?', [person]);

export const hasAnnotations = (db: ReadDb): boolean => !!db.get('SELECT 1 FROM annotations');

export const hasAnyLayers = (db: ReadDb): boolean =>
  hasAnnotations(db) || !!db.get('SELECT 1 FROM layer_suggestions');

/** A text as it stands, with its input. */
export interface PlacedText extends Pairing {
  id: string;
  entry: string;
  category: string;
  language: string;
  revision: string;
}

/** Nothing for a text that is removed, or whose input is retired. */
export function placedText(db: ReadDb, id: string): PlacedText | undefined {
  return db.get(
    `SELECT t.id, t.entry, e.category, s.language, t.revision, t.text AS wording, e.triples
     FROM texts t CROSS JOIN text_state s ON s.id = t.id CROSS JOIN entry_state e ON e.id = t.entry
     WHERE t.id = ? AND NOT e.retired`,
    [id],
  );
}

export function textsInStates(db: ReadDb, states: readonly LayerState[]): string[] {
  return db.column('SELECT id FROM layer_state WHERE state IN (SELECT value FROM json_each(?)) ORDER BY id', [
    states,
  ]);
}

export const textsReviewedTwice = (db: ReadDb): string[] =>
  db.column(`SELECT id FROM layer_state WHERE state IN ('disputed', 'reviewed') AND reviews > 1 ORDER BY id`);

export function stateCounts(db: ReadDb): Map<LayerState, number> {
  return new Map(db.tuples<[LayerState, number]>('SELECT state, count(*) FROM layer_state GROUP BY state'));
}

export const liveTextCount = (db: ReadDb): number =>
  db.value<number>(
    `SELECT (SELECT count(*) FROM text_state)
       - (SELECT count(*) FROM entry_state e CROSS JOIN text_state s ON s.entry = e.id WHERE e.retired)`,
  ) ?? 0;

/** Imported texts with something left unaligned, that nobody has reviewed since. */
export function unalignedImports(db: ReadDb): Pick<AnnotationRow, 'text' | 'wording' | 'unaligned'>[] {
  return db.all(
    `SELECT a.text, a.wording, a.unaligned FROM annotations a CROSS JOIN layer_state l ON l.id = a.text
     WHERE a.unaligned IS NOT NULL AND l.reviews = 0 ORDER BY a.text`,
  );
}

export const entitiesInUse = (db: ReadDb): string[] =>
  db.column('SELECT subject FROM entry_triples UNION SELECT object FROM entry_triples');

export const propertiesInUse = (db: ReadDb): string[] =>
  db.column('SELECT DISTINCT property FROM entry_triples');
