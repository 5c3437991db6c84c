// What the page uses of miniquad's gl.js.

declare const canvas: HTMLCanvasElement;
declare const importObject: { env: WebAssembly.ModuleImports };
declare var gl: WebGLRenderingContext;
declare var wasm_memory: WebAssembly.Memory;
declare var wasm_exports: Record<string, (...numbers: (number | boolean)[]) => void>;
declare var dpi_scale: () => number;
declare function init_webgl(version: number): void;
declare function into_sapp_keycode(code: string): number | undefined;
