import { recordTable, references } from '../001/record-table.ts';

export const systemsSchema: string = `
  ${recordTable(
    'test_sets',
    `name TEXT NOT NULL,
     source TEXT NOT NULL,
     part TEXT NOT NULL,
     language TEXT NOT NULL,
     inputs INTEGER NOT NULL,
     seen JSON_TEXT,
     removed BOOLEAN NOT NULL`,
  )}

  ${recordTable(
    'test_set_inputs',
    `inputs JSON_TEXT NOT NULL, layout JSON_TEXT NOT NULL, FOREIGN KEY (id) ${references('test_sets')}`,
  )}

  ${recordTable('systems', `testSet TEXT NOT NULL ${references('test_sets')}, name TEXT NOT NULL, removed BOOLEAN NOT NULL`)}
  CREATE INDEX systems_by_test_set ON systems (testSet);

  ${recordTable('system_outputs', `outputs JSON_TEXT NOT NULL, FOREIGN KEY (id) ${references('systems')}`)}

  -- Local. A system's outputs never change, so only another build or judge can outdate a row.
  CREATE TABLE system_tallies (
    system TEXT NOT NULL,
    kind TEXT NOT NULL,
    version TEXT NOT NULL,
    tallies JSON_TEXT NOT NULL,
    PRIMARY KEY (system, kind)
  );
`;
