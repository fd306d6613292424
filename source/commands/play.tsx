export async function play(..._: unknown[]) {}
