// Bundles the program for a quick start:
//
//     life.cjs        the launcher
//     program.js      everything else, as one function; a module is set up only when it is first imported
//     program.cache   V8's bytecode for that, which saves a third of the time to the first frame
import { readFile, rm, writeFile } from 'node:fs/promises';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { build } from 'esbuild';
import { QUICK_START } from './quick-start.mjs';

const COMMON = { bundle: true, minify: true, platform: 'node', legalComments: 'none', logLevel: 'warning' };

const PROGRAM = {
  entryPoints: ['cli.tsx'],
  outfile: 'dist/program.js',
  target: 'node20',
  // Only a script can be cached, but Ink awaits at its top level. A module that imports nothing is an async function.
  format: 'esm',
  banner: { js: '(async function (require, importMeta) { "use strict";' },
  footer: { js: '})' },
  define: {
    'import.meta': 'importMeta',
    'process.env.NODE_ENV': '"production"',
    'process.env.DEV': '"false"',
    // Given `fetch`, Yoga would load Node's whole HTTP client to read its own data URL.
    fetch: 'undefined',
  },
  plugins: QUICK_START,
  metafile: true,
};

/** V8's bytecode for every function of a script, and not only for those that it would compile at first sight. */
function compile(source) {
  setFlagsFromString('--no-lazy');
  const script = new Script(source);
  // A cache is accepted only under the flags that it was written with.
  setFlagsFromString('--lazy');
  return script.createCachedData();
}

/** Returns the paths of the files that went into the program. */
export async function bundle() {
  await rm('dist', { recursive: true, force: true });
  await build({ ...COMMON, entryPoints: ['source/launch.cts'], outfile: 'dist/life.cjs', target: 'node8' });
  const { metafile } = await build({ ...COMMON, ...PROGRAM });
  await writeFile('dist/program.cache', compile(await readFile(PROGRAM.outfile, 'utf8')));

  const inputs = Object.entries(metafile.outputs[PROGRAM.outfile].inputs);
  return inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0).map(([path]) => path);
}
