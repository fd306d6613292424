// What a prover is given, and what it gives back.
import { longerSideOf, type Point } from '../../base/geometry';
import { max } from '../../base/integers';
import type { Task } from '../../base/task';
import type { Cells } from '../../cells/cells';
import type { TwoStateRule } from '../../rules/rule';
import type { CensusEntry } from '../census';
import type { Growth } from '../growth/growth';
import { maxListed } from '../objects/object-finder';
import type { Run } from '../onset';
import type { Stats } from '../stats';
import type { Verdict } from '../verdict';
import type { LongestPeriods } from './period-limits';

/** The present generation of a run, to be examined. The world is there for trial runs. */
export interface Examination extends Run {
  /** The generations from the start to the present. */
  readonly age: bigint;
  readonly longest: LongestPeriods;
  /** The memory that may be taken beside the world's. */
  readonly spareBytes: number;
  /** The rule by which objects are stepped, if the world can be taken apart into any. */
  readonly objectRule?: TwoStateRule;
}

/** What has been proved, and the work that remains to describe it. Such a task gives nothing if the world is too large. */
export interface Finding {
  readonly verdict?: Verdict;
  readonly growth?: Growth;
  readonly census?: Task<CensusEntry[] | undefined>;
  readonly stats?: Task<Stats | undefined>;
}

/** Tries to prove one kind of future. */
export type Prover = (examination: Examination) => Task<Finding | undefined>;

/** Up to here, places and times in the ash are plain numbers with digits to spare. */
const WIDEST_ASH = 2n ** 44n;

/** The examination of a plane whose objects can be listed and followed one by one. */
export interface PlaneExamination extends Required<Examination> {
  readonly cells: Cells;
  /** Objects are placed from here, and their times count from the present. */
  readonly origin: Point;
}

export function asPlaneOfObjects(examination: Examination): PlaneExamination | undefined {
  const { present, age, objectRule, spareBytes } = examination;
  const cells = present.board.occupied;
  const box = cells.bounds();
  if (!objectRule || present.edges.kind !== 'infinite' || !box) return undefined;
  if (max(longerSideOf(box), age) > WIDEST_ASH || present.population > maxListed(spareBytes))
    return undefined;
  return { ...examination, objectRule, cells, origin: cells.blockOrigin() };
}
