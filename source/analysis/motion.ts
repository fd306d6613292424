import { gcd } from '../base/integers';

/** A translation: x grows right and y grows down. */
export interface Shift {
  readonly dx: number;
  readonly dy: number;
}

/** How something repeats: after `period` generations it is the same again, moved by the shift. */
export interface Motion extends Shift {
  readonly period: number;
}

export const IN_PLACE: Shift = { dx: 0, dy: 0 };

export function isMoving({ dx, dy }: Shift): boolean {
  return dx !== 0 || dy !== 0;
}

export function isSameVelocity(a: Motion, b: Motion): boolean {
  return a.dx * b.period === b.dx * a.period && a.dy * b.period === b.dy * a.period;
}

/** How several things repeat as one, if they all have the same velocity and the period can be counted. */
export function commonMotion(motions: readonly Motion[]): Motion | undefined {
  const [first] = motions;
  let period = 1;
  for (const motion of motions) {
    period = lcm(period, motion.period);
    if (!isSameVelocity(motion, first) || period === Infinity) return undefined;
  }
  const laps = period / first.period;
  return { period, dx: first.dx * laps, dy: first.dy * laps };
}

/** A speed as the field writes it: "c/4 diagonal", "2c/7 orthogonal" or "(2,1)c/6". */
export function describeSpeed({ period, dx, dy }: Motion): string {
  const [minor, major] = [Math.abs(dx), Math.abs(dy)].sort((a, b) => a - b);
  const divisor = gcd(gcd(major, minor), period);
  const light = period === divisor ? 'c' : `c/${period / divisor}`;
  if (minor !== 0 && minor !== major) return `(${major / divisor},${minor / divisor})${light}`;
  return `${major === divisor ? '' : major / divisor}${light} ${minor === 0 ? 'orthogonal' : 'diagonal'}`;
}

/** The least common multiple of two periods. It is infinite if either is, or if it is too large to be exact. */
export function lcm(a: number, b: number): number {
  const multiple = a + b === Infinity ? Infinity : a * (b / gcd(a, b));
  return Number.isSafeInteger(multiple) ? multiple : Infinity;
}
