/**
 * What `import … from 'espalier'` gives. This file imports nothing, and the build ships it as the package's
 * declarations. The compiler holds `project.ts` to it, so it cannot promise what the operations do not give.
 * Results may have more fields than are declared.
 */

export type Triple = [subject: string, property: string, object: string];
export type Part = 'train' | 'dev' | 'test';
export type TextStatus = 'pending' | 'accepted' | 'rejected' | 'needs-fix';
export type Origin = 'person' | 'post-edited' | 'machine' | 'imported';

export interface Progress {
  message: string;
  done?: number;
  total?: number;
}

/** Every method takes these beside its own options. */
export interface Controls {
  /** A cancelled call changes nothing, and fails with the code `cancelled`. */
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
  /** Gets what the command line prints as warnings, such as files that were not read. */
  onNote?(note: string): void;
  /** A WHATWG label, for text files that are not UTF-8 and do not say. */
  encoding?: string;
}

export declare class EspalierError extends Error {
  /** Such as `invalid`, `not-found`, `exists`, `conflict`, `limit`, `file`, `encoding` or `cancelled`. */
  readonly code: string;
  constructor(message: string, code: string);
}

export interface Input {
  id: string;
  category: string;
  /** The clarified triples. */
  triples: Triple[];
  originals: Triple[][];
  /** How many it has. */
  texts: number;
  eid: string | null;
  split: Part | null;
}

export interface Text {
  id: string;
  /** Its input's id. */
  input: string;
  category: string;
  text: string;
  language: string;
  status: TextStatus;
  outOfDate: boolean;
  author: string;
  origin: Origin;
}

/** A text with its input's triples: a row to train on. */
export interface Pair
  extends Pick<Text, 'id' | 'input' | 'category' | 'text' | 'language' | 'status' | 'origin'> {
  triples: Triple[];
  split: Part | null;
}

export interface Filter {
  search?: string;
  category?: string;
  size?: number;
  shape?: string;
  property?: string;
  entity?: string;
  status?: TextStatus | 'out-of-date' | 'no-text' | 'retired';
  lang?: string;
  origin?: Origin;
}

export interface Finding {
  validator: string;
  level: string;
  message: string;
}

export interface CheckedText {
  id: string;
  text: string;
  lang: string;
  category: string;
  coverage: number;
  faithfulness: number;
  triples: ('expressed' | 'missing' | 'not-checked')[];
  findings: Finding[];
}

export interface CheckOptions {
  /** Also reads English for spelling and grammar. */
  advice?: boolean;
  /** Also has the installed model read each text. */
  meaning?: boolean;
}

export interface Statistics {
  entries: number;
  inputs: number;
  pairs: number;
  properties: number;
  entities: number;
  patterns: number;
  inputsPerPattern: number;
  shapes: number;
  [measure: string]: unknown;
}

export interface StatsOptions {
  /** Every measure, and not the counts alone. */
  all?: boolean;
  categories?: string[];
  language?: string;
  texts?: 'all' | 'not-rejected' | 'accepted';
  origins?: Origin[];
}

export interface Terms {
  licence?: string;
  attribution?: string;
}

export interface KbOptions extends Terms {
  /** The next four describe a wide table. What is not given is inferred. */
  category?: string;
  key?: string;
  label?: string;
  mapping?: string;
  /** The source that these files replace. */
  replace?: string;
  skipBadLines?: boolean;
}

export interface ImportOptions extends Terms {
  dryRun?: boolean;
  /** Where clarified triples differ, takes the file's. */
  takeFile?: boolean;
}

export interface SelectOptions {
  /** Plans this many new inputs. Without it, the best trees of each root are added. */
  budget?: number;
  perRoot?: number;
  roots?: number;
  sizes?: number[];
  best?: number;
  seed?: number;
  dryRun?: boolean;
}

export interface Selection {
  added: number;
  /** The plan's, or else all candidates, in the words that a writer would see. */
  trees: { triples: Triple[]; size: number; score: number }[];
}

export interface Citation {
  title?: string;
  /** `Silva, Ana <0000-0002-1825-0097>`, or any name. */
  authors?: string[];
  licence?: string;
  doi?: string;
}

export interface ReleaseOptions extends Citation, Terms {
  split?: 'standard' | 'constrained' | 'unseen' | 'keep';
  /** They add up to 100. */
  ratios?: Record<Part, number>;
  seed?: number;
  categories?: string[];
  sizes?: number[];
  languages?: string[];
  heldOutCategories?: string[];
  notes?: string;
  /** Refuses while a point of the checklist is open. */
  strict?: boolean;
}

export interface Release {
  id: string;
  name: string;
  createdAt: string;
  entries: number;
  texts: number;
  parts: Record<Part, { entries: number; texts: number }>;
  checklist: { id: string; title: string; count: number }[];
}

export interface ExportOptions extends Citation {
  format?:
    | 'webnlg-xml'
    | 'webnlg-json'
    | 'webnlg-enriched'
    | 'jsonl'
    | 'publish'
    | 'gem'
    | 'dart'
    | 'references'
    | 'parallel'
    | 'csv'
    | 'xlsx';
  votes?: boolean;
  overwrite?: boolean;
}

export interface Exported {
  out: string;
  files: number;
  entries: number;
  texts: number;
}

