import { recordTable, references } from '../001/record-table.ts';

export const errandsSchema: string = `
  ${recordTable(
    'packet_errands',
    `packet TEXT NOT NULL ${references('packets')},
     position INTEGER NOT NULL,
     person TEXT NOT NULL,
     kind TEXT NOT NULL,
     item TEXT NOT NULL,
     language TEXT NOT NULL,
     terms JSON_TEXT NOT NULL,
     state TEXT NOT NULL,
     trail JSON_TEXT NOT NULL`,
  )}
  CREATE INDEX packet_errands_by_packet ON packet_errands (packet, state);
  CREATE INDEX packet_errands_out ON packet_errands (person, kind, item) WHERE state = 'out';
`;
