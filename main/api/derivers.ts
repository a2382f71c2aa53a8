import type { Deriver } from '../../db/edit.ts';
import { corpusDerivers } from '../corpus/derive.ts';
import { deriveOrigins } from '../corpus/origin.ts';
import { annotateDerivers } from '../stages/annotate/derive.ts';
import { checksDerivers } from '../stages/checks/derive.ts';
import { clarifyDerivers } from '../stages/clarify/derive.ts';
import { voteDerivers } from '../stages/vote/derive.ts';
import { writeDerivers } from '../stages/write/derive.ts';
import { deriveReservations } from '../tools/errands/derive.ts';

/** In order: each may follow what the ones before it have touched. */
export const derivers: readonly Deriver[] = [
  ...clarifyDerivers,
  deriveOrigins,
  ...voteDerivers,
  ...checksDerivers,
  ...writeDerivers,
  ...annotateDerivers,
  ...corpusDerivers,
  deriveReservations,
];
