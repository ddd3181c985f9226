/** The folder of this build's files, and their addresses. */
declare const BUILD: { folder: string; files: string[] };
