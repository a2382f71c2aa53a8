import { annotationsOf } from '../../../db/annotate/annotations.ts';
import type { ReadDb } from '../../../db/connection.ts';
import { standingOf, withLayers } from '../../corpus/layers.ts';
import { streamCorpus } from '../../corpus/project-corpus.ts';
import { languageOf } from '../../model/corpus.ts';
import type { CorpusFilter } from '../../model/corpus-filter.ts';
import type { Annotated, LayerOrigin } from '../../model/layers.ts';
import { exportedSpan, OFFSET_UNIT, templateOf } from '../../model/template.ts';

/** Layers as other programs take them. */
export function spanFields(annotated: Annotated, origin: LayerOrigin, outOfDate: boolean = false) {
  return {
    origin,
    outOfDate,
    template: templateOf(annotated),
    offsets: OFFSET_UNIT,
    spans: annotated.marks.map((mark) => ({
      ...exportedSpan(mark, annotated),
      ...(mark.doubt && { doubt: mark.doubt }),
    })),
  };
}

/** A row for each text with confirmed layers or, with `everyone`, for each annotation. */
export function* spanRows(db: ReadDb, filter: CorpusFilter, everyone: boolean): Generator<object> {
  for (const { id: input, category, triples, texts } of withLayers(db, streamCorpus(db, filter))) {
    for (const text of texts) {
      const about = { id: text.id, input, category, lang: languageOf(text), triples, text: text.text };
      const now = { wording: text.text, triples };
      if (everyone)
        for (const { row, marks, outOfDate } of standingOf(annotationsOf(db, [text.id]), now).all)
          yield {
            ...about,
            annotator: row.annotator,
            basis: row.basis,
            ...spanFields({ ...now, marks }, row.origin, outOfDate),
          };
      else if (text.layers)
        yield {
          ...about,
          ...spanFields({ ...now, ...text.layers }, text.layers.origin, text.layers.outOfDate),
        };
    }
  }
}
