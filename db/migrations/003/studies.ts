export const studiesSchema: string = '';
