// The layers of the page. Static imports, dynamic ones and those of types all count.
const JS = '^crates/page/web/js';

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [
    {
      name: 'base-imports-only-base',
      severity: 'error',
      from: { path: `${JS}/base/` },
      to: { pathNot: `${JS}/base/` },
    },
    {
      name: 'parts-import-only-parts-and-base',
      severity: 'error',
      from: { path: `${JS}/parts/` },
      to: { pathNot: `${JS}/(parts|base)/` },
    },
    {
      name: 'screens-import-only-their-own-folder-parts-and-base',
      severity: 'error',
      from: { path: `${JS}/screens/([^/]+)/` },
      to: { pathNot: `${JS}/(screens/$1|parts|base)/` },
    },
    {
      name: 'no-circle-of-folders',
      severity: 'error',
      scope: 'folder',
      from: {},
      to: { circular: true },
    },
    {
      name: 'every-module-has-its-place',
      severity: 'error',
      module: {
        path: `${JS}/(?!base/|(parts|screens)/[^/]+/|(main|app|routes|support)[.]js$)`,
        numberOfDependentsLessThan: 100,
      },
      from: {},
    },
  ],
  options: {
    parser: 'tsc',
    tsPreCompilationDeps: true,
    detectJSDocImports: true,
  },
};
