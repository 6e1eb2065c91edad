import { build, type InlineConfig, type Rolldown } from 'vite';

/** A build inside the build, apart from its configuration. It writes nothing. */
export async function buildInMemory(config: InlineConfig): Promise<Rolldown.RolldownOutput['output']> {
  const built = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    ...config,
    build: { write: false, modulePreload: false, ...config.build },
  });
  return (built as Rolldown.RolldownOutput).output;
}
