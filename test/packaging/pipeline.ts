import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { plainTerm } from '../../main/model/triple.ts';
import { SAMPLE_TURTLE } from '../../main/tools/sample/facts.ts';
import { corpusFolder, things } from '../release/corpus.ts';
import { scratchFolder } from '../support/files.ts';

/** Runs a command line in a folder of its own, far from any checkout. */
export function commandLine([program, ...first]) {
  const folder = scratchFolder();
  const env = { ...process.env, ESPALIER_HOME: join(folder, 'home'), NODE_PATH: '' };
  const run = (...args) =>
    JSON.parse(
      execFileSync(program, [...first, ...args, '--json'], {
        cwd: folder,
        env,
        encoding: 'utf8',
        stdio: 'pipe',
      }),
    );
  return { folder, env, run, project: join(folder, 'Lab work.espalier') };
}

/** A project with a knowledge base and accepted texts. */
export function startProject({ folder, run, project }) {
  writeFileSync(join(folder, 'facts.ttl'), SAMPLE_TURTLE);
  run('init', project);
  assert(run('kb', 'import', project, 'facts.ttl').triples > 100);
  assert.equal(run('import', project, corpusFolder({ 'mills.xml': things('Mill', 30) })).entries, 90);
}

/** Every stage, so that every worker, native library and wasm file is loaded from where it was installed. */
export function runPipeline(cli) {
  const { folder, run, project } = cli;
  startProject(cli);
  const { candidates } = run(
    'select',
    project,
    '--category',
    'Astronaut',
    '--roots',
    '1',
    '--sizes',
    '2-3',
    '--engine',
    'ilp',
  );
  assert(candidates.length > 0 && candidates.every(({ optimal }) => optimal));
  assert(run('select', project, '--category', 'Building', '--budget', '10').added > 0);
  assert.equal(
    run('clarify', project, '--category', 'Mill', '--property', 'opened', '--to', 'openingYear').inputs,
    60,
  );

  run('crowd', 'export', project, '--task', 'single', '--platform', 'mturk', '--out', 'batch');
  assert(readdirSync(join(folder, 'batch')).some((name) => name.endsWith('.html')));

  const input = run('inputs', project).inputs.find(({ category }) => category === 'Astronaut');
  const text = `${input.triples.map(([subject, , object]) => `${plainTerm(subject)} is linked to ${plainTerm(object)}`).join(', and ')}, as we recieved it.`;
  const copy = join(folder, 'copy.espalier');
  copyFileSync(project, copy);
  const { id } = run('text', 'add', copy, input.id, '--text', text, '--as', 'Writer');
  assert.deepEqual(run('merge', project, copy).conflicts, []);
  const { findings } = run('check', project, '--advice').texts.find((checked) => checked.id === id);
  assert(
    findings.some(({ validator }) => validator === 'spelling'),
    'the spelling checker did not run',
  );

  const votes = [1, 2, 3, 4, 5].map((rater) => `${id},Rater ${rater},yes,yes,yes`);
  writeFileSync(join(folder, 'votes.csv'), ['text_id,rater,fluency,adequacy,grammar', ...votes].join('\n'));
  assert.equal(run('votes', 'import', project, 'votes.csv').votes, 5);
  assert.equal(run('release', 'create', project, '1.0').texts, 121);
  run('release', 'export', project, '1.0', '--format', 'webnlg-xml', '--out', 'xml');
  run('release', 'export', project, '1.0', '--format', 'xlsx', '--out', 'sheet.zip');
  assert(run('release', 'verify', 'sheet.zip').ok);

  assert.equal(run('stats', 'xml').pairs, 121);
  run('compare', 'xml', project, '--out', 'report.html');
  assert.match(readFileSync(join(folder, 'report.html'), 'utf8'), /<svg/);
  const { runs } = run('probe', 'xml', '--preset', 'quick', '--epochs', '1');
  assert(runs.length > 0 && runs.every(({ perplexity }) => perplexity > 1));
}

/** After `runPipeline`: drafts, layers, systems, ratings, LaTeX and publishing. */
export function runEvaluation({ folder, run, project }) {
  const write = (name, lines) => writeFileSync(join(folder, name), lines.join('\n'));
  const [unwritten] = run('inputs', project, '--status', 'no-text').inputs;
  write('drafts.csv', ['input,text,model', `${unwritten.id},A draft.,toy`]);
  assert.equal(run('drafts', 'import', project, 'drafts.csv').drafts, 1);
  assert(run('layers', 'suggest', project, '--accept').accepted > 100);
  run('export', project, '--format', 'webnlg-enriched', '--out', 'enriched');

  run('release', 'export', project, '1.0', '--format', 'references', '--out', 'references');
  run('systems', 'add', project, 'references/test/reference0', '--release', '1.0');
  assert.equal(Math.round(run('systems', 'scores', project, '--out', 'scores.tex').systems[0].bleu), 100);
  write('ratings.csv', ['system,input,rater,fluency', 'a,1,Ben,5', 'a,1,Cy,4', 'b,1,Ben,2', 'b,1,Cy,1']);
  assert.equal(
    run('study', 'analyse', 'ratings.csv', '--out', 'study.html').criteria[0].systems[0].mean,
    4.5,
  );

  run('release', 'export', project, '1.0', '--format', 'publish', '--out', 'published');
  assert.equal(run('stats', 'published').pairs, 121);
  assert(run('call', 'release.verify', '--input', '{"path": "published"}').ok);
}

/** Loads every library that the built core names, also those that the pipeline has no use for. */
export function loadEveryLibrary(node, packageFolder) {
  const folder = join(packageFolder, 'out', 'main');
  const named = readdirSync(folder)
    .filter((file) => file.endsWith('.js'))
    .flatMap((file) => [
      ...readFileSync(join(folder, file), 'utf8').matchAll(
        /(?:^(?:import .*|\}) from |\bimport\()"([^."][^"]*)"/gm,
      ),
    ])
    .map(([, name]) => name);
  const libraries = [...new Set(named)].filter((name) => name !== 'electron');
  assert(libraries.includes('exceljs'));
  const script = `for (const name of ${JSON.stringify(libraries)}) await import(name);`;
  execFileSync(node, ['--input-type=module', '--eval', script], { cwd: folder, stdio: 'pipe' });
}
