export const systemsSchema: string = '';
