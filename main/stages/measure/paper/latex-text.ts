import { sum } from '../../../common/collections.ts';

const MATHS: Record<string, string> = {
  '√': '\\surd',
  '−': '-',
  '±': '\\pm',
  '×': '\\times',
  '≤': '\\leq',
  '≥': '\\geq',
  '≈': '\\approx',
  '→': '\\rightarrow',
  '↑': '\\uparrow',
  '↓': '\\downarrow',
  α: '\\alpha',
  κ: '\\kappa',
  ρ: '\\rho',
  σ: '\\sigma',
  τ: '\\tau',
  Δ: '\\Delta',
};

const COMMANDS: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '`': '{`}',
  // At the start of a row, these would be read as part of the `\\` before it.
  '[': '{[}',
  '*': '{*}',
  '–': '--',
  ...Object.fromEntries([...'&%$#_{}'].map((mark) => [mark, `\\${mark}`])),
  ...Object.fromEntries(Object.entries(MATHS).map(([mark, command]) => [mark, `$${command}$`])),
};

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ');

/** Any text, to be set as it is. A Greek letter within a word is left to the document's font. */
export function latexText(text: string): string {
  return oneLine(text.replace(/\p{Cc}/gu, ' '))
    .replace(/(?<=^|[ ([])-(?=\.?\d)/g, '−')
    .replace(/\p{Script=Greek}{2,}|-{2,}|./gu, (mark) =>
      // Hyphens in a row would be joined into a dash.
      mark.startsWith('--') ? [...mark].join('{}') : (COMMANDS[mark] ?? mark),
    );
}

/** The first pattern that fits gives a character's width, in ems of Computer Modern, which is wider than Times. */
const WIDTHS: [RegExp, number][] = [
  [/[ijl.,:;'!|[\]’]/, 0.31],
  [/[ frst()I-]/, 0.39],
  [/[\dacegovxyz*/–]/, 0.52],
  [/[mw%&@]/, 0.84],
  [/[a-z]/, 0.56],
  [/[MW—…\u2e80-\u{10ffff}]/u, 1.03],
];

/** A little over what the text takes at 10 points, which is `\small` in an 11-point article. */
export const pointsWide = (text: string): number =>
  10 * sum([...text].map((mark) => WIDTHS.find(([pattern]) => pattern.test(mark))?.[1] ?? 0.78));

/** True if it has letters that pdfLaTeX does not know without further packages. */
export const needsUnicodeEngine = (latex: string): boolean => /[^\0-\u017f‘’“”—…•]/.test(latex);
