// Playing the scenes of the screensaver's tour, one after another.
import { cellBox } from '../../base/geometry';
import { SCENES, type TourScene } from '../../catalog/scenes';
import type { Frame } from '../../player/playback-state';
import type { Viewport } from '../../view/camera';
import type { Session } from '../session/session';
import { ASH_PERIOD, stageOf } from './stage';

const CAPTION_MS = 7000;
const LONGEST_SCENE_MS = 45_000;

/** How long a soup's ash is left to be looked at. */
const ASH_FRAMES = 30;

const LINGERING_FRAMES = 20;

/** About how far an engine's middle is behind its first cells. */
const FRONT_LENGTH = 10n;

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
    return (
      generation >= scene.generations || ('rule' in scene && (population === 0n || repeats >= ASH_FRAMES))
    );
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
  const { start, camera } = stageOf(scene, viewport, settings.replayBytes);
  // Of soups, only a Wolfram rule's has any activity to follow.
  const following = 'rule' in scene ? 'activity' : 'nothing';
  player.restart(start);
  store.dispatch({ type: 'sceneBegan', camera, following, theme, caption: scene });
  const firstFrames = 'lingers' in scene ? LINGERING_FRAMES : 1;
  player.time.setPace({ fps: fps / firstFrames, step });
  if (!player.time.isRunning) player.time.play();

  const isOver = endingOf(scene);
  let seen = 0n;
  const unsubscribe = player.subscribe(() => {
    const { frame, isRunning } = player.state;
    if (!isRunning) onEnd();
    if (frame.generation === seen) return;
    seen = frame.generation;
    if (player.state.pace.fps !== fps) player.time.setPace({ fps, step });
    if (isOver(frame)) onEnd();
    if ('follows' in scene && frame.bounds) {
      const front = { x: frame.bounds.x + frame.bounds.width - FRONT_LENGTH, y: camera.centre.y };
      if (front.x > store.state.camera.centre.x) store.dispatch({ type: 'followed', box: cellBox(front) });
    }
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
