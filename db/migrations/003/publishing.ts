export const publishingSchema: string = '';
