// Finds what a plan designs (screens, APIs, schemas, configuration) from the paths of its files alone.
import type { DesignSnapshot } from '../../core/generated/design-preparation.js';
import { childOf, listOf, textOf, type JsonObject } from '../../core/json/json-value.js';

export const NO_DESIGN_INPUTS = 'no-design-inputs';

interface Rule {
  surface?: string;
  folders: string[];
  fileName: RegExp;
}

/** The first rule that matches a path decides. docs/planning.md has the same table. */
const RULES: readonly Rule[] = [
  { folders: ['test', 'tests', '__tests__', 'e2e'], fileName: /[._](test|spec)\.\w+$|\.(md|txt)$/ },
  {
    surface: 'Schema',
    folders: ['migrations', 'migrate', 'schema', 'schemas', 'models'],
    fileName: /\.(sql|prisma)$|(^|\.)schema\./,
  },
  {
    surface: 'API',
    folders: ['api', 'routes', 'controllers', 'handlers', 'endpoints'],
    fileName: /\.(proto|graphql|gql)$|^(openapi|swagger)\./,
  },
  {
    surface: 'Screen',
    folders: ['ui', 'components', 'pages', 'screens', 'views', 'templates'],
    fileName: /\.(tsx|jsx|vue|svelte|html|css|scss)$/,
  },
  {
    surface: 'Configuration',
    folders: ['config', 'settings'],
    fileName: /\.(yaml|yml|toml|ini|tf)$|(^|\.)(config|settings)\.|^\.env|^dockerfile$/,
  },
];

export function surfaceOf(path: string): string | undefined {
  // A writer may put a path in a code span, or add a line number.
  const parts = path
    .toLowerCase()
    .replaceAll('`', '')
    .trim()
    .replace(/:\d[\d-]*$/, '')
    .split(/[\\/]/);
  const name = parts.pop() ?? '';
  return RULES.find(
    ({ folders, fileName }) => fileName.test(name) || parts.some((part) => folders.includes(part)),
  )?.surface;
}

/** Each file that the plan names, with the stages whose steps touch it. */
function stagesByFile(plan: unknown): Map<string, Set<number>> {
  const listed = listOf(childOf(childOf(plan, 'directionRealization'), 'fileStructure'));
  const files = new Map(listed.map((row) => [textOf(childOf(row, 'path')), new Set<number>()]));
  for (const stage of listOf(childOf(plan, 'stages'))) {
    const number = childOf(stage, 'stage');
    for (const path of listOf(childOf(stage, 'steps')).flatMap((step) =>
      listOf(childOf(step, 'files')).map(textOf),
    )) {
      const stages = files.get(path) ?? new Set<number>();
      files.set(path, typeof number === 'number' ? stages.add(number) : stages);
    }
  }
  return files;
}

/** The design snapshot of a narrative's plan. Equal plans give equal snapshots. */
export function detectDesign(
  values: JsonObject,
): Required<Pick<DesignSnapshot, 'designPreparation' | 'designSurfaceCoverage'>> {
  const files = [...stagesByFile(values.implementationPlanning)].flatMap(([path, stages]) => {
    const surface = surfaceOf(path);
    return surface ? { path, surface, stages: [...stages] } : [];
  });
  const designSurfaceCoverage = RULES.flatMap(({ surface }) => {
    const own = files.filter((file) => file.surface === surface);
    if (own.length === 0) return [];
    const stages = [...new Set(own.flatMap((file) => file.stages))].sort((one, other) => one - other);
    const isWhole = own.every((file) => file.stages.length > 0);
    const status = isWhole
      ? ('covered' as const)
      : stages.length
        ? ('partial' as const)
        : ('not-covered' as const);
    return { surface, status, stages };
  });
  const designPreparation = files.length
    ? { status: 'ready', inputs: files.map(({ path, surface }) => ({ path, description: surface })) }
    : { status: NO_DESIGN_INPUTS };
  return { designPreparation, designSurfaceCoverage };
}
