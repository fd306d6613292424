// What the player tells the screen. None of it ever changes; each frame brings new objects.
import type { Box } from '../base/geometry';
import type { Credits } from '../formats/pattern';
import type { Edges } from '../rules/edges';
import type { Rule } from '../rules/rule';
import type { PopulationGraph } from '../timeline/population-log';
import type { Start } from '../timeline/start';
import type { Dots } from '../view/dots';
import type { Findings } from './analysis-scheduler';
import type { Pace } from './pace';

/** The world at the generation that is shown. */
export interface Frame {
  readonly generation: bigint;
  readonly population: bigint;
  /** A box round the live cells, or null if there are none. For a bounded world it may be the whole world. */
  readonly bounds: Box | null;
  readonly rule: Rule;
  readonly edges: Edges;
  readonly start: Start;
  readonly credits: Credits;
  readonly recentPopulations: readonly number[];
}

/** How far the work that the user is waiting for has got. */
export type Progress =
  | { readonly kind: 'seek'; readonly goal: bigint; readonly reached: bigint }
  /** `share` runs from 0 to 1, if the task tells it. */
  | { readonly kind: 'job'; readonly label: string; readonly share?: number };

export interface PlaybackState {
  readonly frame: Frame;
  /** The part of the frame that is in view. */
  readonly dots: Dots;
  /** The population of the selection, if there is one. */
  readonly selectedPopulation?: bigint;
  readonly isRunning: boolean;
  readonly pace: Pace;
  /** The real frame rate, while it falls short of the pace. */
  readonly actualFps?: number;
  readonly progress?: Progress;
  /** What has been proved of the world, or of the part of it that is inspected. */
  readonly findings: Findings;
  /** While the world is inspected: the population over the whole run, and the exact box round the live cells. */
  readonly graph?: PopulationGraph;
  readonly liveBox?: Box | null;
  /** Whether the user has drawn on this world since its start, be that saved or not. */
  readonly isEdited: boolean;
  readonly hasUnsavedEdits: boolean;
  /** Whether a new soup, a file or a change of rule has left unsaved edits behind. */
  readonly hasEarlierEdits: boolean;
}

/** A message for the user. */
export interface Notice {
  readonly tone: 'info' | 'warning' | 'error';
  readonly text: string;
}
