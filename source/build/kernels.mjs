// Compiles each engine's AssemblyScript, which also type-checks it, into one module of base-64 strings.
import { writeFile } from 'node:fs/promises';
import asc from 'assemblyscript/asc';
import binaryen from 'assemblyscript/binaryen';

const ENGINES = ['grid', 'tiles', 'hashlife'];

/** Warning 112 is about passing vectors to JavaScript; here they only pass between WebAssembly functions. */
const FLAGS =
  '-O3 --noAssert --enable simd --runtime stub --importMemory --noExportMemory --disableWarning 112';

/** Node 20 does not inline WebAssembly calls, so every function of up to this many operations is inlined here. */
const INLINE_SIZE = 200;

async function compile(engine) {
  let binary;
  const entry = `source/engine/${engine}/assembly/index.ts`;
  const { error, stderr } = await asc.main([entry, '--outFile', 'engine.wasm', ...FLAGS.split(' ')], {
    writeFile: (_, contents) => {
      binary = contents;
    },
  });
  if (error || stderr.toString()) throw new Error(`${entry} does not compile cleanly:\n${stderr}`);
  return binary;
}

function inline(binary) {
  const { SIMD128, BulkMemory, BulkMemoryOpt, MutableGlobals, SignExt, NontrappingFPToInt } =
    binaryen.Features;
  const module = binaryen.readBinary(binary);
  module.setFeatures(SIMD128 | BulkMemory | BulkMemoryOpt | MutableGlobals | SignExt | NontrappingFPToInt);
  binaryen.setAlwaysInlineMaxSize(INLINE_SIZE);
  module.runPasses(['inlining-optimizing']);
  return module.emitBinary();
}

export async function buildKernels() {
  const binaries = {};
  for (const engine of ENGINES)
    binaries[engine] = Buffer.from(inline(await compile(engine))).toString('base64');
  const source = `export const BINARIES = ${JSON.stringify(binaries, null, 2)};\n`;
  await writeFile('source/engine/kernel/binaries.generated.ts', source);
}
