import { draftsSchema } from './drafts.ts';
import { errandsSchema } from './errands.ts';
import { layersSchema } from './layers.ts';
import { studiesSchema } from './studies.ts';
import { systemsSchema } from './systems.ts';

export const format3: string = [draftsSchema, layersSchema, systemsSchema, studiesSchema, errandsSchema].join(
  '\n',
);
