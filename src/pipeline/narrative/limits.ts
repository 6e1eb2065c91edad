export const MAX_NARRATIVE_BYTES = 32 * 2 ** 20;

/** A file with more grammar faults than this is not a narrative, and the rest would only be noise. */
export const MAX_SLIPS = 200;
