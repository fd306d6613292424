/** An engine's compiled AssemblyScript. package.json says where the build leaves it. */
declare module '#wasm/*' {
  const binary: Uint8Array<ArrayBuffer>;
  export default binary;
}
