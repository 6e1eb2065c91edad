// A rendered page carries only the script and the style that it can use. The build makes each version under these names.

export interface ScriptNeeds {
  /** The page can show its own words in Korean. */
  korean: boolean;
  /** The page talks to the server that it came from. */
  served: boolean;
}

export interface StyleNeeds {
  kind: 'record' | 'markdown' | 'index';
  /** The page shows what has changed since a previous round. */
  compared: boolean;
  served: boolean;
}

export const scriptNameOf = ({ korean, served }: ScriptNeeds): string =>
  `script${served ? '-served' : ''}${korean ? '-korean' : ''}`;

export const styleNameOf = ({ kind, compared, served }: StyleNeeds): string =>
  `style-${kind}${compared ? '-compared' : ''}${served ? '-served' : ''}`;
