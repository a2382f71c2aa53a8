export const layersSchema: string = '';
