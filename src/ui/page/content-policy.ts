/** Nothing runs or loads but the viewer's own script and style, and nothing is sent anywhere else. */
export function contentPolicy(sources: { script: string; style: string; connect: 'self' | 'none' }): string {
  return [
    "default-src 'none'",
    `script-src '${sources.script}'`,
    `style-src '${sources.style}'`,
    ...(sources.connect === 'self' ? ["connect-src 'self'", "img-src 'self' data:"] : ['img-src data:']),
    // Only the page's own script can make a blob, and a worker that starts from one inherits this policy.
    'worker-src blob:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}
