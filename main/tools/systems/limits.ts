export const MOST_INPUTS = 50_000;
export const MOST_SYSTEMS = 100;
/** Of an output or a reference. The time that TER takes grows with it. */
export const MOST_CHARACTERS = 20_000;
export const LONGEST_NAME = 100;
