import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/**
 * Ends the program. On its way out Node waits for V8's background compiler, and if that is waiting for a garbage
 * collection, neither ever goes on (nodejs/node#54918). Collecting first leaves it no reason to wait.
 */
export function exit(): never {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  process.exit();
}
