// Each reading of a rule makes its own functions, so `toEqual` compares two rules by all else that they hold.
import { expect } from 'vitest';

const isRule = (value) => value?.legend !== undefined && value.transition !== undefined;

expect.addEqualityTesters([
  (a, b) => (isRule(a) && isRule(b) ? JSON.stringify(a) === JSON.stringify(b) : undefined),
]);
