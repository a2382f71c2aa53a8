import type { TextStatus } from '../../main/model/corpus.ts';
import type { Origin } from '../../main/model/origin.ts';
import { isUnnamed, type Triple } from '../../main/model/triple.ts';
import type { ReadDb } from '../connection.ts';
import { originSql } from '../origin/origins.ts';

/** Every subject and object that has a name, with its number of inputs. Most used first. */
export function entityCounts(db: ReadDb, category: string | null): [entity: string, inputs: number][] {
  const uses = (column: string): string =>
    `SELECT t.${column} AS entity, s.triplesKey FROM entry_triples t CROSS JOIN entry_state s ON s.id = t.entry
     WHERE NOT s.retired AND (@category IS NULL OR s.category = @category)`;
  return db
    .tuples<[string, number]>(
      `SELECT entity, count(*) AS inputs FROM (${uses('subject')} UNION ${uses('object')})
     GROUP BY entity ORDER BY inputs DESC, entity`,
      { category },
    )
    .filter(([entity]) => !isUnnamed(entity));
}

export interface TermText {
  entry: string;
  category: string;
  triples: Triple[];
  text: string;
  lang: string | null;
  status: TextStatus;
  origin: Origin;
}

export function textsOfTerm(db: ReadDb, kind: 'property' | 'entity', term: string): TermText[] {
  const holds = kind === 'property' ? 'property = @term' : '@term IN (subject, object)';
  return db.all(
    `SELECT s.id AS entry, s.category, s.triples, t.text, t.lang, v.status, ${originSql('t', 'o')} AS origin
     FROM (SELECT DISTINCT entry FROM entry_triples WHERE ${holds}) found
     CROSS JOIN entry_state s ON s.id = found.entry CROSS JOIN texts t ON t.entry = s.id
     CROSS JOIN text_state v ON v.id = t.id LEFT JOIN origin_state o ON o.id = t.id WHERE NOT s.retired`,
    { term },
  );
}
