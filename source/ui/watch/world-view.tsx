import { useContext, useMemo } from 'react';
import type { PlaybackState } from '../../player/playback-state';
import { render } from '../../view/render';
import { DisplayStyleContext, usePalette } from '../components/display-style';
import { Grid } from '../components/grid';
import { heldBoard } from '../edit/cursor';
import { gridModeOf, isHolding } from '../session/modes';
import type { State } from '../session/state';
import { captionLines } from './screensaver';

interface Props {
  readonly playback: PlaybackState;
  readonly state: State;
}

/** The world through the camera, with the cursor, the selection or the pattern that is held. */
export function WorldView({ playback: { frame, dots }, state }: Props) {
  const { cursor, camera, viewport, isScreensaver } = state;
  const { edges, bounds, rule } = frame;
  const mode = gridModeOf(state);
  const { isAscii } = useContext(DisplayStyleContext);
  const palette = usePalette(rule);
  const captionRows = captionLines(state).length;
  const drawn = useMemo(() => {
    const overlays = {
      edges,
      // Nobody can pan a screensaver, so it needs no arrows.
      bounds: isScreensaver ? null : bounds,
      ghost: isHolding(mode) ? heldBoard(mode).movedBy(cursor.x, cursor.y) : undefined,
      lifted: mode.kind === 'move' ? mode.source : undefined,
      selection: mode.kind === 'select' ? mode.box : undefined,
      cursor: mode.kind === 'edit' ? cursor : mode.kind === 'select' ? mode.end : undefined,
    };
    const uncovered = { ...viewport, rows: viewport.rows - captionRows };
    return render(dots, { zoom: camera.zoom, viewport: uncovered, palette, isAscii, overlays });
  }, [
    dots,
    edges,
    bounds,
    mode,
    cursor,
    camera.zoom,
    viewport,
    captionRows,
    isScreensaver,
    palette,
    isAscii,
  ]);
  return <Grid buffer={drawn} />;
}
