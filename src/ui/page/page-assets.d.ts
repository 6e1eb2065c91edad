/** The script and style of a rendered page, built by tools/page-assets.ts, with their hashes for its policy. */
declare module 'virtual:page-assets' {
  export const script: string;
  export const scriptHash: string;
  export const style: string;
  export const styleHash: string;
}

/** Built by tools/worker-scripts.ts. */
declare module 'virtual:worker-scripts' {
  /** `highlight`, `mermaid` or a grammar, gzipped and in base64. */
  export function packedScript(name: string): string;
}
