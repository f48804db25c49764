// What scripts/bundle.js supplies.

declare module 'core' {
  /** Makes the glue for one instance. */
  export default function bind(): {
    (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
    answer(request: string, supplied: string): string;
    think(job: string): string;
    twinKey(entry: string): string | undefined;
  };
}

/** The address of the packed WebAssembly module; null in the single file, which holds it. */
declare const MODULE_URL: string | null;
/** The address of the worker's script; null in the single file. */
declare const WORKER_URL: string | null;
declare const WORKER_CODE: string;
declare const SITE_FILES: { url: string; revision: string | null; integrity?: string }[];
/** The name of the script that this version's index.html loads. */
declare const SITE_SCRIPT: string;
