import { silent } from '../../common/progress.ts';
import type { JobContext } from '../../project/operation.ts';
import { defineLayer } from '../../stages/annotate/definitions.ts';
import { suggestAll, writeSuggestions } from '../../stages/annotate/suggest-all.ts';

/** Suggestions wait for every text, and one layer shows what a lab can add. */
export function addSampleLayers({ edit }: JobContext): void {
  edit('Suggest layers', (db) => {
    defineLayer(db, {
      name: 'connectives',
      labels: [
        { name: 'coordination', key: 'c' },
        { name: 'relative', key: 'r' },
      ],
    });
    writeSuggestions(db, suggestAll(db, {}, silent).rows, false);
  });
}
