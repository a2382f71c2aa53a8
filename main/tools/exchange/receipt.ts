export interface Receipt {
  person: string;
  texts: number;
  votes: number;
  annotations: number;
  judgements: number;
  /** Skipped or flagged. They return to the queue, or to the curator. */
  passed: number;
  /** Answers to a text or triples that have changed since. They are kept, and marked. */
  changedSince: number;
  /** Answers that an earlier return brought. */
  known: number;
  /** Answers of an older copy, which the holder has amended since. They add nothing. */
  older: number;
  /** Of the texts and votes, those that replace the holder's earlier answer. */
  amended: number;
  /** Of the texts, those that are added beside one that others have worked on. */
  beside: number;
  /** Answers on a text whose writer has withdrawn. They add nothing. */
  erased: number;
  /** Answers on a text that is removed, or to questions that a study no longer asks. They add nothing. */
  gone: number;
  unanswered: number;
}

export const NOTHING_RECEIVED: Omit<Receipt, 'person'> = {
  ...{ texts: 0, votes: 0, annotations: 0, judgements: 0, passed: 0, changedSince: 0, known: 0, older: 0 },
  ...{ amended: 0, beside: 0, erased: 0, gone: 0, unanswered: 0 },
};
