import { useEffect, useState } from 'react';
import { type Box, cellBox, centredBox, intersection, union } from '../../base/geometry';
import { MEBIBYTE } from '../../base/limits';
import type { Task } from '../../base/task';
import { Board } from '../../cells/board';
import { createWorld } from '../../engine/create-world';
import { advanceTo } from '../../engine/world';
import { Player, type PlayerSettings } from '../../player/player';
import { boxOf } from '../../rules/edges';
import { patternStart, type Start } from '../../timeline/start';
import { Timeline } from '../../timeline/timeline';
import { type Camera, fitted, following, revealing, type Viewport, visibleRegion } from '../../view/camera';
import { type Dots, regionOfBox } from '../../view/dots';
import { drawingZoom, HALVES_ZOOM } from '../../view/zoom';

/** A world to preview. With a `focus`, only the cells that lie in it are framed. */
export type Previewed = Start & { readonly focus?: Box };

/** What a preview shows: nothing yet, why it cannot, or a world and its latest dots. */
interface Preview {
  readonly error?: string;
  readonly start?: Start;
  readonly dots?: Dots;
  readonly zoom?: number;
}

/** A preview keeps no history, and is not analysed. */
const BUDGET = { worldBytes: 64 * MEBIBYTE, checkpointBytes: 0, undoBytes: 0 };
const SETTINGS: PlayerSettings = {
  pace: { fps: 8, step: 1n },
  isPaused: true,
  analysisBytes: 0,
  agesBytes: 0,
  replayBytes: 0,
};

/** Loading waits this long, so that holding an arrow down loads nothing. */
const LOAD_DELAY_MS = 60;

/** The preview then starts again, while the pattern is still recognisable. */
const GENERATIONS = 180n;

/** The camera is set to hold this many, so that it need not jump as a pattern breathes. */
const FRAMED_GENERATIONS = 16n;

/** A pattern with more cells than this is shown standing still. */
export const MAX_PLAYED_POPULATION = 100_000n;

/** A world that plays by itself. `load` must keep its identity for as long as the world is the same. */
export function usePreview(load: () => Task<Previewed>, viewport: Viewport): Preview {
  const [shown, setShown] = useState<Preview & { load?: unknown; viewport?: Viewport }>({});
  useEffect(() => {
    let stop = () => clearTimeout(timeout);
    const timeout = setTimeout(() => {
      stop = play(load, viewport, (preview) => setShown({ ...preview, load, viewport }));
    }, LOAD_DELAY_MS);
    return () => stop();
  }, [load, viewport]);
  return shown.load === load && shown.viewport === viewport ? shown : {};
}

/** Loads a world and plays it, until the function that this returns is called. */
function play(load: () => Task<Previewed>, viewport: Viewport, show: (preview: Preview) => void): () => void {
  const timeline = new Timeline(patternStart({ board: Board.EMPTY }), BUDGET);
  const nothing = { region: regionOfBox(centredBox(0, 0)) };
  const player = new Player(timeline, nothing, SETTINGS, ({ text }) => show({ error: text }));
  let onChange = () => {};
  const stop = player.subscribe(() => onChange());
  player.run({
    label: 'Loading',
    task: loadAndFrame(load),
    firstSliceMs: 0,
    onDone({ start, box, isPlayed }) {
      const { generation: first, edges, rule } = start.snapshot;
      const opening = openingCamera(start, box, viewport);
      let camera = opening;
      player.restart(start);
      if (isPlayed) player.time.play();
      onChange = () => {
        const { generation, bounds } = player.state.frame;
        if (generation > first + GENERATIONS) return player.restart(start);
        // What keeps its size is on the move and is followed. What grows is left to spread.
        const isMoving = bounds && bounds.width <= box.width && bounds.height <= box.height && !boxOf(edges);
        if (generation === first) camera = opening;
        else if (bounds && rule.soupStyle().isAtTop)
          camera = revealing(camera, viewport, lastRowOf(bounds, camera));
        else if (isMoving) camera = following(camera, viewport, bounds);
        player.setView({ region: visibleRegion(camera, viewport) });
        show({ start, dots: player.state.dots, zoom: camera.zoom });
      };
      onChange();
    },
  });
  return stop;
}

function openingCamera({ soup, view }: Start, box: Box, viewport: Viewport): Camera {
  const whole = fitted(box, viewport, drawingZoom(viewport.graphics));
  // Any part of a soup is like the rest, so its middle at full size shows more than all of it would.
  if (soup) return { ...whole, zoom: HALVES_ZOOM };
  // What room there is goes to the side on which the pattern needs it, as for a gun's stream.
  return view ? revealing({ ...fitted(view, viewport), zoom: whole.zoom }, viewport, box) : whole;
}

function lastRowOf({ y, height }: Box, { centre }: Camera): Box {
  return cellBox({ x: centre.x, y: y + height - 1n });
}

/** The world, and the box round its first generations. */
function* loadAndFrame(load: () => Task<Previewed>): Task<{ start: Start; box: Box; isPlayed: boolean }> {
  const start = yield* load();
  const { snapshot } = start;
  const world = createWorld(snapshot, { memoryBytes: BUDGET.worldBytes });
  const isPlayed = world.population() <= MAX_PLAYED_POPULATION;
  let box =
    boxOf(snapshot.edges) ?? (start.soup && start.view) ?? snapshot.board.bounds() ?? centredBox(1, 1);
  while (isPlayed && !boxOf(snapshot.edges) && world.generation < snapshot.generation + FRAMED_GENERATIONS) {
    yield* advanceTo(world, world.generation + 1n);
    box = union(box, world.bounds() ?? box);
  }
  return { start, box: (start.focus && intersection(box, start.focus)) ?? box, isPlayed };
}
