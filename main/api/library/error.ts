export class EspalierError extends Error {
  readonly code: string;

  constructor(message: string, code: string) {
    super(message);
    this.name = 'EspalierError';
    this.code = code;
  }
}
