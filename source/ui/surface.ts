import { createContext } from 'react';
import type { Band } from '../terminal/painter';

/**
 * Takes whole rows to paint straight onto the terminal, and returns the marker that keeps their place in Ink's
 * output. Ink measures and restyles every character that passes through it, which is too slow for what changes in
 * every frame.
 */
export type Surface = (band: Band) => string;

/** Without a surface, everything is drawn through Ink. */
export const SurfaceContext = createContext<Surface | undefined>(undefined);
