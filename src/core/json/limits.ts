export const MAX_BYTES = 64 * 1024 * 1024;
export const MAX_DEPTH = 100;

export const TOO_LARGE = 'is larger than the limit of 64 MB';
export const TOO_DEEP = `is nested deeper than the limit of ${MAX_DEPTH} levels`;
