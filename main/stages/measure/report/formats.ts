import { fileError } from '../../../common/errors.ts';

export const REPORT_FORMATS = ['html', 'markdown', 'latex', 'latex-files', 'csv', 'svg'] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

/** The other formats have a file for each table or plot, in a folder or a zip. */
export const ONE_FILE_EXTENSIONS: Partial<Record<ReportFormat, string>> = {
  html: 'html',
  markdown: 'md',
  latex: 'tex',
};

export function reportFormatOf(path: string): ReportFormat {
  const format = REPORT_FORMATS.find((name) => path.toLowerCase().endsWith(`.${ONE_FILE_EXTENSIONS[name]}`));
  if (!format)
    throw fileError(
      path,
      null,
      'name a file that ends in .html, .md or .tex, or a folder with --format csv or --format svg. One table or plot (--only) may be a .csv or .svg file.',
    );
  return format;
}
