// Bundles the program into dist/, split so that a command loads only the code that it uses.
import { rm } from 'node:fs/promises';
import { build } from 'esbuild';
import { QUICK_START } from './quick-start.mjs';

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
    minify: !process.env.RAW,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    legalComments: 'none',
    // Given `fetch`, Yoga would load Node's whole HTTP client to read its own data URL.
    define: { fetch: 'undefined', 'process.env.NODE_ENV': '"production"', 'process.env.DEV': '"false"' },
    banner: { js: REQUIRE },
    plugins: QUICK_START,
    metafile: true,
    logLevel: 'warning',
  });
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.entries(output.inputs));
  return inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0).map(([path]) => path);
}
