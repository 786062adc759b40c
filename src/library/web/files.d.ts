// The package's data, which files.cmake lists in files.js. A bundler copies a file only if `new URL` names it
// literally.
export const files: Record<string, {bytes: number; url(): URL}>;
