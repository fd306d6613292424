// The way round Ink. It measures and restyles every character that passes through it, which is too slow for what
// changes in every frame.
import { Box, Transform } from 'ink';
import { createContext, type ReactNode, useContext, useEffect, useMemo } from 'react';
import type { Slot } from '../../terminal/ink-streams';
import type { ScreenBand } from '../../terminal/painter';

/** Makes a slot in the terminal's painter. Without it, everything is drawn through Ink. */
export const PainterContext = createContext<(() => Slot) | undefined>(undefined);

interface Props {
  readonly band: ScreenBand;
  /** The same for Ink to draw, where there is no painter. */
  readonly children: ReactNode;
}

/** Whole rows that go straight to the painter. Ink gets only a marker, so a new band gives it nothing to do. */
export function Painted({ band, children }: Props) {
  const newSlot = useContext(PainterContext);
  const slot = useMemo(() => newSlot?.(), [newSlot]);
  const marker = useMemo(() => slot && <Verbatim text={slot.marker} width={1} />, [slot]);
  // A layout effect would make Ink write all its lines again.
  useEffect(() => slot?.show(band), [slot, band]);
  useEffect(() => slot?.clear, [slot]);
  return marker ?? children;
}

interface VerbatimProps {
  /** It is neither measured nor wrapped. */
  readonly text: string;
  readonly width: number;
}

/** A line that Ink takes on trust. It keeps every text that it measures for ever, so changing text must not be measured. */
export function Verbatim({ text, width }: VerbatimProps) {
  return (
    <Box width={Math.max(width, 1)} height={1} flexShrink={0}>
      <Transform transform={() => text}>.</Transform>
    </Box>
  );
}
