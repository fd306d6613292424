// Whether one generation is another one moved.
import { centredBox } from '../../base/geometry';
import type { Task } from '../../base/task';
import type { Board } from '../../cells/board';
import type { Snapshot } from '../../engine/world';
import { type BoundedEdges, isBounded } from '../../rules/edges';
import { hasParity } from '../../rules/parity';
import { IN_PLACE, type Shift } from '../motion';
import type { CountedSnapshot } from '../reduction';
import { torusShift } from './torus-shift';

/**
 * The shift that turns one snapshot into a later one, if there is any. It must be one under which the world looks
 * the same, or the moved copy would not prove that the future repeats too.
 */
export function* shiftBetween(before: CountedSnapshot, after: CountedSnapshot): Task<Shift | undefined> {
  const { rule, edges } = before;
  if (before.population !== after.population) return undefined;
  if (before.population === 0n) return IN_PLACE;
  if (hasParity(rule) && (after.generation - before.generation) % 2n !== 0n) return undefined;
  if (isBounded(edges)) {
    if (before.board.equals(after.board)) return IN_PLACE;
    return edges.kind === 'torus' ? yield* torusShift(before.board, after.board, edges) : undefined;
  }
  const shift = planeShift(before.board, after.board);
  if (edges.kind === 'infinite' || (shift && (edges.width === Infinity ? shift.dy : shift.dx) === 0))
    return shift;
  return edges.kind === 'tube' ? yield* tubeShift(before, after) : undefined;
}

export function planeShift(before: Board, after: Board): Shift | undefined {
  const from = before.bounds();
  const to = after.bounds();
  if (!from || !to || from.width !== to.width || from.height !== to.height) return undefined;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return before.movedBy(dx, dy).equals(after) ? { dx: Number(dx), dy: Number(dy) } : undefined;
}

/** The boxes give the shift along the tube, and a torus that is half empty gives the one round it. */
function* tubeShift(before: CountedSnapshot, after: CountedSnapshot): Task<Shift | undefined> {
  const [from, to] = [before.board.bounds(), after.board.bounds()];
  const length = before.edges.width === Infinity ? 'width' : 'height';
  if (!from || !to || from[length] !== to[length]) return undefined;
  const [first, second] = [before, after].map((snapshot) => closedOff(snapshot, Number(from[length])));
  const round =
    first && second && isBounded(first.edges) && (yield* torusShift(first.board, second.board, first.edges));
  if (!round) return undefined;
  return length === 'width'
    ? { dx: Number(to.x - from.x), dy: round.dy }
    : { dx: round.dx, dy: Number(to.y - from.y) };
}

/** A closed-off world is walked round its rim, in one slice. */
const MAX_LENGTH = 2 ** 17;

/**
 * A tube as a torus, or a strip as a box, that is long enough to leave `margin` empty cells at each end. Any other
 * world is given as it is. The cells keep their places across the tube, but not along it.
 */
export function closedOff(snapshot: Snapshot, margin: number): Snapshot | undefined {
  const { board, edges } = snapshot;
  const box = board.bounds();
  if (!box || (edges.kind !== 'tube' && edges.kind !== 'strip')) return snapshot;
  const isOpenAlongX = edges.width === Infinity;
  const length = Number(isOpenAlongX ? box.width : box.height) + 2 * margin;
  if (length > MAX_LENGTH) return undefined;
  const closed: BoundedEdges = {
    kind: edges.kind === 'tube' ? 'torus' : 'dead',
    width: isOpenAlongX ? length : edges.width,
    height: isOpenAlongX ? edges.height : length,
  };
  const corner = centredBox(closed.width, closed.height);
  const [x, y] = isOpenAlongX ? [corner.x + BigInt(margin), box.y] : [box.x, corner.y + BigInt(margin)];
  return { ...snapshot, board: board.movedTo(x, y), edges: closed };
}
