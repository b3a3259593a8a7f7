// The module that wasm-bindgen writes beside boot.js.

export default function start(options: { module_or_path: Response }): Promise<unknown>;
