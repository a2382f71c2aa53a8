/** The licences that Hugging Face, Zenodo and CITATION.cff all know, by their SPDX ids. */
const SPDX_IDS =
  `CC0-1.0 CC-BY-2.0 CC-BY-2.5 CC-BY-3.0 CC-BY-4.0 CC-BY-SA-3.0 CC-BY-SA-4.0 CC-BY-NC-2.0 CC-BY-NC-3.0
  CC-BY-NC-4.0 CC-BY-ND-4.0 CC-BY-NC-ND-3.0 CC-BY-NC-ND-4.0 CC-BY-NC-SA-2.0 CC-BY-NC-SA-3.0 CC-BY-NC-SA-4.0 MIT
  Apache-2.0 ODC-By-1.0 ODbL-1.0 PDDL-1.0 GPL-2.0 GPL-3.0`.split(/\s+/);

const folded = (name: string): string => name.toLowerCase().replace(/[\s-]+/g, '');

/** `CC BY-SA 4.0` is `CC-BY-SA-4.0`. A licence that has one version needs no number. */
export function spdxId(licence: string): string | undefined {
  return SPDX_IDS.find((id) => [id, id.replace(/-1\.0$/, '')].map(folded).includes(folded(licence)));
}

export function hubLicence(licence: string): string {
  const id = spdxId(licence)?.toLowerCase();
  return id?.replace(/^(odc-by|odbl|pddl)-1\.0$/, '$1') ?? (licence ? 'other' : 'unknown');
}
