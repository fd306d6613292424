// A scene of the tour, made into a world and a camera that suit the window.
import { SYSTEM_CLOCK } from '../../base/clock';
import { centredBox } from '../../base/geometry';
import { finish } from '../../base/task';
import { boxOfView, entryNamed, patternOf } from '../../catalog/catalog';
import type { PatternScene, SoupScene, TourScene } from '../../catalog/scenes';
import { Board } from '../../cells/board';
import { randomSeed } from '../../cells/soup';
import type { Pattern } from '../../formats/pattern';
import { parseRule } from '../../rules/rule-string';
import { soupStart, usualEdges } from '../../timeline/soup-start';
import { patternStart, type Start } from '../../timeline/start';
import { type Camera, fitted, type Viewport } from '../../view/camera';
import { ScratchWorld } from '../../view/scratch-world';
import { soupSizeIn, soupZoom } from '../layout';

/** Larger than Life needs a world of twice its range. */
const LEAST_SIDE = 16;

/** Many a soup fizzles out, above all in a small window, so several are tried, each for a share of the scene. */
const SOUPS_TRIED = 5;
const JUDGED_AT = 2 / 3;

/** A soup's ash has periods that divide this. */
export const ASH_PERIOD = 12;

interface Stage {
  readonly start: Start;
  readonly camera: Camera;
}

/** Soups are tried out within `memoryBytes`. */
export function stageOf(scene: TourScene, viewport: Viewport, memoryBytes: number): Stage {
  return 'rule' in scene ? soupStage(scene, viewport, memoryBytes) : patternStage(scene, viewport);
}

function soupStage(scene: SoupScene, viewport: Viewport, memoryBytes: number): Stage {
  const { percent, symmetry, patch = Infinity, generations } = scene;
  const rule = parseRule(scene.rule);
  const window = soupSizeIn(viewport);
  const [width, height] = [window.width, window.height].map((side) => Math.max(side, LEAST_SIDE));
  const edges = usualEdges(rule, { width, height });
  const sown = (rows: number) => {
    const area = { width: Math.min(width, patch), height: Math.min(rows, patch) };
    return finish(soupStart({ ...area, percent, symmetry, seed: randomSeed() }, rule, edges));
  };
  const camera = { centre: { x: 0n, y: 0n }, zoom: soupZoom(viewport.graphics) };
  // A Wolfram rule starts from one row.
  if (rule.soupStyle().isAtTop) return { start: sown(percent ? 1 : height), camera };

  const soups = Array.from({ length: SOUPS_TRIED }, () => sown(height));
  return { start: liveliest(soups, Math.floor(generations * JUDGED_AT), memoryBytes), camera };
}

/** The soup in which most is going on after some generations. */
function liveliest(soups: readonly Start[], generations: number, memoryBytes: number): Start {
  const scratch = new ScratchWorld({ memoryBytes, clock: SYSTEM_CLOCK });
  const scores = soups.map(({ snapshot }) => {
    const then = scratch.after(snapshot, generations)?.snapshot();
    const later = then && scratch.after(then, ASH_PERIOD)?.snapshot();
    if (!then || !later) return 0;
    const cells = later.board.bitPlane(0);
    // Where all have come to rest, as a maze soon does, the one that grew largest wins.
    return (
      Number(cells.subtract(then.board.bitPlane(0)).population()) + Math.sqrt(Number(cells.population()))
    );
  });
  return soups[scores.indexOf(Math.max(...scores))];
}

function patternStage(scene: PatternScene, viewport: Viewport): Stage {
  const parts = scene.patterns.map(placed);
  const board = parts.reduce((all, { board: put }) => all.edited({ erase: put.occupied, put }), Board.EMPTY);
  const view = (scene.view ? boxOfView(scene.view) : parts[0].view) ?? board.bounds() ?? centredBox(1, 1);
  const whole = fitted(view, viewport);
  const zoom = scene.crops ? Math.min(whole.zoom, soupZoom(viewport.graphics)) : whole.zoom;
  const window = soupSizeIn(viewport, zoom);
  const width = Math.max(window.width, Number(view.width));
  const height = Math.max(window.height, Number(view.height));
  const edges = scene.wraps ? ({ kind: 'torus', width, height } as const) : undefined;
  return { start: patternStart({ board, rule: parts[0].rule, edges }), camera: { ...whole, zoom } };
}

function placed([name, x = 0, y = 0, turn = 'none']: PatternScene['patterns'][number]): Pattern {
  const entry = entryNamed(name);
  if (!entry) throw new Error(`The tour has no pattern named ${name}.`);
  const pattern = patternOf(entry);
  return { ...pattern, board: pattern.board.turned(turn).movedTo(BigInt(x), BigInt(y)) };
}
