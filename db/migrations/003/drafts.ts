export const draftsSchema: string = '';
