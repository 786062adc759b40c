// What Emscripten's module.js gives runtime.js. Pointers are numbers.
export interface Module {
  HEAPU8: Uint8Array;
  HEAPU32: Uint32Array;
  FS: {mkdir(path: string): void; mount(type: unknown, options: {root: string}, path: string): void; chdir(path: string): void};
  NODEFS: {staticInit(): void};
  UTF8ToString(text: number): string;
  stringToNewUTF8(text: string): number;
  _malloc(size: number): number;
  _free(memory: number): void;
  _cornerstone_create(flags: number): number;
  _cornerstone_send(engine: number, lines: number): number;
  _cornerstone_receive(engine: number, line: number, timeout: number): number;
  _run_threads(): void;
  _has_runnable_thread(): number;
  _room_for_part(download: number, size: number, expected: number): number;
  _end_fetch(download: number, cause: number): void;
  _start_bench(): void;
  fetchFile(name: string, download: number): void;
  onBench(text: string | null): void;
}

export default function createModule(settings: {
  fs: unknown;
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void;
}): Promise<Module>;
