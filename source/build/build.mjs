// For `npm install -g` from a git URL, npm runs the build without installing what it needs.
try {
  await import('esbuild');
} catch {
  console.error('The build tools are missing. In a clone, run: npm ci && npm install -g .');
  process.exit(1);
}

const { buildKernels } = await import('./kernels.mjs');
const { bundle } = await import('./bundle.mjs');
const { writeLicences } = await import('./licences.mjs');

await buildKernels();
await writeLicences(await bundle());
