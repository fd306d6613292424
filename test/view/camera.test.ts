import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encloses } from '../../source/base/geometry';
import { cellAt, fitted, following, visibleRegion, zoomed } from '../../source/view/camera';
import { zoomLabel } from '../../source/view/zoom';

const ORIGIN = { x: 0n, y: 0n };
const WINDOW = { columns: 80, rows: 22, graphics: { kind: 'text' } };

const anyPlace = fc.bigInt({ min: -(10n ** 40n), max: 10n ** 40n });
const anyLength = fc.oneof(fc.bigInt({ min: 1n, max: 300n }), fc.bigInt({ min: 1n, max: 10n ** 40n }));
const anyBox = fc.record({ x: anyPlace, y: anyPlace, width: anyLength, height: anyLength });
const anyCamera = fc.record({ centre: fc.record({ x: anyPlace, y: anyPlace }), zoom: fc.nat(100) });
const anyViewport = fc.record({
  columns: fc.integer({ min: 4, max: 300 }),
  rows: fc.integer({ min: 4, max: 100 }),
  graphics: fc.constantFrom(
    { kind: 'text' },
    { kind: 'blocks' },
    { kind: 'letters' },
    { kind: 'pixels', characterSize: { width: 9, height: 19 } },
  ),
});

test.each([
  [-1, '4:1', 20n, 11n],
  [0, '2:1', 40n, 22n],
  [1, '1:1', 80n, 44n],
  [2, '1:2', 160n, 88n],
  [5, '1:16', 1280n, 704n],
])('at zoom %i, labelled %s, cells are square', (zoom, label, width, height) => {
  const { box } = visibleRegion({ centre: ORIGIN, zoom }, WINDOW);
  expect(box).toEqual({ x: -(width / 2n), y: -(height / 2n), width, height });
  expect(zoomLabel(zoom)).toBe(label);
});

test('fitting shows all of any box, and one zoom closer would not', () => {
  fc.assert(
    fc.property(anyBox, anyViewport, (box, viewport) => {
      const camera = fitted(box, viewport);
      const shows = (zoom) => encloses(visibleRegion({ ...camera, zoom }, viewport).box, box);
      expect(shows(camera.zoom)).toBe(true);
      if (camera.zoom > 1) expect(shows(camera.zoom - 1)).toBe(false);
    }),
  );
});

test('zooming in about a position keeps the cell that is under it', () => {
  fc.assert(
    fc.property(anyCamera, fc.nat(79), fc.nat(21), (camera, column, row) => {
      const under = (through) => cellAt(visibleRegion(through, WINDOW), { column, row });
      expect(under(zoomed(camera, WINDOW, -1, { column, row }))).toEqual(under(camera));
    }),
  );
});

test('following brings any box into view, and never zooms in', () => {
  fc.assert(
    fc.property(anyCamera, anyViewport, anyBox, (camera, viewport, box) => {
      const next = following(camera, viewport, box);
      expect(encloses(visibleRegion(next, viewport).box, box)).toBe(true);
      expect(next.zoom).toBeGreaterThanOrEqual(camera.zoom);
    }),
  );
});

test('following leaves the camera alone while the box is near the middle', () => {
  const camera = { centre: ORIGIN, zoom: 1 };
  expect(following(camera, WINDOW, { x: 2n, y: 2n, width: 3n, height: 3n })).toBe(camera);
});
