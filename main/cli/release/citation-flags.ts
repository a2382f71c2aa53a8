import type { Command } from 'commander';
import { repeated } from '../arguments.ts';

export interface CitationFlags {
  author?: string[];
  title?: string;
  doi?: string;
}

export const withCitationFlags = (command: Command): Command =>
  command
    .option('--author <name>', 'whom to cite, as "Family, Given <ORCID>" or any name; repeatable', repeated)
    .option('--title <text>', 'the corpus’s title, for citations')
    .option('--doi <doi>', 'its DOI, such as one reserved at Zenodo');