/** Outputs are for a test set: that of a release, that of a corpus, or one that the project has. */
export interface TestSet {
  release?: string;
  corpus?: string;
  /** Its name. Nothing need be named where the project has one test set. */
  set?: string;
  part?: Part | 'all';
  language?: string;
}

export interface TestInput {
  name: string;
  category: string;
  triples: Triple[];
  references: string[];
}

export interface SystemScores {
  name: string;
  bleu: number | null;
  chrf: number | null;
  chrfpp: number | null;
  ter: number | null;
  faithfulness: number | null;
}

export interface Draft {
  /** The input's id. */
  input: string;
  text: string;
  model: string;
  language: string;
}

export interface ListedDraft extends Draft {
  id: string;
  state: string;
  findings: Finding[];
  faithfulness: number;
}

/** One person's answers about one output: each further field is a criterion. */
export interface Rating {
  system: string;
  input: string | number;
  rater: string | number;
  [criterion: string]: unknown;
}

export interface RatingOptions {
  /** The fields that hold answers. By default, all the others. */
  criteria?: string[];
  /** Of a new study: the test set whose outputs were rated. By default, one that fits. */
  testSet?: string;
  scale?: 'ordinal' | 'interval';
  lowerIsBetter?: string[];
  /** Lets an answer take the place of another that the same rater gave. */
  replace?: boolean;
}

export interface Criterion {
  name: string;
  /** Krippendorff's. */
  alpha: number | null;
  /** The best first. */
  systems: { system: string; mean: number; z: number; rank: number }[];
}

export interface Project {
  readonly path: string;
  /** Loads RDF files or tables as the knowledge base. */
  importKb(
    paths: string | string[],
    options?: KbOptions & Controls,
  ): Promise<{ triples: number; added: number }>;
  /** Adds WebNLG, DART, E2E, JSON Lines or a table of inputs and texts. The counts are of what is new. */
  importCorpus(
    sources: string | string[],
    options?: ImportOptions & Controls,
  ): Promise<{ entries: number; texts: number; recognised: number }>;
  select(category: string, options?: SelectOptions & Controls): Promise<Selection>;
  inputs(options?: Filter & Controls): Promise<Input[]>;
  texts(options?: Filter & Controls): Promise<Text[]>;
  pairs(options?: Filter & Controls): Promise<Pair[]>;
  /** Saves a person's text. `override` gives the reason why it may stand although a validator blocks it. */
  addText(
    input: string,
    text: string,
    options?: { lang?: string; accept?: boolean; override?: string } & Controls,
  ): Promise<{ id: string; findings: Finding[] }>;
  check(options?: CheckOptions & Controls): Promise<CheckedText[]>;
  stats(options?: StatsOptions & Controls): Promise<Statistics>;
  /** Freezes the accepted texts, for good. */
  release(name: string, options?: ReleaseOptions & Controls): Promise<Release>;
  /** Newest first. */
  releases(options?: Controls): Promise<Release[]>;
  /** `out` is a folder, or a name that ends in `.zip`. */
  exportRelease(name: string, out: string, options?: ExportOptions & Controls): Promise<Exported>;
  /** Keeps a model's texts for people to post-edit or adopt. `model` and `language` are for those that name none. */
  addDrafts(
    drafts: (Pick<Draft, 'input' | 'text'> & Partial<Draft>)[],
    options?: Partial<Pick<Draft, 'model' | 'language'>> & Controls,
  ): Promise<{ drafts: number; known: number }>;
  drafts(
    options?: { category?: string; language?: string; model?: string } & Controls,
  ): Promise<ListedDraft[]>;
  /** The inputs that a system must answer, in order. The project keeps the test set. */
  testInputs(options?: TestSet & Controls): Promise<TestInput[]>;
  /** One output for each of `testInputs`. */
  addOutputs(
    system: string,
    outputs: string[],
    options?: TestSet & { replace?: boolean } & Controls,
  ): Promise<{ set: { name: string; inputs: number } }>;
  /** By falling BLEU. */
  scores(options?: { set?: string } & Controls): Promise<SystemScores[]>;
  /** A name that no study has makes a new one. */
  addRatings(
    study: string,
    ratings: Rating[],
    options?: RatingOptions & Controls,
  ): Promise<{ added: number; changed: number; unchanged: number }>;
  studyResults(study: string, options?: Controls): Promise<Criterion[]>;
  /** Takes back the author's latest change. */
  undo(options?: Controls): Promise<{ label: string }>;
  /** Any operation, as `espalier call` runs it. */
  call(operation: string, input?: object, options?: Controls): Promise<unknown>;
  /** Cancels the calls under way. The file is then safe to copy. */
  close(): Promise<void>;
}

export interface OpenOptions {
  /** Who is working. By default, the system user. */
  author?: string;
}

export declare function open(path: string, options?: OpenOptions & Controls): Promise<Project>;

/** Makes a project file, empty or the sample, and opens it. An existing file is refused. */
export declare function create(
  path: string,
  options?: OpenOptions & { sample?: boolean } & Controls,
): Promise<Project>;

/** Checks a corpus file, a folder or a project, and changes nothing. */
export declare function check(source: string, options?: CheckOptions & Controls): Promise<CheckedText[]>;

/** Measures files, folders, projects or `PROJECT@RELEASE`s as one corpus. */
export declare function stats(
  sources: string | string[],
  options?: StatsOptions & Controls,
): Promise<Statistics>;

/** An input's tree, as an SVG document. */
export declare function treeSvg(triples: Triple[]): Promise<string>;
