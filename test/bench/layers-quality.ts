// Scores suggested layers against those of enriched WebNLG.
import { referencesIn, sortedTriplesIn } from '../../main/formats/enriched.ts';
import { marksOf } from '../../main/model/layers.ts';
import { outerReferences } from '../../main/model/template.ts';
import { tripleText } from '../../main/model/triple.ts';

/** A reference is its entity and its words, without case, punctuation or a leading article. */
export const referenceKey = (entity, words) =>
  `${entity} | ${(words.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(' ').replace(/^(?:the|an?) /, '')}`;

class Tally {
  right = 0;
  suggested = 0;
  wanted = 0;

  add(suggested, wanted) {
    const left = [...wanted];
    for (const key of suggested) if (left.includes(key)) left.splice(left.indexOf(key), 1);
    this.right += wanted.length - left.length;
    this.suggested += suggested.length;
    this.wanted += wanted.length;
  }

  figures() {
    const { right, suggested, wanted } = this;
    return {
      wanted,
      precision: right / suggested,
      recall: right / wanted,
      f1: (2 * right) / (suggested + wanted),
    };
  }
}

/** `marksFor(entry, text)` is given the text without its layers. Texts that the corpus left unannotated are skipped. */
export function scoreLayers(entries, marksFor) {
  const [references, pronouns] = [new Tally(), new Tally()];
  const triples = { right: 0, all: 0 };
  const wrong = { doubted: [0, 0], sure: [0, 0] };
  for (const entry of entries) {
    for (const { enrichment, ...text } of entry.texts) {
      if (!enrichment) continue;
      const marks = marksFor(entry, text);
      const wanted = referencesIn(enrichment).map((one) => ({
        ...one,
        key: referenceKey(one.entity, one.words),
      }));
      const found = outerReferences(marks).map(({ entity, start, end, form, doubt }) => ({
        type: form,
        doubt,
        key: referenceKey(entity, text.text.slice(start, end)),
      }));
      const keys = (list, only) => list.filter(({ type }) => !only || type === only).map(({ key }) => key);
      if (wanted.length) {
        references.add(keys(found), keys(wanted));
        pronouns.add(keys(found, 'pronoun'), keys(wanted, 'pronoun'));
        for (const { doubt, key } of found) {
          const counts = doubt ? wrong.doubted : wrong.sure;
          counts[0] += Number(!keys(wanted).includes(key));
          counts[1]++;
        }
      }
      const { lists } = sortedTriplesIn(enrichment);
      if (lists.filter((list) => list.length).length < 2) continue;
      const sentences = marksOf(marks, 'sentence');
      for (const [at, list] of lists.entries()) {
        const said = (sentences[at]?.triples ?? []).map((triple) => tripleText(entry.triples[triple]));
        triples.right += list.filter((triple) => said.includes(triple)).length;
        triples.all += list.length;
      }
    }
  }
  return {
    references: references.figures(),
    pronouns: pronouns.figures(),
    triples: triples.all,
    inRightSentence: triples.right / triples.all,
    wrongIfDoubted: wrong.doubted[0] / wrong.doubted[1],
    wrongIfSure: wrong.sure[0] / wrong.sure[1],
  };
}
