# Writes files.js in the package's folder, where it is run: see files.d.ts.
file(GLOB names RELATIVE ${CMAKE_CURRENT_BINARY_DIR} module.wasm nets/* books/*)
set(rows)
foreach(name ${names})
  file(SIZE ${name} bytes)
  string(APPEND rows "  '${name}': {bytes: ${bytes}, url: () => new URL('./${name}', import.meta.url)},\n")
endforeach()
file(WRITE files.js "export const files = {\n${rows}};\n")
