import { expect, test } from 'vitest';
import { CommitGroup } from '../../db/commit-group.ts';
import { openProject } from '../../main/project/open.ts';
import { testProject } from '../support/project.ts';

function grouped() {
  const { db, path } = testProject();
  const group = new CommitGroup(db);
  const put = (key, then = () => key) =>
    group.add(() =>
      db.transaction(() => {
        db.run(`INSERT INTO local VALUES (?, '1')`, [`test.${key}`]);
        return then();
      }),
    );
  const other = openProject(path);
  const stored = () => other.column(`SELECT substr(key, 6) FROM local WHERE key LIKE 'test.%' ORDER BY 1`);
  const outcomes = async (...writes) =>
    (await Promise.allSettled(writes)).map(({ value, reason }) => value ?? reason.code ?? reason.message);
  return { db, other, put, stored, outcomes };
}

const fail = () => {
  throw new Error('refused');
};

test('writes that arrive together take one commit, fail alone, and are on disk when answered', async () => {
  const { db, other, put, stored, outcomes } = grouped();
  const before = db.commitLog().latest;
  expect(await outcomes(put('a').then(stored), put('b', fail), put('c'))).toEqual([
    ['a', 'c'],
    'refused',
    'c',
  ]);
  expect(db.commitLog().latest).toBe(before + 1);
  const many = Array.from({ length: 40 }, (_, at) => `n${at}`);
  expect(await outcomes(...many.map((key) => put(key)))).toEqual(many);
  other.close();
});

test('nothing is acknowledged when the shared transaction is lost, or meets a lock', async () => {
  const { db, other, put, stored, outcomes } = grouped();
  const rollBack = () => fail(db.exec('ROLLBACK'));
  expect(await outcomes(put('a'), put('b', rollBack), put('c'))).toEqual(Array(3).fill('refused'));
  other.exec('BEGIN IMMEDIATE');
  expect(await outcomes(put('d'), put('e'))).toEqual(Array(2).fill('SQLITE_BUSY'));
  other.exec('COMMIT');
  expect(stored()).toEqual([]);
  other.close();
});
