// Compiles each engine's AssemblyScript, which also type-checks it, into dist/wasm/, with the types of its exports.
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import asc from 'assemblyscript/asc';
import binaryen from 'assemblyscript/binaryen';

/** Warning 112 is about passing vectors to JavaScript; here they only pass between WebAssembly functions. */
const FLAGS =
  '-O3 --noAssert --enable simd --runtime stub --importMemory --noExportMemory --disableWarning 112';

/** Node 20 does not inline WebAssembly calls, so every function of up to this many operations is inlined here. */
const INLINE_SIZE = 200;

/** What `import binary, { type Exports } from '#wasm/NAME'` gives. It follows the compiler's own declarations. */
const IMPORT_TYPES = `
export type Exports = Awaited<ReturnType<typeof instantiate>>;
declare const binary: Uint8Array<ArrayBuffer>;
export default binary;
`;

/** @param {string} entry */
async function compile(entry) {
  /** @type {Record<string, Uint8Array | string>} */
  const files = {};
  const options = [entry, '--outFile', 'engine.wasm', '--bindings', 'raw', ...FLAGS.split(' ')];
  const { error, stderr } = await asc.main(options, {
    writeFile: (name, contents) => {
      files[name] = contents;
    },
  });
  if (error || stderr.toString()) throw new Error(`${entry} does not compile cleanly:\n${stderr}`);
  return { binary: /** @type {Uint8Array} */ (files['engine.wasm']), types: files['engine.d.ts'] };
}

/** @param {Uint8Array} binary */
function inline(binary) {
  const { SIMD128, BulkMemory, BulkMemoryOpt, MutableGlobals, SignExt, NontrappingFPToInt } =
    binaryen.Features;
  const module = binaryen.readBinary(binary);
  module.setFeatures(SIMD128 | BulkMemory | BulkMemoryOpt | MutableGlobals | SignExt | NontrappingFPToInt);
  binaryen.setAlwaysInlineMaxSize(INLINE_SIZE);
  module.runPasses(['inlining-optimizing']);
  return module.emitBinary();
}

/** An engine is any folder of source/ that has an assembly/index.ts. */
export async function compileEngines() {
  await mkdir('dist/wasm', { recursive: true });
  for (const path of await readdir('source', { recursive: true })) {
    const engine = /(\w+)[\\/]assembly[\\/]index\.ts$/.exec(path)?.[1];
    if (!engine) continue;
    const { binary, types } = await compile(join('source', path));
    await writeFile(`dist/wasm/${engine}.wasm`, inline(binary));
    await writeFile(`dist/wasm/${engine}.d.ts`, types + IMPORT_TYPES);
  }
}
