/** The parts of jStat that `inference.ts` uses. It ships without types. */
declare module 'jstat' {
  const jStat: {
    /** The regularised incomplete beta function. */
    ibeta(x: number, a: number, b: number): number;
    erfc(x: number): number;
    studentt: { inv(probability: number, freedom: number): number };
  };
  export default jStat;
}
