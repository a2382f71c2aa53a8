import type { PacketTaskRow } from '../exchange/tables.ts';
import { recordTable } from '../records.ts';
import { personalData } from '../withdrawal/personal-data.ts';

/** A packet's task of annotating a text, or of judging an item of a study. */
export interface PacketErrandRow
  extends Pick<PacketTaskRow, 'id' | 'packet' | 'position' | 'person' | 'language' | 'state'> {
  kind: 'annotate' | 'study';
  /** The text, or the study's item. */
  item: string;
  /** What the lease that keeps its place holds. */
  terms: object;
  /** Hashes of the answers that its holder gave, ending with the one imported. */
  trail: string[];
}

export const packetErrands = recordTable<PacketErrandRow>('packet_errands', {
  noun: 'packet task',
  hidden: ['position', 'terms', 'trail'],
});

export const packetErrandsData = personalData('packet_errands', { owner: 'person' });
