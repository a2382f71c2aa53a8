import type { OutputOf } from '../core/client.ts';

export type Listing = OutputOf<'systems.list'>;
export type ListedSet = Listing['sets'][number];
