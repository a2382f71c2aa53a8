/** JSON leaves these as they are, and Python's `splitlines` breaks a line at each. */
const LINE_BREAKS = /[\u0085\u2028\u2029]/g;

/** JSON that every reader takes for one line. */
export function jsonLine(value: unknown, toEscape: RegExp = LINE_BREAKS): string {
  return JSON.stringify(value).replace(
    toEscape,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
