/** The scripts and styles of rendered pages, built by tools/page-assets.ts under the names of asset-names.ts. */
declare module 'virtual:page-assets' {
  export function assetText(name: string): string;
  /** As a content security policy names it. */
  export function assetHash(name: string): string;
}

interface ImportMetaEnv {
  /** Set in the script of a page that has no server, so that the code for one is left out. */
  readonly NO_SERVER?: boolean;
}

/** Built by tools/worker-scripts.ts. */
declare module 'virtual:worker-scripts' {
  /** `highlight`, `mermaid` or a grammar, gzipped and in base64. */
  export function packedScript(name: string): string;
}
