import { readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

/** Imports a .wasm file as its bytes, as the bundler does. */
const wasmAsBytes = {
  name: 'wasm-as-bytes',
  enforce: 'pre' as const,
  load: (path: string) =>
    path.endsWith('.wasm')
      ? `export default Buffer.from('${readFileSync(path, 'base64')}', 'base64');`
      : null,
};

export default defineConfig({
  plugins: [wasmAsBytes],
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    setupFiles: ['test/support/seed.ts', 'test/support/rule-equality.ts'],
    // By default one core is left idle, which on two cores doubles the time.
    maxWorkers: '100%',
    // Only a guard against hanging: no test asserts how long anything takes.
    testTimeout: 120_000,
  },
});
