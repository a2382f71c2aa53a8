import { markdownTable, markdownText } from '../../../common/markdown.ts';
import type { Section, Snapshot } from '../../../corpus/releases/snapshot.ts';

export function sectionsText(sections: readonly Section[]): string {
  const blocks = sections.flatMap(({ title, paragraphs, tables }) => [
    `## ${title}`,
    ...paragraphs.map(markdownText),
    ...tables.map((table) => markdownTable(table)),
  ]);
  return `${blocks.join('\n\n')}\n`;
}

export function datasheetText({ name, datasheet }: Pick<Snapshot, 'name' | 'datasheet'>): string {
  return `# Datasheet: ${markdownText(name)}\n\n${sectionsText(datasheet)}`;
}
