import { setFlagsFromString } from 'node:v8';

/** About twelve times Node 20's own figure. */
const BYTECODE_BETWEEN_LOOKS = 800_000;

/**
 * Node 20 optimizes a function so early that most of the work goes on loops that are about to end, which can be a
 * quarter of a short run. Later versions wait longer by themselves. Node's own modules load more slowly once a flag
 * has changed, so this comes after the imports.
 */
export function optimizeLater(): void {
  if (process.versions.node.startsWith('20.'))
    setFlagsFromString(`--interrupt-budget=${BYTECODE_BETWEEN_LOOKS}`);
}
