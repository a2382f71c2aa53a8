import type { ReactNode } from 'react';
import { entitiesOf } from '../../main/model/layers.ts';
import { isUnnamed, looksLiteral, plainTerm, type Triple } from '../../main/model/triple.ts';
import { roomyHeight, TripleList, type TripleListProps } from '../components/tree/InputView.tsx';
import { Tree } from '../components/tree/Tree.tsx';
import { tintOf } from './MarkedWording.tsx';

/** An input whose entities have the numbers and colours that their references have in the text. */
export function LinkedInput({ triples, marks, aside }: TripleListProps): ReactNode {
  const entities = entitiesOf(triples);
  const numbered = (term: string): string => {
    if (isUnnamed(term)) return term;
    const name = `[${entities.indexOf(term) + 1}] ${plainTerm(term)}`;
    return looksLiteral(term) ? `"${name}"` : name.replace(/\s/g, '_');
  };
  const drawn = triples.map(
    ([subject, property, object]): Triple => [numbered(subject), property, numbered(object)],
  );
  const tints = Object.fromEntries(entities.map((entity, at) => [numbered(entity), `--${tintOf(at)}`]));
  return (
    <div className="input-view linked-input">
      <Tree triples={drawn} tints={tints} height={roomyHeight(triples)} />
      <TripleList triples={triples} marks={marks} aside={aside} />
    </div>
  );
}
