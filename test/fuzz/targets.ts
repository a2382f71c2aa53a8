import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { silent } from '../../main/common/progress.ts';
import { readCorpus } from '../../main/stages/measure/read/corpus.ts';
import { labWithTexts } from '../exchange/lab.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';

const EX = 'http://example.org/';
const RDF = 'http://www.w3.org/1999/02/22-rdf-syntax-ns#';

const KNOWLEDGE_BASES = {
  'a.nt': `<${EX}Orla> <${RDF}type> <${EX}Bridge> .\n<${EX}Orla> <${EX}span> "7.5"^^<${EX}metre> .\n_:a <${EX}motto> "Z\\u00FCrich"@de .\n`,
  'a.nq': `<${EX}Orla> <${EX}crosses> <${EX}Tay> <${EX}graph> .\n`,
  'a.ttl': `@prefix : <${EX}> .\n:Orla a :Bridge ; :span 7.5, [ :unit """m""" ] ; :parts ( :a :b ) .\n`,
  'a.rdf': `<rdf:RDF xmlns:rdf="${RDF}" xmlns:e="${EX}"><e:Bridge rdf:about="${EX}Orla"><e:motto xml:lang="en">On</e:motto><e:crosses rdf:resource="${EX}Tay"/></e:Bridge></rdf:RDF>`,
  'a.jsonld': JSON.stringify({
    '@context': { '@vocab': EX },
    '@graph': [{ '@id': `${EX}Orla`, '@type': 'Bridge', span: [7.5, { '@value': 'x', '@language': 'en' }] }],
  }),
  'a.csv': 'subject,property,object\nOrla,type,Bridge\nOrla,span,"7,5"\n',
};

const OUTSIDE_CORPORA = {
  'rnnlg.json': `# A header\n[["inform(name='fern inn';area=old town;kidsallowed)", "fern inn is in the old town", "template"]]`,
  'e2e.csv': 'mr,ref\n"name[The Mill], food[French]",The Mill serves French food.\n',
  'dart.json':
    '[{"tripleset": [["Orla", "RIVER", "Vesk"]], "annotations": [{"source": "a", "text": "On the Vesk."}]}]',
  'gem.jsonl':
    '{"input": ["Orla | river | Vesk"], "target": "On the Vesk.", "references": [], "webnlg_id": "dev/Town/1/Id1"}\n',
  'spans.jsonl': `${JSON.stringify({
    triples: ['Orla | river | Vesk'],
    lex: { text: ['On the Vesk.'] },
    layers_origin: ['person'],
    spans: {
      layer: [['references', 'sentences']],
      start: [[7, 0]],
      end: [[11, 12]],
      text: [['Vesk', 'On the Vesk.']],
      label: [['name', '']],
      entity: [['Vesk', '']],
      triples: [[[], [0]]],
    },
  })}\n`,
  'texts.csv':
    'split,triples,text\ndev,"Orla | river | Vesk\nOrla | founded | 1204",On the Vesk since 1204.\n',
};

