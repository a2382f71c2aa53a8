/** Those who get one task at a time. An evaluator answers in a study of systems' outputs. */
export const DESK_ROLES = ['writer', 'rater', 'annotator', 'evaluator'] as const;

/** The roles that a personal link can give. */
export const LINK_ROLES = [...DESK_ROLES, 'curator'] as const;
export type LinkRole = (typeof LINK_ROLES)[number];

export const ROLES = ['owner', ...LINK_ROLES, 'model'] as const;

/**
 * The owner is whoever has the project file: the person at the desktop app or the command line. A visitor has
 * come by a study's open link, and has no token yet.
 */
export type Role = (typeof ROLES)[number] | 'visitor';

/** What a personal link confines its holder to. An empty list allows all. */
export interface Remit {
  languages: string[];
  categories: string[];
  /** A date, as year-month-day. */
  due: string | null;
  /** The study that an evaluator answers in. */
  ratingStudy?: string;
  /** Of a participant from Prolific. */
  study?: string;
  /** Only inputs to merge, or only single triples. */
  merges?: boolean;
  /** Texts whose answers they were shown. */
  shownTexts?: string[];
  /** Their names in earlier studies. */
  aliases?: string[];
}

/** Who makes a call: a person in a role, or a named model. */
export interface Actor {
  /** Null until the app has asked who is working. */
  name: string | null;
  role: Role;
}
