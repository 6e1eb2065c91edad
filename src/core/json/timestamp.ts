/** A time as our files hold it: UTC, in whole seconds. */
export function timestampOf(time: Date): string {
  return time.toISOString().replace(/\.\d+Z$/, 'Z');
}
