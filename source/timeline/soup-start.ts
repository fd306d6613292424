// Random starts.

import { centredBox, type Size } from '../base/geometry';
import { bitCount } from '../base/integers';
import type { Task } from '../base/task';
import { Board } from '../cells/board';
import { DEFAULT_PERCENT, type Soup, sow, sowStates } from '../cells/soup';
import { type Symmetry, symmetrized } from '../cells/symmetry';
import type { Edges } from '../rules/edges';
import type { Rule } from '../rules/rule';
import { isOfOneFamily } from '../rules/rule-change';
import { LIFE } from '../rules/rule-string';
import { patternStart, type Start } from './start';

export interface SoupRequest extends Size {
  readonly seed: number;
  /** If absent, the rule's own style decides how much is sown, and where. */
  readonly percent?: number;
  readonly symmetry?: Symmetry;
}

export function* soupStart(soup: SoupRequest, rule: Rule, edges: Edges): Task<Start> {
  const { states, isAtTop } = rule.soupStyle();
  const recipe = recipeOf(soup, rule);
  const sown = states.length > 1 ? yield* sowStates(recipe, states) : Board.of(yield* sow(recipe), states[0]);
  const box = centredBox(recipe.width, recipe.height);
  const board = new Board(
    sown.bitPlanes.map((bitPlane) => symmetrized(bitPlane, box, soup.symmetry ?? 'C1')),
  );
  const rise = isAtTop && recipe.height < soup.height ? centredBox(1, soup.height).y + 1n : 0n;
  const isLoneCell = recipe.percent === 100 && recipe.width * recipe.height === 1;
  const credits = recipe.percent > 0 && !isLoneCell ? { name: `Soup ${soup.seed}` } : {};
  const view = isAtTop ? centredBox(soup.width, soup.height) : undefined;
  return { ...patternStart({ board: board.movedBy(0n, rise), view, rule, edges }), credits, soup };
}

/** The edges of a soup on the screen, if nobody chose any. What grows downwards gets a tube, so that it never meets itself. */
export function usualEdges(rule: Rule, { width, height }: Size): Edges {
  return rule.soupStyle().isAtTop ? tubeOfWidth(width) : { kind: 'torus', width, height };
}

/** Round a tube whose width is a power of two, rule 90 and its like cancel themselves out, so that gets one more column. */
export function tubeOfWidth(width: number): Edges {
  return { kind: 'tube', width: bitCount(width) === 1 ? width + 1 : width, height: Infinity };
}

/** Where a size or a seed is given, Life and all its kin get the same cells, so that they can be compared. */
export function commonPercent(rule: Rule): number | undefined {
  return isOfOneFamily(rule, LIFE) && !rule.soupStyle().isAtTop ? DEFAULT_PERCENT : undefined;
}

/** What is really sown. */
export function recipeOf({ width, height, seed, percent }: SoupRequest, rule: Rule): Soup {
  if (percent !== undefined) return { width, height, seed, percent };
  const { patchSide = Infinity, ...style } = rule.soupStyle();
  return {
    width: Math.min(width, patchSide),
    height: Math.min(height, patchSide),
    seed,
    percent: style.percent,
  };
}

/** Whether one request gives the same cells under both rules. */
export function isSownAlike(a: Rule, b: Rule): boolean {
  return JSON.stringify(a.soupStyle()) === JSON.stringify(b.soupStyle());
}

/** The percentage that the user chose for a start's soup, as long as it suits the rule as well as it did then. */
export function chosenPercent({ soup, snapshot }: Start, rule: Rule): number | undefined {
  return (isSownAlike(snapshot.rule, rule) && soup?.percent) || undefined;
}
