/** The element in which a rendered page holds its `PageConfig`. */
export const CONFIG_ID = 'page-config';
