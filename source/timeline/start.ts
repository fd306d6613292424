import { LifeError } from '../base/errors';
import { type Box, centredBox, encloses } from '../base/geometry';
import { checkSides } from '../base/limits';
import { dimensions } from '../base/numerals';
import type { Board } from '../cells/board';
import type { Snapshot } from '../engine/world';
import type { Credits, Pattern } from '../formats/pattern';
import { boxOf, type Edges, INFINITE, isBounded, limitsOf } from '../rules/edges';
import type { Rule } from '../rules/rule';
import { boardUnder } from '../rules/rule-change';
import { LIFE } from '../rules/rule-string';
import type { SoupRequest } from './soup-start';

/** A world ready to run, and where it came from. */
export interface Start {
  readonly snapshot: Snapshot;
  readonly credits: Credits;
  readonly soup?: SoupRequest;
  /** Whether nobody chose the soup's size, so that the next one may fill the window as it then is. */
  readonly fitsWindow?: boolean;
  /** Whether nobody chose its edges either, so that the next one may have those that suit its rule. */
  readonly hasUsualEdges?: boolean;
  /** What the screen opens on, if that is more than the cells. */
  readonly view?: Box;
  /** The file that it was opened from. */
  readonly path?: string;
  /** What was dropped or doubted in reading it. */
  readonly warnings?: readonly string[];
}

/** Fills in what a pattern leaves unsaid: Life, the plane and generation 0. */
export function patternStart(pattern: Pattern): Start {
  const { board, rule = LIFE, edges = INFINITE, generation = 0n, name, author, comments, warnings } = pattern;
  checkFits(board, edges);
  checkStates(board, rule);
  const credits = { name, author, comments };
  return { snapshot: { board, rule, edges, generation }, credits, view: pattern.view, warnings };
}

/** The pattern in the middle of a world with these edges. Its frame is what is centred, if the cells allow. */
export function centredIn(pattern: Pattern, edges: Edges): Pattern {
  const [world, box] = [boxOf(edges), pattern.board.bounds()];
  if (world) checkSides(world, 'The world');
  if (!world || !box) return { ...pattern, edges };

  const centring = ({ x, y, width, height }: Box) => {
    const centred = centredBox(width, height);
    return pattern.board.movedBy(centred.x - x, centred.y - y);
  };
  const framed = centring(pattern.declaredBox ?? box);
  return { ...pattern, edges, board: encloses(world, framed.bounds() ?? world) ? framed : centring(box) };
}

/** Refuses cells that a bounded world would have to drop. */
export function checkFits(board: Board, edges: Edges): void {
  const world = limitsOf(edges);
  const box = world && board.bounds();
  if (!box || encloses(world, box)) return;
  const fault =
    box.width > world.width || box.height > world.height ? 'does not fit in' : 'lies over the edge of';
  throw new LifeError(
    `The ${dimensions(box)} pattern ${fault} the ${describeSize(edges)}. Try a larger --size, or --edges infinite.`,
  );
}

export function underRule(snapshot: Snapshot, rule: Rule): Snapshot {
  return { ...snapshot, board: boardUnder(snapshot.board, snapshot.rule, rule), rule };
}

/** Refuses cells in a state that the rule does not have. */
export function checkStates(board: Board, rule: Rule): void {
  if (highestState(board) < rule.states) return;
  throw new LifeError(
    `The pattern has cells in state ${highestState(board)}, which the rule ${rule.name} does not have.`,
  );
}

function highestState({ bitPlanes, occupied }: Board): number {
  let [state, highest] = [0, occupied];
  for (let bit = bitPlanes.length - 1; bit >= 0; bit--) {
    const withBit = bitPlanes.length > 1 ? highest.intersect(bitPlanes[bit]) : highest;
    if (!withBit.isEmpty) [state, highest] = [state | (1 << bit), withBit];
  }
  return state;
}

/** A world's size in words, such as "30x20 world". */
export function describeSize(edges: Edges): string {
  if (isBounded(edges)) return `${dimensions(edges)} world`;
  return Number.isFinite(edges.width)
    ? `${edges.kind}, ${edges.width} cells wide`
    : `${edges.kind}, ${edges.height} cells high`;
}
