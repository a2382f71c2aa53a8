import { dropLease, findLease, putLease, RESERVED } from '../../../db/corpus/leases.ts';
import type { Deriver } from '../../../db/edit.ts';
import { errandOut } from '../../../db/errands/errands.ts';
import { packetErrands } from '../../../db/errands/tables.ts';

const LEASE_KINDS = { annotate: 'annotate', study: 'study-reserved' } as const;

/** An errand that is out keeps its place by a lease without end, so a recall, an undo or a merge moves the place too. */
export const deriveReservations: Deriver = (db, touched) => {
  for (const errand of touched.rows(packetErrands)) {
    const { person, item, language } = errand;
    const key = { person, kind: LEASE_KINDS[errand.kind], item, language };
    const out = errandOut(db, errand);
    if (out) putLease(db, { ...key, task: out.terms, holds: true, started: Date.now(), expires: RESERVED });
    else if (Object(findLease(db, key)).expires === RESERVED) dropLease(db, key);
  }
};
