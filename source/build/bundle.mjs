// Bundles the program into dist/, split so that a command loads only the code that it uses.
import { rm } from 'node:fs/promises';
import { build } from 'esbuild';

/** Ink imports React's developer tools, which it needs only when DEV is set. */
const withoutDevtools = {
  name: 'without-devtools',
  setup(bundler) {
    bundler.onResolve({ filter: /^react-devtools-core$/ }, ({ path }) => ({ path, namespace: 'absent' }));
    bundler.onLoad({ filter: /./, namespace: 'absent' }, () => ({ contents: 'export default {};' }));
  },
};

/** Some of Ink's dependencies are CommonJS, and ask for Node's own modules by `require`. */
const REQUIRE =
  "import { createRequire as requireFrom } from 'module'; const require = requireFrom(import.meta.url);";

/** Returns the paths of the files that went into the bundle. */
export async function bundle() {
  await rm('dist', { recursive: true, force: true });
  const { metafile } = await build({
    entryPoints: { life: 'source/launch.ts' },
    outdir: 'dist',
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    legalComments: 'none',
    define: { 'process.env.NODE_ENV': '"production"', 'process.env.DEV': '"false"' },
    banner: { js: REQUIRE },
    plugins: [withoutDevtools],
    metafile: true,
    logLevel: 'warning',
  });
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.entries(output.inputs));
  return inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0).map(([path]) => path);
}
