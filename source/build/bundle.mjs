// Bundles the TypeScript into ES modules with source maps. Each `import()` starts a chunk of its own, so a command
// loads only what it uses, and Node reads a few files where it would otherwise read hundreds.
import { createRequire, isBuiltin } from 'node:module';
import { relative, resolve } from 'node:path';
import { build } from 'esbuild';
import licences from 'esbuild-plugin-license';

/** @type {import('esbuild').BuildOptions} */
const COMMON = { platform: 'node', logLevel: 'warning' };

/** Bundled CommonJS packages call `require`, which an ES module does not have. */
const DEFINE_REQUIRE = `import { createRequire as newRequire } from 'node:module';
const require = newRequire(import.meta.url);`;

/** @param {string} path A CommonJS module, whose members are read only if they are imported. */
function asEsModule(path) {
  const names = Object.keys(createRequire(import.meta.url)(path));
  return `const required = require('${path}');
    const member = (name) => required[name];
    export default required;
    ${names.map((name) => `export const ${name} = /* @__PURE__ */ member('${name}');`).join('\n')}`;
}

/**
 * Loads Node's own modules and React with `require`. Importing one of Node's runs every getter that it has, which loads
 * much else: `node:process` alone opens all three standard streams. And esbuild would copy all of React's members for
 * each file that imports it. Each importer gets its own copy of the few lines, which would otherwise be a chunk.
 * @type {import('esbuild').Plugin}
 */
const requireCommonJs = {
  name: 'require-commonjs',
  setup(bundler) {
    bundler.onResolve({ filter: /^[\w:/-]+$/ }, ({ path, kind, importer }) =>
      (isBuiltin(path) || /^react(\/|$)/.test(path)) && kind === 'import-statement'
        ? { path, namespace: 'required', suffix: `?${relative('.', importer)}`, sideEffects: false }
        : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'required' }, ({ path }) => ({
      contents: asEsModule(path),
      resolveDir: '.',
    }));
  },
};

/**
 * Keeps all that is loaded at the start in one chunk. esbuild makes a chunk for each set of `import()`s that share some
 * code, which would be dozens, so each of ours is made to depend on the whole of that start.
 * @type {import('esbuild').Plugin}
 */
const oneFirstChunk = {
  name: 'one-first-chunk',
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ path, kind, resolveDir, importer }) =>
      kind === 'dynamic-import' && !relative('.', importer).includes('node_modules')
        ? { path: `./${relative('.', resolve(resolveDir, path))}`, namespace: 'lazy' }
        : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'lazy' }, ({ path }) => ({
      contents: `import './cli.tsx'; export * from ${JSON.stringify(path)};`,
      resolveDir: '.',
    }));
  },
};

/** @param {import('esbuild-plugin-license').Dependency} dependency */
function licenceNotice({ packageJson: { name, version, license }, licenseText }) {
  return `${name} ${version} (${license})\n\n${licenseText.trim()}\n`;
}

/** @type {import('esbuild').BuildOptions} */
const PROGRAM = {
  ...COMMON,
  outdir: 'dist',
  target: 'node20',
  format: 'esm',
  bundle: true,
  minify: true,
  sourcemap: true,
  sourcesContent: false,
  legalComments: 'none',
  loader: { '.wasm': 'binary' },
  banner: { js: DEFINE_REQUIRE },
  define: {
    'process.env.NODE_ENV': '"production"',
    // Nothing here uses the network. Given `fetch`, Yoga would load Node's HTTP client to read its own data URL.
    fetch: 'undefined',
  },
  // Ink imports the first two only for React's developer tools, which the launcher turns off. Piscina starts its
  // Workers from a file in its own folder. adm-zip would be parsed at every start, though only a zip needs it.
  external: ['react-devtools-core', 'ws', 'piscina', 'adm-zip'],
};

export async function bundle() {
  await build({
    ...COMMON,
    entryPoints: ['source/launch.cts'],
    outfile: 'dist/life.cjs',
    // An old Node has to get as far as being told that it is too old.
    target: 'node12.20',
  });
  await build({
    ...PROGRAM,
    entryPoints: { 'search-worker': 'source/search/workers/worker.ts' },
    plugins: [requireCommonJs],
  });
  await build({
    ...PROGRAM,
    entryPoints: ['cli.tsx'],
    splitting: true,
    plugins: [
      requireCommonJs,
      oneFirstChunk,
      licences({
        thirdParty: {
          output: {
            file: 'LICENSES.txt',
            template: (dependencies) => dependencies.map(licenceNotice).join(`\n${'-'.repeat(80)}\n\n`),
          },
        },
      }),
    ],
  });
}
