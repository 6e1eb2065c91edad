/** Nothing runs or loads but the viewer's own script and style, and nothing is sent anywhere else. */
export function contentPolicy(sources: { script: string; style: string; connect: 'self' | 'none' }): string {
  return [
    "default-src 'none'",
    `script-src '${sources.script}'`,
    `style-src '${sources.style}'`,
    ...(sources.connect === 'self' ? ["connect-src 'self'"] : []),
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}
