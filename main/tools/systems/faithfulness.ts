import type { CorpusEntry } from '../../model/corpus.ts';
import { inputsInCorpus, observeCorpus } from '../../stages/checks/check-corpus.ts';
import { learn } from '../../stages/checks/learn.ts';
import type { CheckInput } from '../../stages/checks/model.ts';
import type { TestInput } from './store.ts';

function entryOf({ category, triples }: TestInput, texts: readonly string[], lang: string): CorpusEntry {
  const written = texts.map((text) => ({ text, lang, lid: null, comment: null }));
  return { category, triples, originals: [], links: [], eid: null, file: null, split: null, texts: written };
}

/**
 * Gives what the checks read of texts for one input. Names and wordings are learned from the references and
 * never from an output, so a system's score does not depend on which others there are.
 */
export function checkInputsFor(
  inputs: readonly TestInput[],
  lang: string,
): (input: TestInput, texts: readonly string[]) => CheckInput[] {
  const entries = inputs.filter(({ isAct }) => !isAct).map((input) => entryOf(input, input.references, lang));
  const inputsOf = inputsInCorpus(entries, learn(observeCorpus(entries)));
  return (input, texts) => inputsOf(entryOf(input, texts, lang));
}
