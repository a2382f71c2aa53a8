import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { Connection } from '../../db/connection.ts';
import { openSqlite } from '../../db/driver.ts';
import { migrations } from '../../db/migrations/index.ts';
import { migrate } from '../../db/project-file.ts';
import { contentsOf } from '../fixtures/contents.ts';
import { scratchFile } from '../support/files.ts';
import { testProject } from '../support/project.ts';

describe.each(migrations.map((_, index) => index + 1))('a project of format %i', (version) => {
  const stored = (ending) => readFileSync(new URL(`../fixtures/format-${version}${ending}`, import.meta.url));
  const copy = () => scratchFile('lab.espalier', gunzipSync(stored('.espalier.gz')));

  test('opens whole, and its release exports to the same bytes', async () => {
    const project = testProject('Curator', copy());
    const expected = JSON.parse(gunzipSync(stored('.json.gz')));
    for (const part of Object.values(expected)) expect(Object.keys(part)).not.toHaveLength(0);
    expect(await contentsOf(project)).toMatchObject(expected);
    expect(await project.call('project.diagnose', { path: project.path })).toMatchObject({ ok: true });
  });

  test('can be worked on: its conflict settled, its packet taken in, its knowledge base selected from', async () => {
    const { call } = testProject('Curator', copy());
    const [{ id, versions }] = (await call('merge.conflicts')).conflicts;
    expect(await call('merge.resolve', { conflict: id, version: versions[1].change })).toEqual({ left: 0 });
    const paths = [scratchFile('back.espalier-packet', stored('.espalier-packet'))];
    expect((await call('packets.receive', { paths })).receipts).toMatchObject([{ unanswered: 1 }]);
    expect((await call('select.run', { category: 'Building', roots: 1, sizes: [2] })).added).toBeGreaterThan(
      0,
    );
  });

  if (version >= 3)
    test('takes in its packets of annotation and of a study', async () => {
      const paths = ['annotate', 'study'].map((work) =>
        scratchFile('back.espalier-packet', stored(`.${work}.espalier-packet`)),
      );
      const { receipts } = await testProject('Curator', copy()).call('packets.receive', { paths });
      expect(receipts).toMatchObject([{ annotations: 1 }, { judgements: 1 }]);
    });

  test('has the schema that its migrations still make', () => {
    const schemaOf = (path, steps) => {
      const db = new Connection(openSqlite(path, {}));
      if (steps) migrate(db, steps);
      const schema = db.column('SELECT sql FROM sqlite_schema ORDER BY name');
      db.close();
      return schema;
    };
    expect(schemaOf(':memory:', migrations.slice(0, version))).toEqual(schemaOf(copy()));
  });
});
