import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import * as z from 'zod';
import { entryCategories } from '../../db/corpus/categories.ts';
import { entries } from '../../db/corpus/tables.ts';
import { findRecord } from '../../db/records.ts';
import { operations } from '../../main/api/operations.ts';
import { resolveName } from '../../main/common/names.ts';
import { filterEntries } from '../../main/model/corpus-filter.ts';
import { mockServer } from '../drafts/mock-server.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { espalier, espalierJson, queryPlans, testProject } from '../support/project.ts';

describe('a typed name', () => {
  it('needs no case or composed accents, but an exact spelling wins', () => {
    expect(resolveName('category', 'e\u0301glise', ['Église', 'Bridge'])).toBe('Église');
    expect(resolveName('category', 'bridge', ['Bridge', 'bridge'])).toBe('bridge');
    expect(() => resolveName('category', 'BRIDGE', ['Bridge', 'bridge'])).toThrow(
      'could be Bridge or bridge',
    );
  });

  it('is refused with the ten nearest', () => {
    const known = [...Array.from({ length: 30 }, (_, n) => `Area${n}`), 'University', 'Universe'];
    expect(() => resolveName('category', 'univercity', known)).toThrow(
      /^There is no category “univercity”\. The nearest are: University, Universe(, Area\d+){8}\.$/,
    );
    expect(() => resolveName('category', 'Bridge', [])).toThrow('There are: none.');
  });
});

it('chooses entries by category and size, and their texts by language and status', () => {
  const texts = [
    { lang: '', status: 'accepted' },
    { lang: 'RU', status: 'accepted' },
    { lang: 'en', status: 'rejected' },
    { lang: null },
  ];
  const corpus = [
    { category: 'Bridge', triples: [1], texts },
    { category: 'Bridge', triples: [1, 2], texts },
    { category: 'River', triples: [1], texts },
  ];
  const filter = { categories: ['Bridge'], sizes: [1], languages: ['en'], statuses: ['accepted'] };
  expect([...filterEntries(corpus, filter)]).toEqual([{ ...corpus[0], texts: [texts[0], texts[3]] }]);
  expect([...filterEntries(corpus, {})]).toEqual(corpus);
});

const entryXml = (category, n) =>
  `<entry category="${category}" eid="Id${n}" size="1">
    <originaltripleset><otriple>${category}_${n} | opened | 19${n}</otriple></originaltripleset>
    <modifiedtripleset><mtriple>${category}_${n} | opened | 19${n}</mtriple></modifiedtripleset>
    <lex comment="good" lid="Id1">${category} ${n} opened in 19${n}.</lex>
  </entry>`;

/** 40 bridges and 5 rivers with a text each; in each category, an unwritten, a locked and an out-of-date input. */
async function twoCategories() {
  const project = testProject();
  const xml = Array.from({ length: 45 }, (_, n) => entryXml(n < 40 ? 'Bridge' : 'River', n + 10));
  const file = scratchFile('all.xml', `<benchmark><entries>${xml.join('')}</entries></benchmark>`);
  espalierJson('import', project.path, file);
  for (const category of ['Bridge', 'River']) {
    const input = project.addEntry(category, `New_${category} | length | 5`);
    await project.call('drafts.add', { drafts: [{ input, text: `The length of New ${category} is 5.` }] });
    project.addEntry(category, `Old_${category} | length | 6`, `Old_${category} | width | 7`);
  }
  for (const [category, entity] of [
    ['Bridge', 'Bridge_10'],
    ['River', 'River_50'],
  ])
    await project.call('clarify.renameEntity', { category, entity, to: `First_${category}` });
  return project;
}

const out = (name) => join(scratchFolder(), name);
const scope = (category) => ({ scope: { categories: [category] } });

const study = (category) => ({ category, task: 'merge', places: 1, tasks: 1, practice: 0 });

