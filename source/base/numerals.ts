/** Writes 1103 as "1,103", without the start-up cost of Intl. */
export function withCommas(value: bigint | number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** Like `withCommas`, but a number with more digits than `maxDigits` is cut to the form "1.23e18". */
export function shortened(value: bigint | number, maxDigits = 15): string {
  const sign = value < 0 ? '-' : '';
  const digits = String(value).slice(sign.length);
  if (digits.length <= maxDigits) return withCommas(value);
  return `${sign}${digits[0]}.${digits.slice(1, 3)}e${digits.length - 1}`;
}

/** Writes a size as "36x9". */
export function dimensions({ width, height }: { width: bigint | number; height: bigint | number }): string {
  return `${shortened(width)}x${shortened(height)}`;
}

export function cellCount(count: bigint | number, maxDigits?: number): string {
  return `${shortened(count, maxDigits)} ${Number(count) === 1 ? 'cell' : 'cells'}`;
}
