// Bundles the program for a quick start:
//
//     life.cjs     the launcher
//     whole.js     everything else, as one function; a module is set up only when it is first imported
//     piped.js     the same without the screen, a third of the size, for when the output is no terminal
//     *.cache      V8's bytecode for each, which saves a third of the time to the first frame
import { rm, writeFile } from 'node:fs/promises';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { build } from 'esbuild';
import { TRIMS } from './trims.mjs';

const COMMON = { bundle: true, minify: true, platform: 'node', legalComments: 'none', logLevel: 'warning' };

const PROGRAM = {
  entryPoints: ['cli.tsx'],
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
  plugins: TRIMS,
  metafile: true,
  write: false,
};

/** V8's bytecode for every function of a script, and not only for those that it would compile at first sight. */
function compile(source) {
  setFlagsFromString('--no-lazy');
  const script = new Script(source);
  // A cache is accepted only under the flags that it was written with.
  setFlagsFromString('--lazy');
  return script.createCachedData();
}

/** ASCII is read without decoding. The bundler escapes strings, but leaves regular expressions as they were written. */
function inAscii(source) {
  return source.replace(/[\x80-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Returns the paths of the files that went into it. */
async function writeProgram(name, options) {
  const { metafile, outputFiles } = await build({ ...COMMON, ...PROGRAM, ...options });
  const source = inAscii(outputFiles[0].text);
  await writeFile(`dist/${name}.js`, source);
  await writeFile(`dist/${name}.cache`, compile(source));

  const [{ inputs }] = Object.values(metafile.outputs);
  return Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0);
}

/** Returns the paths of the files that went into the program. */
export async function bundle() {
  await rm('dist', { recursive: true, force: true });
  await build({ ...COMMON, entryPoints: ['source/launch.cts'], outfile: 'dist/life.cjs', target: 'node8' });
  await writeProgram('piped', { external: ['./play'] });
  return writeProgram('whole');
}
