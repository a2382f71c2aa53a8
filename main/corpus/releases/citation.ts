/** How a release is cited. It is given when releasing, and may be given again for one export. */
import * as z from 'zod';

export interface Citation {
  authors: string[];
  /** By the author's name. Absent, like `title` and `doi`, where none was given. */
  orcids?: Record<string, string>;
  title?: string;
  doi?: string;
}

export const line = z
  .string()
  .trim()
  .max(200)
  .regex(/^\P{Cc}*$/u, 'Write this on one line.');

const WITH_ORCID =
  /[\s,]*[<([]?\s*(?:(?:https?:\/\/)?(?:www\.)?orcid\.org\/|orcid(?: id)?:?\s*)?(\d{4}(?:-?[\dX]{3,5}){3})\/?\s*[>)\]]?$/i;

/** ISO 7064 MOD 11-2, which ORCID uses for the last character. */
function isOrcid(characters: string): boolean {
  const total = [...characters.slice(0, 15)].reduce((sum, digit) => (sum + Number(digit)) * 2, 0);
  return characters.length === 16 && characters[15] === '0123456789X'[(12 - (total % 11)) % 11];
}

/** `Silva, Ana <0000-0002-1825-0097>`. The ORCID may also be its address, bare or in other brackets. */
const author = line.min(1).transform((written, context): { name: string; orcid?: string } => {
  const found = WITH_ORCID.exec(written);
  if (!found) return { name: written };
  const name = written.slice(0, found.index);
  const characters = found[1].replaceAll('-', '').toUpperCase();
  if (!isOrcid(characters)) context.addIssue(`${found[1]} is not an ORCID. Look for a mistyped digit.`);
  if (!name) context.addIssue(`Put a name before the ORCID, as in “Silva, Ana <${found[1]}>”.`);
  return { name, orcid: characters.replace(/.{4}(?=.)/g, '$&-') };
});

/** As CITATION.cff's schema has it. */
const DOI = /^10\.\d{4,9}(\.\d+)?\/[A-Za-z0-9:/_;\-.()[\]\\]+$/;

export const citationOptions = z.object({
  authors: z.array(author).default([]),
  title: line.optional(),
  doi: line
    .transform((written) => written.replace(/^((https?:\/\/)?(dx\.)?doi\.org\/|doi:\s*)/i, ''))
    .refine((doi) => !doi || DOI.test(doi), 'A DOI is written like 10.5281/zenodo.1234567.')
    .optional(),
});

export function citationOf({ authors, title, doi }: z.output<typeof citationOptions>): Citation {
  const orcids = authors.flatMap(({ name, orcid }) => (orcid ? [[name, orcid]] : []));
  return {
    authors: authors.map(({ name }) => name),
    ...(orcids.length > 0 && { orcids: Object.fromEntries(orcids) }),
    ...(title && { title }),
    ...(doi && { doi }),
  };
}

export const orcidOf = ({ orcids = {} }: Citation, name: string): string | undefined =>
  Object.hasOwn(orcids, name) ? orcids[name] : undefined;

/** The authors as they are typed. */
export function writtenAuthors(citation: Citation): string[] {
  return citation.authors.map((name) => {
    const orcid = orcidOf(citation, name);
    return orcid ? `${name} <${orcid}>` : name;
  });
}
