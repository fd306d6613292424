import { Box } from 'ink';
import { memo, useContext } from 'react';
import { centredBox } from '../../base/geometry';
import { Board } from '../../cells/board';
import type { Cells } from '../../cells/cells';
import { fitted, type Viewport, visibleRegion } from '../../view/camera';
import { dotsIn } from '../../view/dots';
import { renderText } from '../../view/render';
import { HALVES_ZOOM } from '../../view/zoom';
import { DisplayStyleContext, usePalette } from './display-style';
import { TextGrid } from './grid';

interface Props {
  readonly cells: Cells;
  readonly columns: number;
  readonly rows: number;
}

/** Some cells, small and still. */
export const Thumbnail = memo(function Thumbnail({ cells, columns, rows }: Props) {
  const { isAscii, smallGraphics } = useContext(DisplayStyleContext);
  const palette = usePalette();
  const viewport: Viewport = { columns, rows, graphics: smallGraphics };
  const camera = fitted(cells.bounds() ?? centredBox(1, 1), viewport, HALVES_ZOOM);
  const dots = dotsIn(
    { draw: (raster) => raster.plotBoard(Board.of(cells)) },
    visibleRegion(camera, viewport),
    'edit',
  );
  return (
    <Box flexDirection="column" flexShrink={0}>
      <TextGrid buffer={renderText(dots, { zoom: camera.zoom, viewport, palette, isAscii })} />
    </Box>
  );
});
