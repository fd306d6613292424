import type { Box } from '../base/geometry';
import type { Board } from '../cells/board';
import type { Edges } from '../rules/edges';
import type { Rule } from '../rules/rule';

/** What a pattern says about itself, for people. */
export interface Credits {
  readonly name?: string;
  readonly author?: string;
  readonly comments?: readonly string[];
}

/** What a file holds: its cells, in their place, and whatever else it states. */
export interface Pattern extends Credits {
  readonly board: Board;
  /** The rectangle that the file spells out, dead rows and columns included. A hint: cells may lie outside. */
  readonly declaredBox?: Box;
  /** The room that a built-in pattern needs for what it does. */
  readonly view?: Box;
  readonly rule?: Rule;
  readonly edges?: Edges;
  readonly generation?: bigint;
  /** What was dropped or doubted in reading it. */
  readonly warnings?: readonly string[];
}
