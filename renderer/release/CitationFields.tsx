import type { ReactNode } from 'react';
import { type Citation, writtenAuthors } from '../../main/corpus/releases/citation.ts';
import { Field } from '../components/fields.tsx';

export type TypedCitation = Record<'title' | 'authors' | 'licence' | 'doi', string>;

export const typedCitation = (citation: Citation | undefined, licence: string): TypedCitation => ({
  title: citation?.title ?? '',
  authors: citation ? writtenAuthors(citation).join('; ') : '',
  licence,
  doi: citation?.doi ?? '',
});

export const citationInput = ({ title, authors, licence, doi }: TypedCitation) => ({
  title,
  authors: authors.split(';').filter((author) => author.trim()),
  licence,
  doi,
});

export function CitationFields({
  value,
  onChange,
}: {
  value: TypedCitation;
  onChange(value: TypedCitation): void;
}): ReactNode {
  const bind = (name: keyof TypedCitation) => ({
    dir: 'auto',
    value: value[name],
    onChange: (event: { target: { value: string } }) => onChange({ ...value, [name]: event.target.value }),
  });
  return (
    <>
      <Field label="Title">
        <input {...bind('title')} placeholder="What the corpus is called in a citation" />
      </Field>
      <Field label="Authors" hint="Whom to cite, with semicolons between them. An ORCID may follow a name.">
        <input {...bind('authors')} placeholder="Family, Given <ORCID>; Name of a lab" />
      </Field>
      <div className="release-pair">
        <Field label="Licence">
          <input {...bind('licence')} placeholder="Such as CC BY-SA 4.0" />
        </Field>
        <Field label="DOI">
          <input {...bind('doi')} placeholder="If you have one" />
        </Field>
      </div>
    </>
  );
}
