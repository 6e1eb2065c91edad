// A worker that answers a diagram's source with its picture. Mermaid's own bundle runs before this script.
import type { Mermaid } from 'mermaid';

declare const mermaid: Mermaid;

export type Drawing = { url: string; width: number; height: number; isLight: boolean } | { error: string };

/** An author's colours are chosen for a light page. The dark theme's pale text would vanish on them. */
const OWN_COLOURS = /\bfill\s*:|^\s*(?:rect|box)\s|\btheme(?:Variables)?["']?\s*:/m;

async function draw(source: string): Promise<Drawing> {
  try {
    const isLight = OWN_COLOURS.test(source);
    const config = { securityLevel: 'strict', theme: isLight ? 'default' : 'auto' } as const;
    const { svg, width, height } = await mermaid.render('diagram', source, { config });
    return { url: `data:image/svg+xml,${encodeURIComponent(svg)}`, width, height, isLight };
  } catch (error) {
    const { code, message } = error as Error & { code?: string };
    // Mermaid's own message for this repeats the whole source and speaks of plugins.
    return {
      error:
        code === 'UNSUPPORTED_DIAGRAM'
          ? 'Its first line names no kind of diagram that Mermaid knows.'
          : message,
    };
  }
}

onmessage = async ({ data }: MessageEvent<string>) => postMessage(await draw(data));
