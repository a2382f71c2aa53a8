import type { Enrichment, TextLayers } from './layers.ts';
import type { TextOrigin } from './origin.ts';
import type { Triple } from './triple.ts';

export const TEXT_STATUSES = ['pending', 'accepted', 'rejected', 'needs-fix'] as const;
export type TextStatus = (typeof TEXT_STATUSES)[number];

export const STATUS_FILTERS = [...TEXT_STATUSES, 'out-of-date', 'no-text', 'retired'] as const;

/** A text from a file, or from a release that is older than origins, has none of `TextOrigin`. */
export interface CorpusText extends Partial<TextOrigin> {
  /** Set when the text comes from a project. */
  id?: string;
  text: string;
  /** As in the file: null where the attribute is absent, and possibly empty. */
  lang: string | null;
  lid: string | null;
  comment: string | null;
  /** These too are set when the text comes from a project. `source` is the text that it translates. */
  author?: string;
  status?: TextStatus;
  outOfDate?: boolean;
  source?: string | null;
  /** Set when the text comes from an enriched WebNLG file. */
  enrichment?: Enrichment;
  /** Its confirmed layers, in a release or where they were asked for. */
  layers?: TextLayers;
}

/** An entry with its texts, apart from any project: what readers yield and what writers and measures take. */
export interface CorpusEntry {
  /** Set when the entry comes from a project. */
  id?: string;
  category: string;
  originals: Triple[][];
  /** The clarified (WebNLG: modified) triples. */
  triples: Triple[];
  texts: CorpusText[];
  links: Link[];
  eid: string | null;
  /** The file it stands in, relative to its source and joined by `/`. */
  file: string | null;
  split: 'train' | 'dev' | 'test' | null;
  /** Set on the test entries of a release that holds something out. */
  seen?: 'seen' | 'unseen' | null;
}

/** WebNLG leaves `lang` absent or empty on English texts. */
export function languageOf(text: { lang: string | null }): string {
  return text.lang?.toLowerCase() || 'en';
}

/** The status that an imported text starts from. */
export function statusOfComment(comment: string | null): TextStatus {
  return comment === 'toFix' ? 'needs-fix' : comment === 'bad' ? 'rejected' : 'accepted';
}

export interface Link {
  kind: 'dbpedialink' | 'link';
  direction: string | null;
  triple: Triple;
}
