/** The library's methods, each of them one or two operations. `interface.ts` says what they do. */
import { gapsOf } from '../../stages/measure/gaps.ts';
import type { OperationName } from '../operations.ts';
import { Caller } from './caller.ts';
import type * as Declared from './interface.ts';
import type { CheckOptions, Controls, Filter, Project, StatsOptions } from './interface.ts';

const listOf = (given: string | string[]): string[] => [given].flat();

async function checkWith(caller: Caller, path: string, options?: CheckOptions & Controls) {
  return (await caller.run('checks.source', { ...options, path })).texts;
}

async function statsWith(caller: Caller, sources: string[], options: StatsOptions & Controls = {}) {
  const { all, categories, language, texts, origins, ...rest } = options;
  const scope = { categories, language, texts, origins };
  const request = { ...rest, sources, scope, together: true, countsOnly: !all };
  const [{ statistics }] = (await caller.run('measure.compare', request)).corpora;
  return { ...statistics, gaps: gapsOf(statistics) };
}

function projectOf(caller: Caller, path: string): Project {
  const inputs = async ({ search, ...rest }: Filter & Controls = {}) =>
    (await caller.run('corpus.inputs', { ...rest, q: search })).inputs;
  const texts = async ({ search, ...rest }: Filter & Controls = {}) =>
    (await caller.run('corpus.texts', { ...rest, q: search })).texts;
  return {
    path,
    importKb: (paths, options) => caller.run('kb.import', { ...options, paths: listOf(paths) }),
    importCorpus: (sources, { takeFile, ...rest } = {}) =>
      caller.run('corpus.import', { ...rest, sources: listOf(sources), takeFile: takeFile ? 'all' : [] }),
    async select(category, options) {
      const { added, plan, candidates, names } = await caller.run('select.run', { ...options, category });
      const trees = (plan?.trees ?? candidates).map(({ triples, size, score }) => ({
        triples: triples.map(
          ([subject, property, object]): Declared.Triple => [names[subject], property, names[object]],
        ),
        size,
        score,
      }));
      return { added, trees };
    },
    inputs,
    texts,
    async pairs(filter) {
      const listed = await texts(filter);
      const byId = new Map((await inputs(filter)).map((input) => [input.id, input]));
      return listed.flatMap(({ id, input, category, text, language, status, origin }) => {
        // Someone may have retired the input between the two lists.
        const { triples, split = null } = byId.get(input) ?? {};
        return triples ? { id, input, category, split, triples, text, language, status, origin } : [];
      });
    },
    addText: (entry, text, options) => caller.run('text.add', { ...options, entry, text }),
    check: (options) => checkWith(caller, path, options),
    stats: (options) => statsWith(caller, [path], options),
    release: (name, options) => caller.run('release.create', { ...options, name }),
    releases: async (options) => (await caller.run('release.list', Object(options))).releases,
    exportRelease: (name, out, { format = 'webnlg-xml', ...rest } = {}) =>
      caller.run('release.export', { ...rest, name, out, format }),
    addDrafts: (drafts, options) => caller.run('drafts.add', { ...options, drafts }),
    drafts: async (options) => (await caller.run('drafts.list', { ...options })).drafts,
    async testInputs({ set, release, corpus, part, language, ...rest } = {}) {
      const added =
        (release || corpus) &&
        (await caller.run('systems.addSet', { ...rest, release, corpus, part, language }));
      return (await caller.run('systems.inputs', { ...rest, set: added ? added.id : set })).inputs;
    },
    addOutputs: (name, outputs, options) => caller.run('systems.add', { ...options, name, outputs }),
    scores: async (options) => (await caller.run('systems.scores', { ...options })).systems,
    addRatings: (study, ratings, options) => caller.run('studies.addRatings', { ...options, study, ratings }),
    studyResults: async (study, options) =>
      (await caller.run('studies.results', { ...options, study })).criteria,
    undo: (options) => caller.run('history.step', { ...options, direction: 'undo' }),
    call: (operation, input, options) => caller.run(operation as OperationName, { ...input, ...options }),
    close: () => caller.close(),
  };
}

async function withoutProject<Result>(author: string | undefined, work: (caller: Caller) => Promise<Result>) {
  const caller = new Caller(author);
  try {
    return await work(caller);
  } finally {
    await caller.close();
  }
}

export const open: typeof Declared.open = async (path, { author, ...controls } = {}) => {
  const caller = new Caller(author);
  try {
    return projectOf(caller, await caller.open(path, controls));
  } catch (error) {
    await caller.close();
    throw error;
  }
};

export const create: typeof Declared.create = async (path, { sample, author, ...controls } = {}) => {
  await withoutProject(author, (caller) => caller.create(path, Boolean(sample), controls));
  return open(path, { author, onNote: controls.onNote });
};

export const check: typeof Declared.check = (source, options) =>
  withoutProject(undefined, (caller) => checkWith(caller, source, options));

export const stats: typeof Declared.stats = (sources, options) =>
  withoutProject(undefined, (caller) => statsWith(caller, listOf(sources), options));
