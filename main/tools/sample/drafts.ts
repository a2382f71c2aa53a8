import type { Edit } from '../../../db/edit.ts';
import { entryId } from '../../corpus/entries.ts';
import type { Triple } from '../../model/triple.ts';
import { addDrafts } from '../drafts/add.ts';
import { SENTENCES } from './texts.ts';

/** It adds a year that the triples do not give, for the writer to take out. */
const DRAFT =
  'Frankenstein is a work of Gothic fiction from 1818, set in Geneva, Switzerland. Its author, Mary Shelley, was the daughter of Mary Wollstonecraft, and was born in London, on the river Thames.';

export function addSampleDraft(db: Edit): void {
  const triples = Object.keys(SENTENCES)
    .slice(0, 7)
    .map((fact) => fact.split(' ') as Triple);
  addDrafts(db, [
    {
      entry: entryId('Novel', triples),
      language: 'en',
      source: null,
      text: DRAFT,
      model: 'Sample drafter (model-written)',
    },
  ]);
}
