import { recordTable, references } from '../001/record-table.ts';

const MARKED = `revision TEXT NOT NULL, wording TEXT NOT NULL, triples JSON_TEXT NOT NULL, marks JSON_TEXT NOT NULL`;

export const layersSchema: string = `
  ${recordTable(
    'annotations',
    `text TEXT NOT NULL ${references('texts')},
     annotator TEXT NOT NULL,
     basis TEXT NOT NULL,
     origin TEXT NOT NULL,
     ${MARKED},
     settles JSON_TEXT,
     enrichment JSON_TEXT,
     unaligned JSON_TEXT,
     seconds REAL`,
  )}
  CREATE INDEX annotations_by_text ON annotations (text);
  CREATE INDEX annotations_by_annotator ON annotations (annotator);
  CREATE INDEX annotations_unaligned ON annotations (text) WHERE unaligned IS NOT NULL;

  -- It has no foreign key, so that a suggestion never keeps a writer from undoing their text.
  ${recordTable('layer_suggestions', MARKED)}

  ${recordTable('span_layers', 'name TEXT NOT NULL, labels JSON_TEXT NOT NULL, removed BOOLEAN NOT NULL')}

  -- Derived: how far each text's layers have come. A text without any has no row.
  CREATE TABLE layer_state (
    id TEXT NOT NULL PRIMARY KEY,
    state TEXT NOT NULL,
    urgency INTEGER NOT NULL,
    reviews INTEGER NOT NULL,
    reviewers JSON_TEXT NOT NULL
  );
  CREATE INDEX layer_state_by_urgency ON layer_state (urgency DESC, id, state, reviews);
  CREATE INDEX layer_state_by_state ON layer_state (state, reviews);
`;
