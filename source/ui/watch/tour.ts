// Playing the scenes of the screensaver's tour, one after another.
import { type Box, centredBox } from '../../base/geometry';
import { finish } from '../../base/task';
import { boxOfView, entryNamed, patternOf } from '../../catalog/catalog';
import { type PatternScene, SCENES, type SoupScene, type TourScene } from '../../catalog/scenes';
import { Board } from '../../cells/board';
import { randomSeed } from '../../cells/soup';
import type { Pattern } from '../../formats/pattern';
import type { Frame } from '../../player/playback-state';
import { parseRule } from '../../rules/rule-string';
import { soupStart, usualEdges } from '../../timeline/soup-start';
import { patternStart, type Start } from '../../timeline/start';
import { type Camera, fitted, type Viewport } from '../../view/camera';
import { zoomLevel } from '../../view/zoom';
import { soupSizeIn, soupZoom } from '../layout';
import type { Session } from '../session/session';

const CAPTION_MS = 7000;
const LONGEST_SCENE_MS = 45_000;

/** A soup's ash has periods that divide this, and is left to be looked at for that many frames. */
const ASH_PERIOD = 12;
const ASH_FRAMES = 30;

/** The fewest cells across in which a fine soup has room. */
const FINE_WIDTH = 150;

/** Larger than Life needs a world of twice its range. */
const LEAST_SIDE = 16;

interface Stage {
  readonly start: Start;
  readonly camera: Camera;
}

/** Every scene once in a random order, again and again. Soups and patterns take turns while there are both. */
export function* sceneOrder(): Generator<TourScene, never> {
  const shuffled = (scenes: TourScene[]) =>
    scenes
      .map((scene) => ({ scene, rank: Math.random() }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ scene }) => scene);
  for (let last: TourScene | undefined; ; ) {
    const left = shuffled(SCENES.filter((scene) => scene !== last));
    while (left.length > 0) {
      const other = left.findIndex((scene) => !last || 'rule' in scene !== 'rule' in last);
      [last] = left.splice(Math.max(other, 0), 1);
      yield last;
    }
  }
}

export function stageOf(scene: TourScene, viewport: Viewport): Stage {
  return 'rule' in scene ? soupStage(scene, viewport) : patternStage(scene, viewport);
}

function soupStage(scene: SoupScene, viewport: Viewport): Stage {
  const { percent, symmetry, patch = Infinity } = scene;
  const rule = parseRule(scene.rule);
  const usual = soupZoom(viewport.graphics);
  const hasFinerDots = zoomLevel(usual + 1, viewport.graphics).scale === 0;
  const zoom = scene.isFine && hasFinerDots && soupSizeIn(viewport).width < FINE_WIDTH ? usual + 1 : usual;
  const window = soupSizeIn(viewport, zoom);
  const size = { width: Math.max(window.width, LEAST_SIDE), height: Math.max(window.height, LEAST_SIDE) };
  const side = Math.min(patch, size.width, size.height);
  // A Wolfram rule starts from one row.
  const whole = rule.soupStyle().isAtTop && percent ? { ...size, height: 1 } : size;
  const soup = {
    ...(scene.patch ? { width: side, height: side } : whole),
    percent,
    symmetry,
    seed: randomSeed(),
  };
  return {
    start: finish(soupStart(soup, rule, usualEdges(rule, size))),
    camera: { centre: { x: 0n, y: 0n }, zoom },
  };
}

function patternStage(scene: PatternScene, viewport: Viewport): Stage {
  const parts = scene.patterns.map(placed);
  const board = parts.reduce(
    (all, part) => all.edited({ erase: part.board.occupied, put: part.board }),
    Board.EMPTY,
  );
  const own = scene.isFollowed ? undefined : parts[0].view;
  const view: Box = (scene.view ? boxOfView(scene.view) : own) ?? board.bounds() ?? centredBox(1, 1);
  const camera = fitted(view, viewport);
  const window = soupSizeIn(viewport, camera.zoom);
  const [width, height] = [
    Math.max(window.width, Number(view.width)),
    Math.max(window.height, Number(view.height)),
  ];
  const edges = scene.wraps ? ({ kind: 'torus', width, height } as const) : undefined;
  return { start: patternStart({ board, rule: parts[0].rule, edges }), camera };
}

function placed([name, x = 0, y = 0, turn = 'none']: PatternScene['patterns'][number]): Pattern {
  const entry = entryNamed(name);
  if (!entry) throw new Error(`The tour has no pattern named ${name}.`);
  const pattern = patternOf(entry);
  return { ...pattern, board: pattern.board.turned(turn).movedTo(BigInt(x), BigInt(y)) };
}

/**
 * Is shown each frame, and tells when a scene has no more to show. A soup is over once its population only repeats,
 * which costs far less to see than a verdict, and is sure enough for this.
 */
function endingOf(scene: TourScene): (frame: Frame) => boolean {
  const populations: bigint[] = [];
  let repeats = 0;
  return ({ generation, population }) => {
    repeats = population === populations.at(-ASH_PERIOD) ? repeats + 1 : 0;
    populations.push(population);
    return generation >= scene.generations || ('rule' in scene && repeats >= ASH_FRAMES);
  };
}

/** Plays a scene until it calls `onEnd`. Returns what stops it. */
export function playScene(
  session: Session,
  scene: TourScene,
  viewport: Viewport,
  onEnd: () => void,
): () => void {
  const { store, player, settings } = session;
  const { fps = scene.fps, step = BigInt(scene.step ?? 1), theme = scene.theme } = settings.tour ?? {};
  const { start, camera } = stageOf(scene, viewport);
  const following = 'rule' in scene ? 'activity' : scene.isFollowed ? 'pattern' : 'nothing';
  player.restart(start);
  store.dispatch({ type: 'sceneBegan', camera, following, theme, caption: scene });
  player.time.setPace({ fps, step });
  if (!player.time.isRunning) player.time.play();

  const isOver = endingOf(scene);
  let seen = 0n;
  const unsubscribe = player.subscribe(() => {
    const { frame, isRunning } = player.state;
    if (!isRunning || (frame.generation > seen && isOver(frame))) onEnd();
    seen = frame.generation;
  });
  const timers = [
    setTimeout(() => store.dispatch({ type: 'captionEnded' }), CAPTION_MS),
    setTimeout(onEnd, LONGEST_SCENE_MS),
  ];
  return () => {
    unsubscribe();
    timers.forEach(clearTimeout);
  };
}
