/** The grammars of highlight.js that a page can carry, each with the other names and file extensions that mean it. */
export const GRAMMARS: Readonly<Record<string, string>> = {
  bash: 'sh zsh shell shellscript',
  c: 'h',
  cpp: 'c++ cc cxx hpp',
  csharp: 'cs c#',
  css: '',
  dart: '',
  diff: 'patch',
  dockerfile: 'docker',
  elixir: 'ex exs',
  go: 'golang',
  graphql: 'gql',
  haskell: 'hs',
  http: '',
  ini: 'toml cfg env dotenv properties',
  java: '',
  json: 'jsonc json5 jsonl ndjson',
  kotlin: 'kt kts',
  lua: '',
  makefile: 'make mk',
  markdown: 'md mdx',
  nginx: '',
  nix: '',
  objectivec: 'objc',
  perl: 'pl',
  php: '',
  powershell: 'ps1 pwsh',
  protobuf: 'proto',
  python: 'py',
  r: '',
  ruby: 'rb',
  rust: 'rs',
  scala: '',
  scss: '',
  sql: 'postgresql postgres psql mysql sqlite',
  swift: '',
  // TypeScript's grammar covers JavaScript, so a page with both carries one.
  typescript: 'ts tsx mts cts javascript js jsx mjs cjs',
  xml: 'html svg vue svelte plist',
  yaml: 'yml',
};

const BY_NAME = new Map(
  Object.entries(GRAMMARS).flatMap(([grammar, others]) =>
    `${grammar} ${others}`
      .trim()
      .split(' ')
      .map((name) => [name, grammar] as const),
  ),
);

/** The grammar for a fence's language, such as `ts` or `ts:src/a.ts`, or for a file's path. */
export function grammarOf(language: string): string | undefined {
  const name = language.toLowerCase();
  return BY_NAME.get(name.split(/[:,{]/, 1)[0] ?? '') ?? BY_NAME.get(name.split(/[./]/).at(-1) ?? '');
}
