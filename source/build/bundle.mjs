// Bundles the program into three files, each loaded by the one before only if it is needed:
//
//     life.cjs   checks Node's version
//     cli.cjs    every text command; CommonJS, which Node loads sooner than a module
//     play.mjs   the screen, with React and Ink, which only work as a module
import { rm } from 'node:fs/promises';
import { build } from 'esbuild';
import { QUICK_START } from './quick-start.mjs';

const COMMON_JS = {
  format: 'cjs',
  define: { 'import.meta': 'importMeta' },
  banner: { js: "const importMeta = { url: require('url').pathToFileURL(__filename).href };" },
};

const MODULE = {
  format: 'esm',
  // Given `fetch`, Yoga would load Node's whole HTTP client to read its own data URL.
  define: { fetch: 'undefined', 'process.env.NODE_ENV': '"production"', 'process.env.DEV': '"false"' },
  banner: {
    js: "import { createRequire as requireFrom } from 'module'; const require = requireFrom(import.meta.url);",
  },
};

/** Leaves an import out of a bundle, to be loaded from another. */
function loading(specifier, file) {
  const resolve = ({ path }) => (path === specifier ? { path: `./${file}`, external: true } : undefined);
  return { name: 'loading', setup: (bundler) => bundler.onResolve({ filter: /^\./ }, resolve) };
}

const BUNDLES = [
  {
    entry: 'source/launch.ts',
    file: 'life.cjs',
    format: 'cjs',
    target: 'node8',
    plugins: [loading('../cli', 'cli.cjs')],
  },
  {
    entry: 'cli.tsx',
    file: 'cli.cjs',
    ...COMMON_JS,
    plugins: [loading('./play', 'play.mjs'), ...QUICK_START],
  },
  { entry: 'source/commands/play.tsx', file: 'play.mjs', ...MODULE, plugins: QUICK_START },
];

async function bundleOne({ entry, file, ...options }) {
  const { metafile } = await build({
    entryPoints: [entry],
    outfile: `dist/${file}`,
    bundle: true,
    minify: !process.env.RAW,
    platform: 'node',
    target: 'node20',
    legalComments: 'none',
    metafile: true,
    logLevel: 'warning',
    ...options,
  });
  const inputs = Object.entries(metafile.outputs[`dist/${file}`].inputs);
  return inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0).map(([path]) => path);
}

/** Returns the paths of the files that went into the bundles. */
export async function bundle() {
  await rm('dist', { recursive: true, force: true });
  return (await Promise.all(BUNDLES.map(bundleOne))).flat();
}
