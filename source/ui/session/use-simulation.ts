import { useEffect, useState, useSyncExternalStore } from 'react';
import { centredBox } from '../../base/geometry';
import type { View } from '../../player/frame-source';
import type { Frame } from '../../player/playback-state';
import { Player } from '../../player/player';
import { boxOf, edgesSuffix, isBounded, limitsOf } from '../../rules/edges';
import type { Timeline } from '../../timeline/timeline';
import { visibleRegion } from '../../view/camera';
import { TILES_ZOOM } from '../../view/zoom';
import type { Host, Settings } from '../host';
import { scrolls } from '../watch/use-following';
import { gridModeOf } from './modes';
import type { Session } from './session';
import { type Action, initialState, type State, Store } from './state';

/**
 * The controller. It plays a timeline for as long as it is mounted, and renders once for each new frame and for each
 * change of the screen's own state. `session` is what the keys act on.
 */
export function useSimulation(timeline: Timeline, settings: Settings, host: Host) {
  const [session] = useState(() => createSession(timeline, settings, host));
  const { store, player } = session;
  useEffect(() => connect(session), [session]);
  return {
    session,
    state: useSyncExternalStore(store.subscribe, () => store.state),
    playback: useSyncExternalStore(player.subscribe, () => player.state),
  };
}

function createSession(timeline: Timeline, settings: Settings, host: Host): Session {
  const { world, start } = timeline;
  const { rule, edges } = world;
  const store = new Store(initialState(settings));
  store.dispatch(worldChanged({ start, rule, edges, bounds: boxOf(edges) ?? world.bounds() }));
  if (settings.camera) store.dispatch({ type: 'cameraRestored', camera: settings.camera });
  else if (settings.isEditing) store.dispatch({ type: 'framedToDraw', cells: world.bounds() });
  if (settings.isEditing) store.dispatch({ type: 'editingBegan' });
  const player = new Player(timeline, viewOf(store.state), settings, (notice) =>
    store.dispatch({ type: 'noticed', notice }),
  );
  return { store, player, host, settings };
}

/** The player is told what is in view, and the camera of a new world, at once, so that no frame falls between. */
function connect({ store, player }: Session): () => void {
  let last = player.state.frame;
  const stops = [
    store.subscribe(() => player.setView(viewOf(store.state))),
    player.subscribe(() => {
      const [before, { frame }] = [last, player.state];
      last = frame;
      const isSameWorld =
        frame.start === before.start &&
        (frame.edges === before.edges || edgesSuffix(frame.edges) === edgesSuffix(before.edges));
      if (!isSameWorld) store.dispatch(worldChanged(frame));
    }),
  ];
  player.setView(viewOf(store.state));
  return () => {
    for (const stop of stops) stop();
  };
}

function viewOf(state: State): View {
  const { camera, viewport, counts } = state;
  const mode = gridModeOf(state);
  const region = visibleRegion(camera, viewport);
  return {
    region,
    hasForecast: counts !== undefined && camera.zoom <= TILES_ZOOM,
    hasDensities: viewport.graphics.kind === 'pixels' && region.scale > 0,
    selection: mode.kind === 'select' ? mode.box : undefined,
  };
}

/** The camera shows all of a world that has edges, the whole width of one that scrolls, and else its cells. */
function worldChanged({
  start,
  rule,
  edges,
  bounds,
}: Pick<Frame, 'start' | 'rule' | 'edges' | 'bounds'>): Action {
  const worldBox = limitsOf(edges);
  if (scrolls({ rule, edges }))
    return {
      type: 'worldChanged',
      box: centredBox(start.soup?.width ?? edges.width, 1),
      worldBox,
      isSoup: true,
    };
  const box = boxOf(edges) ?? bounds;
  const view = isBounded(edges) ? undefined : start.view;
  return { type: 'worldChanged', box, view, worldBox, isSoup: start.soup !== undefined };
}
