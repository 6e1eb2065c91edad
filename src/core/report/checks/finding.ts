/** What a check found, before it is given an owner and a file. */
export interface Finding {
  fieldPath: string;
  reason: string;
  severity?: 'warning';
}
