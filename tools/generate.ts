// Builds a type and a validator from each JSON Schema. Compiling at run time would cost every
// command about 160 ms, and a content security policy forbids it.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { compile } from 'json-schema-to-typescript';

const SUFFIX = '.schema.json';
const OUT = 'src/core/generated';

const schemas = readdirSync('schemas')
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => ({ file, schema: JSON.parse(readFileSync(`schemas/${file}`, 'utf8')) }));

const ajv = new Ajv({
  allErrors: true,
  verbose: true,
  allowUnionTypes: true,
  strictTypes: false,
  code: { source: true, esm: true },
});
for (const { file, schema } of schemas) ajv.addSchema(schema, file);

/** Even as a module, ajv's output loads its run-time helpers with require(). */
function withImports(code: string): string {
  return code.replace(
    /const (\w+) = require\("(ajv\/dist\/runtime\/\w+)"\)\.default;/g,
    (_, name, from) =>
      `import ${name}Module from "${from}.js";const ${name} = ${name}Module.default ?? ${name}Module;`,
  );
}

rmSync(OUT, { recursive: true, force: true });
mkdirSync(OUT, { recursive: true });
for (const { file, schema } of schemas) {
  const name = file.slice(0, -SUFFIX.length);
  const types = await compile(schema, name, { cwd: 'schemas', format: false, ignoreMinAndMaxItems: true });
  writeFileSync(`${OUT}/${name}.ts`, types);
  writeFileSync(`${OUT}/${name}.validate.js`, withImports(standalone(ajv, { validate: file })));
  writeFileSync(
    `${OUT}/${name}.validate.d.ts`,
    `import type { Validator } from '../json/schema-issues.js';
import type { ${schema.title} } from './${name}.js';
export declare const validate: Validator<${schema.title}>;
`,
  );
}
