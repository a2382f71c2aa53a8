import { setFlagsFromString } from 'node:v8';

/**
 * Where memory is ample, V8 lets a heap grow to four times what it holds before collecting, and jobs hold whole
 * corpora. The flag holds for the process, so Espalier's own programs set it and the library does not.
 */
export const limitHeapGrowth = (): void => setFlagsFromString('--heap-growing-percent=25');
