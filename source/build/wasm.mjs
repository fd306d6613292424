// Compiles each engine's AssemblyScript, which also type-checks it, into dist/wasm/.
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import asc from 'assemblyscript/asc';
import binaryen from 'assemblyscript/binaryen';

/** Warning 112 is about passing vectors to JavaScript; here they only pass between WebAssembly functions. */
const FLAGS =
  '-O3 --noAssert --enable simd --runtime stub --importMemory --noExportMemory --disableWarning 112';

/** Node 20 does not inline WebAssembly calls, so every function of up to this many operations is inlined here. */
const INLINE_SIZE = 200;

/** @param {string} entry */
async function compile(entry) {
  /** @type {Uint8Array | undefined} */
  let binary;
  const { error, stderr } = await asc.main([entry, '--outFile', 'engine.wasm', ...FLAGS.split(' ')], {
    writeFile: (_, contents) => {
      if (typeof contents !== 'string') binary = contents;
    },
  });
  if (error || !binary || stderr.toString()) throw new Error(`${entry} does not compile cleanly:\n${stderr}`);
  return binary;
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
    if (engine) await writeFile(`dist/wasm/${engine}.wasm`, inline(await compile(join('source', path))));
  }
}
