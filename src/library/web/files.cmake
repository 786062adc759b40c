# Writes files.js (see files.d.ts) and the protocol's manual in the package's folder, where it is run.
file(GLOB names RELATIVE ${CMAKE_CURRENT_BINARY_DIR} module.wasm nets/* books/*)
set(rows)
foreach(name ${names})
  file(SIZE ${name} bytes)
  string(APPEND rows "  '${name}': {bytes: ${bytes}, url: () => new URL('./${name}', import.meta.url)},\n")
endforeach()
file(WRITE files.js "export const files = {\n${rows}};\n")

# The package lacks the pages that the manual links to, so it names them.
file(READ ${MANUAL} manual)
string(REGEX REPLACE "\\[([^]]+)\\]\\(((src|scripts|tests)/[^)#]+)[^)]*\\)" "\\1 (the source's `\\2`)" manual "${manual}")
file(WRITE protocol.md "${manual}")
