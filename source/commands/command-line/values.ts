// Readers for the values of flags.
import { UsageError } from '../../base/errors';
import type { Size } from '../../base/geometry';
import { checkSides } from '../../base/limits';
import { withCommas } from '../../base/numerals';
import { type Destination, parseCount, parseDestination } from '../../timeline/destination';

function numberLike(shape: RegExp, kind: string) {
  return (least: number, most: number) => (text: string, name: string) => {
    if (shape.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new UsageError(`${name} must be ${kind} from ${least} to ${withCommas(most)}, not "${text}".`);
  };
}

export const wholeNumber = numberLike(/^\+?\d+$/, 'a whole number');
export const decimal = numberLike(/^(\d+\.?\d*|\.\d+)$/, 'a number');

export function oneOf<Choice extends string>(choices: readonly Choice[]) {
  return (text: string, flag: string): Choice => {
    const choice = choices.find((known) => known === text.toLowerCase());
    if (!choice) throw new UsageError(`${flag} must be one of ${choices.join(', ')}, not "${text}".`);
    return choice;
  };
}

export function parseSize(text: string, flag: string): Size {
  const [, width, height = width] = /^0*([1-9]\d*)(?:x0*([1-9]\d*))?$/i.exec(text) ?? [];
  if (!width) throw new UsageError(`${flag} must be N or WxH in whole numbers above 0, not "${text}".`);
  checkSides({ width: BigInt(width), height: BigInt(height) }, 'The world');
  return { width: Number(width), height: Number(height) };
}

export function parseTo(text: string, flag: string): Destination {
  const destination = parseDestination(text);
  if (destination.amount < 0n) throw new UsageError(`${flag} cannot go backwards, as "${text}" would.`);
  return destination;
}

export function parseStep(text: string, flag: string): bigint {
  const step = parseCount(text);
  if (step === 0n) throw new UsageError(`${flag} must be 1 or more.`);
  return step;
}

export function verbatim(text: string): string {
  return text;
}
