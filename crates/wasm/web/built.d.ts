// What scripts/bundle.js supplies.

declare module 'core' {
  /** Makes the glue for one instance. */
  export default function bind(): {
    (options: { module_or_path: ArrayBuffer }): Promise<WebAssembly.ModuleImports>;
    answer(request: string, supplied: string): string;
    think(job: string): string;
    twinKey(entry: string): string | undefined;
  };
}

/**
 * The addresses of the code's two parts, and of the worker; null in the single file, which holds
 * them.
 */
declare const PART_URLS: string[] | null;
declare const WORKER_URL: string | null;
/** Of the first part, once it is unpacked. */
declare const FIRST_LENGTH: number;
declare const WORKER_CODE: string;
declare const SITE_FILES: { url: string; revision: string | null; integrity?: string }[];
/** The name of the script that this version's index.html loads. */
declare const SITE_SCRIPT: string;
