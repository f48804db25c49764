// What scripts/bundle.js supplies.

declare module 'core' {
  export default function init(options: { module_or_path: ArrayBuffer }): Promise<{ memory: WebAssembly.Memory }>;
  export function answer(request: string, supplied: string): string;
  export function think(job: string): string;
  export function twinKey(entry: string): string | undefined;
}

/** The address of the WebAssembly file; null in the single file, which holds it. */
declare const CORE_URL: string | null;
declare const WORKER_CODE: string;
declare const SITE_FILES: { url: string; revision: string | null; integrity?: string }[];
/** The name of the script that this version's index.html loads. */
declare const SITE_SCRIPT: string;
