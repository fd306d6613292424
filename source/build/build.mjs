import { bundle } from './bundle.mjs';
import { buildKernels } from './kernels.mjs';
import { writeLicences } from './licences.mjs';

await buildKernels();
await writeLicences(await bundle());