/** For each operation that takes a category: its input, and what of its result shows which inputs it found. */
const CASES = {
  'layers.suggest': [(category) => ({ categories: [category], accept: true }), ({ texts }) => texts, 40],
  'layers.waiting': [(category) => ({ categories: [category], unread: true }), ({ mine }) => mine, 40],
  'layers.next': [(category) => ({ categories: [category] }), ({ tasks }) => tasks.length, 0],
  'layers.concordance': [
    (category) => ({ categories: [category], label: 'sentences' }),
    ({ total }) => total,
    40,
  ],
  'layers.export': [(category) => ({ categories: [category], out: out('l.jsonl') }), ({ rows }) => rows, 40],
  'share.invite': [
    (category) => ({ name: 'Ben', role: 'writer', categories: [category] }),
    ({ categories }) => categories[0],
    'Bridge',
  ],
  'corpus.search': [(category) => ({ category }), ({ total }) => total, 42],
  'corpus.inputs': [(category) => ({ category }), ({ inputs }) => inputs.length, 42],
  'corpus.texts': [(category) => ({ category }), ({ texts }) => texts.length, 40],
  'sheet.export': [(category) => ({ category, out: out('sheet.csv') }), ({ texts }) => texts, 40],
  'clarify.properties': [(category) => ({ category }), ({ properties }) => properties.length, 3],
  'clarify.property': [
    (category) => ({ category, property: 'opened' }),
    ({ category }) => category,
    'Bridge',
  ],
  'clarify.decide': [
    (category) => ({ category, property: 'opened', to: 'built', dryRun: true }),
    ({ inputs }) => inputs,
    40,
  ],
  'clarify.renameEntity': [
    (category) => ({ category, entity: 'Bridge_11', to: 'B', dryRun: true }),
    ({ inputs }) => inputs,
    1,
  ],
  'clarify.mark': [
    (category) => ({ category, property: 'opened', action: 'keep' }),
    ({ emptied }) => emptied,
    0,
  ],
  'measure.compare': [
    (category, path) => ({ sources: [path], countsOnly: true, ...scope(category) }),
    ({ corpora }) => corpora[0].statistics.inputs,
    42,
  ],
  'measure.dashboard': [(category) => ({ countsOnly: true, ...scope(category) }), ({ inputs }) => inputs, 42],
  'measure.origins': [scope, ({ origins }) => origins[0].texts, 40],
  'measure.entities': [(category) => ({ category }), ({ entities }) => entities.length, 85],
  'measure.wordings': [
    (category) => ({ kind: 'property', term: 'opened', ...scope(category) }),
    ({ languages }) => languages[0].texts,
    40,
  ],
  'repair.replace': [
    (category) => ({ category, find: 'opened', replace: 'began', dryRun: true }),
    ({ changed }) => changed,
    40,
  ],
  'adjudicate.confirmAll': [(category) => ({ category }), ({ texts }) => texts, 1],
  'release.check': [(category) => ({ categories: [category] }), ({ entries }) => entries, 40],
  'release.create': [(category) => ({ name: '1', categories: [category] }), ({ entries }) => entries, 40],
  'probe.plan': [(category, path) => ({ sources: [path], ...scope(category) }), ({ pairs }) => pairs, 40],
  'drafts.plan': [
    (category, _, endpoint) => ({ category, endpoint, model: 'tiny' }),
    ({ tasks }) => tasks,
    40,
  ],
  'drafts.export': [(category) => ({ category, out: out('tasks.csv') }), ({ tasks }) => tasks, 40],
  'drafts.list': [(category) => ({ category }), ({ drafts }) => drafts.length, 1],
  'drafts.page': [(category) => ({ category }), ({ rows }) => rows.length, 1],
  'drafts.counts': [(category) => ({ category }), ({ open }) => open, 1],
  'drafts.send': [(category) => ({ category, dryRun: true }), ({ sent }) => sent, 1],
  'drafts.discard': [(category) => ({ category }), ({ drafts }) => drafts, 1],
  'drafts.make': [
    (category, _, endpoint) => ({ category, endpoint, model: 'tiny', limit: 1 }),
    ({ tasks }) => tasks,
    1,
  ],
  'drafts.configure': [
    (category) => ({ policy: { categories: [category] } }),
    ({ policy }) => policy.categories,
    ['Bridge'],
  ],
  'write.next': [(category) => ({ category }), ({ task }) => task.category, 'Bridge'],
  'write.unlock': [(category) => ({ category }), ({ inputs }) => inputs, 1],
  'prolific.estimate': [(category) => study(category), ({ terms }) => terms.category, 'Bridge'],
  'prolific.open': [
    (category) => ({ ...study(category), name: 'Pilot', consent: 'We keep texts.', code: 'DONE' }),
    ({ category }) => category,
    'Bridge',
  ],
  'crowd.waiting': [(category) => ({ category, task: 'merge' }), ({ tasks }) => tasks, 1],
  'crowd.export': [
    (category) => ({ category, task: 'merge', platform: 'csv', out: out('batch') }),
    ({ tasks }) => tasks,
    1,
  ],
  'packets.make': [
    (category) => ({ category, task: 'write', people: ['Bo'], size: 1, out: out('packets') }),
    ({ packets }) => packets.length,
    1,
  ],
  'vote.sample': [(category) => ({ category, count: 100 }), ({ texts }) => texts, 40],
};

describe('a category', () => {
  it('has a case below for every operation that takes one', () => {
    // The first two name classes of a knowledge base. `measure.last` only looks in a cache, and `probe.run` begins as `probe.plan`.
    const exempt = /^(kb\.|select\.|measure\.last$|probe\.run$)/;
    const taking = [...operations]
      .filter(([, { input }]) =>
        /"categor(y|ies)":/.test(
          JSON.stringify(z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' })),
        ),
      )
      .map(([name]) => name);
    expect(taking.filter((name) => !exempt.test(name)).sort()).toEqual(Object.keys(CASES).sort());
  });

  it('is found in any case by every operation, and refused with the near names if unknown', async () => {
    const project = await twoCategories();
    const { endpoint } = await mockServer();
    for (const [name, [input, found, expected]] of Object.entries(CASES)) {
      const call = async (category) => project.call(name, input(category, project.path, endpoint));
      await expect
        .soft(call('rivers'), name)
        .rejects.toThrow('There is no category “rivers”. There are: Bridge, River.');
      expect.soft(found(await call('bRIDGE')), name).toEqual(expected);
    }
  });

  it('works alike on the command line', async () => {
    const { path } = await twoCategories();
    expect(espalierJson('inputs', path, '--category', 'bridge').inputs).toHaveLength(42);
    expect(espalierJson('stats', path, '--category', 'bridge').inputs).toBe(42);
    for (const command of [
      ['inputs', path],
      ['stats', path],
      ['release', 'create', path, '1'],
    ])
      expect(espalier(...command, '--category', 'brige')).toMatchObject({
        status: 1,
        stderr: 'espalier: There is no category “brige”. There are: Bridge, River.\n',
      });
  });

  it('is still known when all its inputs are retired', async () => {
    const project = testProject();
    const id = project.addEntry('Bridge', 'Orla_Bridge | opened | 1931');
    project.edit((db) => db.put(entries, { ...findRecord(db, entries, id), retired: true }));
    expect((await project.call('corpus.search', { category: 'bridge', status: 'retired' })).total).toBe(1);
    expect(queryPlans(project.db, entryCategories)).toContain('entries_by_category');
  });
});
