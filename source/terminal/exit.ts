import { createRequire } from 'node:module';

/** Below this, V8's heap is still far from its first full collection. */
const SMALL_HEAP_BYTES = 5.5 * 2 ** 20;

/**
 * Ends the program. Node waits on its way out for V8's background compiler, and if that is waiting for a garbage
 * collection, neither ever goes on (nodejs/node#54918). Collecting first leaves it no reason to.
 */
export function exit(): never {
  if (process.memoryUsage().heapUsed > SMALL_HEAP_BYTES) {
    const load = createRequire(import.meta.url);
    load('node:v8').setFlagsFromString('--expose-gc');
    load('node:vm').runInNewContext('gc')();
  }
  process.exit();
}
