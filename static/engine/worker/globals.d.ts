/** What the build puts at the top of service-worker.js. */
declare const RELEASE: { id: string; page: string; files: string[]; folders: string[] };
