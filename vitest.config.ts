import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    setupFiles: ['test/support/seed.ts'],
    // Only a guard against hanging: no test asserts how long anything takes.
    testTimeout: 120_000,
  },
});
