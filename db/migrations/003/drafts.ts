import { recordTable, references } from '../001/record-table.ts';

export const draftsSchema: string = `
  ${recordTable('model_names', 'markedBy TEXT NOT NULL')}
  ${recordTable(
    'draft_runs',
    `model TEXT NOT NULL,
     endpoint TEXT NOT NULL,
     prompt JSON_TEXT NOT NULL,
     guidelines TEXT NOT NULL,
     settings JSON_TEXT NOT NULL,
     usage JSON_TEXT NOT NULL`,
  )}
  ${recordTable(
    'machine_drafts',
    `entry TEXT NOT NULL ${references('entries')},
     language TEXT NOT NULL,
     source JSON_TEXT,
     text TEXT NOT NULL,
     model TEXT NOT NULL,
     triplesKey TEXT,
     run TEXT ${references('draft_runs')},
     input JSON_TEXT,
     sentences JSON_TEXT,
     examples JSON_TEXT,
     discarded BOOLEAN NOT NULL`,
  )}
  CREATE INDEX machine_drafts_by_entry ON machine_drafts (entry, language);
  CREATE INDEX machine_drafts_by_run ON machine_drafts (run);
  CREATE INDEX translation_drafts_by_source ON translation_drafts (source, language);
  ${recordTable(
    'text_origins',
    `draft TEXT ${references('machine_drafts')}, words TEXT, model TEXT, sent BOOLEAN NOT NULL, pasted REAL`,
  )}
  CREATE INDEX text_origins_by_draft ON text_origins (draft);
  ${recordTable('packet_offers', `draft TEXT NOT NULL ${references('machine_drafts')}, words TEXT NOT NULL`)}
  CREATE INDEX packet_offers_by_draft ON packet_offers (draft);

  -- Local: for a row of \`drafts\`, the machine draft that its writer began from, and the words that they pasted.
  CREATE TABLE draft_makings (
    entry TEXT NOT NULL,
    language TEXT NOT NULL,
    person TEXT NOT NULL,
    about TEXT NOT NULL,
    offer JSON_TEXT,
    pastes JSON_TEXT NOT NULL,
    PRIMARY KEY (entry, language, person, about)
  );

  -- Local: a model's answers that are not published yet, and the tasks on which it has failed.
  CREATE TABLE staged_runs (id TEXT NOT NULL PRIMARY KEY, run JSON_TEXT NOT NULL);
  CREATE TABLE staged_drafts (id TEXT NOT NULL PRIMARY KEY, run TEXT NOT NULL, draft JSON_TEXT NOT NULL);
  CREATE TABLE failed_draft_tasks (id TEXT NOT NULL PRIMARY KEY, failures INTEGER NOT NULL);

  -- Derived: the texts that a model had a part in.
  CREATE TABLE origin_state (
    id TEXT NOT NULL PRIMARY KEY,
    origin TEXT NOT NULL,
    model TEXT NOT NULL,
    draft TEXT,
    words TEXT NOT NULL
  );
  CREATE INDEX origin_state_by_draft ON origin_state (draft);

  -- A translation that was begun after its draft was imported started from that draft.
  INSERT OR REPLACE INTO origin_state
    WITH versions AS MATERIALIZED (
      SELECT id, change, source, language, text FROM translation_drafts
      UNION ALL SELECT id, change, data ->> 'source', data ->> 'language', data ->> 'text' FROM history WHERE tableName = 'translation_drafts'
    ), begun AS MATERIALIZED (
      SELECT t.id, d.id AS draft, (SELECT at FROM changes WHERE id = iif(t.parents IS NULL, t.change,
        (SELECT min(change) FROM history WHERE tableName = 'texts' AND id = t.id AND parents IS NULL))) AS at
      FROM (SELECT DISTINCT id, source, language FROM versions) d CROSS JOIN texts t ON t.source = d.source AND t.lang = d.language
      WHERE t.author <> '(imported)'
    )
    SELECT id, 'post-edited', '(unknown model)', draft, text FROM (
      SELECT b.id, b.draft, v.text, max(c.at) FROM begun b JOIN versions v ON v.id = b.draft CROSS JOIN changes c ON c.id = v.change
      WHERE c.at <= b.at GROUP BY b.id
    ) WHERE text IS NOT NULL;

  -- Derived: the origins of the texts of each row of \`entry_search\`, whose own tokens cannot be added to.
  CREATE TABLE entry_origins (
    row INTEGER NOT NULL,
    origin TEXT NOT NULL,
    language TEXT NOT NULL,
    status TEXT NOT NULL,
    outOfDate BOOLEAN NOT NULL,
    PRIMARY KEY (row, origin, language, status, outOfDate)
  ) WITHOUT ROWID;
  INSERT OR IGNORE INTO entry_origins
    SELECT r.row, coalesce(o.origin, iif(t.author = '(imported)', 'imported', 'person')), s.language, s.status, s.outOfDate
    FROM texts t CROSS JOIN text_state s ON s.id = t.id CROSS JOIN entry_rows r ON r.entry = t.entry
    LEFT JOIN origin_state o ON o.id = t.id;
`;
