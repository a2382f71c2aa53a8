export const TABLE_FORMATS = ['csv', 'tsv', 'xlsx'] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

const FORMULA_START = /^'*[=+\-@\t\r]/;
const NUMBER = /^[-+]?\d+(\.\d+)?(e[-+]?\d+)?$/i;

/** Read as numbers, these lose their leading zeros or their last digits. An id in hex may have one `e`. */
const ID_LIKE_NUMBER = /^'*(0\d+|\d{12,}|(?=.{12})\d+e\d+)$/;

/** A spreadsheet runs a CSV cell that starts like a formula, and rounds an id of digits, unless an apostrophe comes first. */
export function guardFormula(text: string): string {
  return (FORMULA_START.test(text) && !NUMBER.test(text)) || ID_LIKE_NUMBER.test(text) ? `'${text}` : text;
}

export function unguardFormula(text: string): string {
  return text.startsWith("'") && (FORMULA_START.test(text) || ID_LIKE_NUMBER.test(text))
    ? text.slice(1)
    : text;
}

/** Any file may come packed in one of these. */
export const PACKED_EXTENSIONS = ['gz', 'bz2', 'zip'];
/** What a file chooser offers where a table is read. */
export const TABLE_EXTENSIONS = [...TABLE_FORMATS, 'xlsm', 'txt', ...PACKED_EXTENSIONS];
