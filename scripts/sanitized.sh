# shellcheck shell=sh
# The builds with clang's sanitizers. Sourced after common.sh.

export UBSAN_OPTIONS="${UBSAN_OPTIONS-print_stacktrace=1}"
export TSAN_OPTIONS="${TSAN_OPTIONS-halt_on_error=1}"

# Builds a target in build/KIND, and sets $folder. KIND is address (which the fuzzers share), thread or quick.
build_sanitized() {
  export CXX="${CLANG:-clang++}"
  if is_debian; then install_packages clang libclang-rt-dev llvm || true; fi
  provide_build_tools libcli11-dev libfmt-dev nlohmann-json3-dev catch2
  # shellcheck disable=SC2154 # set by the caller
  address="-fsanitize=address,undefined,fuzzer-no-link -fsanitize-coverage-ignorelist=$root/tests/fuzz/unguided.txt"
  address="$address -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"
  case $1 in
    address) flags="-O1 $address" only=OFF ;;
    quick) flags="-O0 $address" only=ON ;;
    thread) flags="-O1 -fsanitize=thread" only=OFF ;;
  esac
  # fmt's compiled library, in place of a copy in every unit, makes the build much shorter.
  folder=$root/build/$1
  build_in "$folder" "$2" -DCMAKE_BUILD_TYPE=Sanitize -DCORNERSTONE_TESTS=ON "-DCORNERSTONE_FUZZ_ONLY=$only" \
    "-DCMAKE_CXX_FLAGS=$flags -gline-tables-only -UFMT_HEADER_ONLY" -DCMAKE_CXX_STANDARD_LIBRARIES=-lfmt
}
