// A rule that is a lookup reaches HashLife as this import, which ../../bytes/lookup.ts makes.

/** The next state of the middle cell. Each row has three cells, from its lowest byte. */
export declare function nextState(top: u32, middle: u32, bottom: u32): u32;