/** Every reader of users' files, each with a good file of its kind: `{ name, bytes, read(path) }`. */
export async function fuzzTargets() {
  const { project, texts } = await labWithTexts(3);
  const { call } = project;
  const target = (name, content, read) => ({ name, bytes: Buffer.from(content), read });
  const written = async (name, write) => {
    const path = join(scratchFolder(), name);
    await write(path);
    return readFileSync(path);
  };
  const importing = (path) => call('corpus.import', { sources: [path], dryRun: true });
  const corpus = async (format) => {
    const out = scratchFolder();
    await call('corpus.export', { format, out });
    return readFileSync(join(out, '2triples', readdirSync(join(out, '2triples'))[0]));
  };

  const batch = scratchFolder();
  await call('crowd.export', { task: 'vote', platform: 'label-studio', limit: 1, out: batch });
  const [{ data }] = JSON.parse(readFileSync(join(batch, 'tasks.json'), 'utf8'));
  const result = ['fluency', 'adequacy', 'grammar'].map((question) => ({
    from_name: question,
    type: 'choices',
    value: { choices: ['yes'] },
  }));
  const crowd = (file) => call('crowd.import', { file, dryRun: true });

  const [packet] = (await call('packets.make', { task: 'vote', people: ['Ben'], out: scratchFolder() }))
    .packets;
  const returned = JSON.parse(gunzipSync(readFileSync(packet.path)));
  returned.answers = [{ task: returned.tasks[0].id, answer: { kind: 'skip' } }];

  await call('write.review', { id: texts[0], status: 'accepted' });
  await call('release.create', { name: 'v1' });
  const release = scratchFolder();
  await call('release.export', { name: 'v1', format: 'webnlg-xml', out: release });

  return [
    ...Object.entries(KNOWLEDGE_BASES).map(([name, content]) =>
      target(name, content, (path) => call('kb.import', { paths: [path] })),
    ),
    target('a.nt.gz', gzipSync(KNOWLEDGE_BASES['a.nt']), (path) =>
      call('kb.import', { paths: [path], skipBadLines: true }),
    ),
    ...Object.entries(OUTSIDE_CORPORA).map(([name, content]) =>
      target(name, content, (path) => readCorpus(path, silent)),
    ),
    target('webnlg.xml', await corpus('webnlg-xml'), importing),
    target('webnlg.json', await corpus('webnlg-json'), importing),
    target('webnlg.zip', await written('c.zip', (out) => call('corpus.export', { out })), importing),
    target('votes.csv', `text_id,rater,fluency,adequacy,grammar\n${texts[1]},Cy,yes,no,yes\n`, (path) =>
      call('votes.import', { path }),
    ),
    target('labels.tsv', 'item\tworker\tlabel\na\tx\t1\na\ty\t0\nb\tx\t1\nb\ty\t1\n', (path) =>
      call('quality.ofFile', { path }),
    ),
    target(
      'ratings.csv',
      'system,versus,input,rater,Q,Best,Errors\nA,,1,x,5,,[]\nB,,1,x,7,,[]\nA,B,1,y,,tie,\n',
      (path) => call('studies.analyse', { path }),
    ),
    target('design.json', '{"questions":[{"kind":"likert","name":"Q"}],"design":{"seed":2}}', (path) =>
      call('studies.readDesign', { path }),
    ),
    target('glossary.csv', 'category,property,name,note\nBridge,crosses,spans,The river below\n', (file) =>
      call('glossary.import', { file, dryRun: true }),
    ),
    target(
      'corrections.csv',
      'split,category,size,eid,lid,old_text,new_text\ndev,Bridge,2,Id1,Id1,Old.,New.\n',
      (path) => call('repair.corrections', { path, dryRun: true }),
    ),
    target('words.txt', 'the\nbe\nof\n', (path) => call('measure.setFrequencyList', { path })),
    target('sheet.xlsx', await written('s.xlsx', (out) => call('sheet.export', { out })), (file) =>
      call('sheet.import', { file, dryRun: true }),
    ),
    target(
      'mturk.csv',
      `HITId,AssignmentId,WorkerId,AssignmentStatus,WorkTimeInSeconds,Input.item,Answer.taskAnswers\nH1,A1,W1,Submitted,20,${data.item},"[{""fluency"":""yes"",""adequacy"":""yes"",""grammar"":""no""}]"\n`,
      crowd,
    ),
    target(
      'label-studio.json',
      JSON.stringify([{ id: 1, data, annotations: [{ id: 9, completed_by: 2, lead_time: 21.4, result }] }]),
      crowd,
    ),
    target('packet.json', JSON.stringify(returned), (path) =>
      call('packets.receive', {
        paths: [scratchFile('a.espalier-packet', gzipSync(readFileSync(path)))],
        dryRun: true,
      }),
    ),
    target('manifest.json', readFileSync(join(release, 'manifest.json')), (path) =>
      call('release.verify', { path: dirname(path) }),
    ),
  ];
}
