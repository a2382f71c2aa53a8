import { modelNameOperations } from './model-names.ts';

export const draftOperations = {
  ...modelNameOperations,
};
